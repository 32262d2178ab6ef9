/* exported Copier */

/**
 * Puts a cart's text on the clipboard. In a frame from another site, as on itch.io, a browser allows that only by a
 * copy command just after a key or a click. The text waits for one if it must.
 */
class Copier {
    /** @type {?string} */
    #waiting = null;

    constructor() {
        document.addEventListener('copy', event => {
            if (this.#waiting === null)
                return;
            event.clipboardData?.setData('text/plain', this.#waiting);
            event.preventDefault();
            this.#waiting = null;
        });
        for (const type of ['keydown', 'pointerup'])
            addEventListener(type, () => this.#waiting === null || document.execCommand('copy'), true);
    }

    /** @param {string} text */
    copy(text) {
        this.#waiting = text;
        if (!document.execCommand('copy') || this.#waiting !== null)
            navigator.clipboard?.writeText(text).then(() => this.#waiting === text && (this.#waiting = null), () => {});
    }
}
