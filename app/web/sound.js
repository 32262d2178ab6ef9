/* exported Speaker */

/** Plays the console's sound, stretching it a little to keep step with the device. */
class Speaker {
    static #RATE = 22050;
    static #BLOCK = 1024;

    /** From 0 to 256. */
    volume = 192;
    #context;
    #ring = new Float32Array(16384);
    #written = 0;
    /** Between two samples. */
    #read = 0;
    #isFlowing = false;
    #last = 0;

    /** @param {AudioContext} context */
    constructor(context) {
        this.#context = context;
        // A worklet would need a second script, which a page on a disk may not load.
        const node = context.createScriptProcessor(Speaker.#BLOCK, 0, 1);
        node.onaudioprocess = event => this.#fill(event.outputBuffer.getChannelData(0));
        node.connect(context.destination);
        // Browsers keep a page silent until it has been touched.
        for (const type of ['keydown', 'pointerup'])
            addEventListener(type, () => context.state === 'running' || context.resume(), true);
    }

    /** @param {Int16Array} samples */
    push(samples) {
        for (const sample of samples)
            this.#ring[this.#written++ % this.#ring.length] = sample / 32768 * this.volume / 256;
    }

    /** @param {Float32Array} output */
    #fill(output) {
        const pace = Speaker.#RATE / this.#context.sampleRate;
        const wanted = output.length * pace + Speaker.#RATE / 25;
        if (this.#written - this.#read > 3 * wanted)
            this.#read = this.#written - wanted;
        const waiting = this.#written - this.#read;
        this.#isFlowing ||= waiting >= wanted;
        const step = pace * (1 + Math.min((waiting - wanted) / wanted, 1) / 200);
        for (let at = 0; at < output.length; ++at) {
            const whole = Math.floor(this.#read);
            this.#isFlowing &&= whole + 1 < this.#written;
            if (this.#isFlowing) {
                const from = this.#ring[whole % this.#ring.length];
                this.#last = from + (this.#ring[(whole + 1) % this.#ring.length] - from) * (this.#read - whole);
                this.#read += step;
            } else {
                this.#last *= 0.99;
            }
            output[at] = this.#last;
        }
    }
}
