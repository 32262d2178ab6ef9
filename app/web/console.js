/* exported GameConsole, SIDE */
/* global Copier */

const SIDE = 128;

/** The WebAssembly console with a game in it. exports.cpp says what each call does. */
class GameConsole {
    /**
     * @param {string} packedConsole Base64 of zlib, as is `packedBundle`.
     * @param {string} packedBundle
     * @param {number} seed
     */
    static async start(packedConsole, packedBundle, seed) {
        const [code, bundle] = await Promise.all([ packedConsole, packedBundle ].map(GameConsole.#unpack));
        const module = await WebAssembly.compile(code);
        const made = new GameConsole();
        const instance = await WebAssembly.instantiate(module, made.#imports(module));
        made.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        made.#calls = /** @type {Calls} */ (instance.exports);
        made.#calls._initialize();
        made.#game = made.#calls.start(...made.#copyIn(bundle), seed);
        if (!made.#game)
            throw new Error('The game in this page is damaged.');
        return made;
    }

    /** @typedef {Record<string, (...values: (number|boolean)[]) => number>} Calls */
    /** @type {Calls} */
    #calls = {};
    #memory = new WebAssembly.Memory({initial : 0});
    #game = 0;
    #copier = new Copier();
    /**
     * Stands in for the browser's storage where that is refused.
     * @type {Map<string, string>}
     */
    #kept = new Map();

    /**
     * @param {string} name
     * @param {(number|boolean)[]} values
     */
    call(name, ...values) { return this.#calls[name](this.#game, ...values); }

    /**
     * @param {string} name
     * @param {string|Uint8Array} content
     */
    give(name, content) {
        this.call(name, ...this.#copyIn(typeof content === 'string' ? new TextEncoder().encode(content) : content));
    }

    picture() {
        const address = this.call('pixels');
        return new ImageData(new Uint8ClampedArray(this.#memory.buffer, address, SIDE * SIDE * 4), SIDE);
    }

    gpio() { return this.#bytes(this.call('gpio'), 128); }

    samples() { return new Int16Array(this.#memory.buffer, this.call('samples'), this.call('sampleCount')); }

    /** @param {string} packed */
    static async #unpack(packed) {
        const bytes = Uint8Array.from(atob(packed), character => character.charCodeAt(0));
        const stream = new Blob([ bytes ]).stream().pipeThrough(new DecompressionStream('deflate'));
        return new Uint8Array(await new Response(stream).arrayBuffer());
    }

    /**
     * @param {number} address
     * @param {number} size
     */
    #bytes(address, size) { return new Uint8Array(this.#memory.buffer, address, size); }

    /**
     * @param {number} address
     * @param {number} size
     */
    #text(address, size) { return new TextDecoder().decode(this.#bytes(address, size)); }

    /** @param {Uint8Array} bytes */
    #copyIn(bytes) {
        const address = this.#calls.reserve(bytes.length);
        this.#bytes(address, bytes.length).set(bytes);
        return [ address, bytes.length ];
    }

    /** @param {string} key */
    #recall(key) {
        try {
            return this.#kept.get(key) ?? localStorage.getItem('cartwright/1/' + key);
        } catch {
            return null;
        }
    }

    /**
     * @param {string} key
     * @param {string} value
     */
    #keep(key, value) {
        try {
            localStorage.setItem('cartwright/1/' + key, value);
        } catch (error) {
            if (!this.#kept.has(key))
                console.warn('This browser will forget the saved game when the page closes.', error);
            this.#kept.set(key, value);
        }
    }

    /** @param {WebAssembly.Module} module */
    #imports(module) {
        /** @type {Record<string, (...values: number[]) => unknown>} */
        const page = {
            pagePrint : (text, size, isWarning) =>
                console[isWarning ? 'warn' : 'log'](this.#text(text, size).replace(/\n$/, '')),
            pageCopy : (text, size) => this.#copier.copy(this.#text(text, size)),
            pageSite : (bytes, room) =>
                new TextEncoder().encodeInto(location.hostname, this.#bytes(bytes, room)).written,
            pageTitle : (text, size) => document.title = this.#text(text, size),
            pageTime : (fields, isLocal) => {
                const time = new Date(Date.now() - (isLocal ? new Date().getTimezoneOffset() * 60000 : 0));
                new Int32Array(this.#memory.buffer, fields, 6).set(time.toISOString().split(/\D/, 6).map(Number));
            },
            pageRecall : (key, keySize, bytes, room) => {
                const value = this.#recall(this.#text(key, keySize))?.slice(0, room);
                this.#bytes(bytes, room).set(Array.from(value ?? '', character => character.charCodeAt(0)));
                return value?.length ?? -1;
            },
            pageKeep : (key, keySize, bytes, size) =>
                this.#keep(this.#text(key, keySize), String.fromCharCode(...this.#bytes(bytes, size))),
        };
        /** @type {WebAssembly.Imports} */
        const imports = {};
        // The C library also asks for a system, of which the console uses nothing.
        for (const {module : group, name} of WebAssembly.Module.imports(module))
            (imports[group] ??= {})[name] = page[name] ?? (() => 0);
        return imports;
    }
}
