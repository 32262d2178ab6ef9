/* exported Pacer */

/** Says how many of the console's sixty ticks a second fall to each frame of a display, whatever its rate. */
class Pacer {
    static #TICK_MILLISECONDS = 1000 / 60;
    /** A machine that falls further behind plays slowly rather than in bursts. */
    static #MOST_AT_ONCE = 4;

    /** @type {?number} */
    #last = null;
    /** In ticks. */
    #owed = 0;

    /** @param {number} now In milliseconds. */
    ticksAt(now) {
        const passed = this.#last === null ? 1 : (now - this.#last) / Pacer.#TICK_MILLISECONDS;
        this.#last = now;
        this.#owed = Math.min(this.#owed + passed, Pacer.#MOST_AT_ONCE);
        // On a display of 60 Hz, its jitter must not make one frame take two ticks and the next none.
        const isInStep = Math.abs(passed - 1) < 0.15 && this.#owed > 0 && this.#owed < 2;
        const ticks = isInStep ? 1 : Math.max(Math.floor(this.#owed), 0);
        this.#owed -= ticks;
        return ticks;
    }
}
