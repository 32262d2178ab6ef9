import {execFileSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {chromium} from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */

const FRAME_BYTES = 128 * 128;

/** A folder to export games in, and a Chromium to play them in. */
export class Rig {
    #folder = mkdtempSync(join(tmpdir(), 'cartwright-web-'));

    static async start() {
        return new Rig(await chromium.launch(
            {executablePath : '/usr/bin/chromium', args : [ '--disable-gpu', '--disable-quic' ]}));
    }

    /** @param {import('playwright-core').Browser} browser */
    constructor(browser) { this.browser = browser; }

    async end() {
        await this.browser.close();
        rmSync(this.#folder, {recursive : true});
    }

    /** @param {string} name */
    path(name) { return join(this.#folder, name); }

    /**
     * @param {string} name
     * @param {string} code
     */
    writeCart(name, code) { writeFileSync(this.path(name), `pico-8 cartridge\nversion 43\n__lua__\n${code}\n`); }

    /** @param {string[]} words */
    cli(...words) {
        execFileSync(process.env.CARTWRIGHT_CLI ?? join(import.meta.dirname, '../../../build/bin/cartwright-cli'),
                     [...words, '--data-dir', mkdtempSync(this.path('data')) ], {cwd : this.#folder, stdio : 'pipe'});
    }

    /**
     * Opens a page from the disk. `lines` gets all that it prints, and its errors.
     * @param {string} name
     * @param {import('playwright-core').BrowserContextOptions} device
     */
    async open(name, device = {}) {
        const opened = await this.#newPage(device);
        await opened.page.goto(pathToFileURL(this.path(name)).href);
        return opened;
    }

    /**
     * Opens it as if from `host`, in a frame of another site's page, which also has a field. Nothing is fetched.
     * @param {string} name
     * @param {string} host
     */
    async openFramed(name, host) {
        const opened = await this.#newPage({});
        const outer = `<input><iframe src="https://${host}/" width="600" height="600"></iframe>`;
        await opened.page.route('**', route => route.fulfill({
            contentType : 'text/html',
            body : route.request().url().includes(host) ? readFileSync(this.path(name)) : outer
        }));
        await opened.page.goto('https://store.test/');
        return opened;
    }

    /**
     * Exports a cart to a page whose display shows a frame at each call of its nextFrame(milliseconds).
     * @param {string} cart
     * @param {string[]} options
     */
    async openStepped(cart, ...options) {
        writeFileSync(this.path('stepped.html'), `<canvas></canvas><script>
            var cartwright_seed = 0, pico8_buttons = [0], pico8_gpio = [], nextFrame;
            requestAnimationFrame = step => nextFrame = step;
            </script><script src="##js_file##"></script>`);
        this.cli('export', cart, 'frames.html', '--plate', 'stepped.html', ...options);
        const {page} = await this.open('frames.html');
        await page.waitForFunction('Boolean(nextFrame)', null, {polling : 10});
        return page;
    }

    /** Games that play on would slow the next. */
    async closePages() { await Promise.all(this.browser.contexts().map(context => context.close())); }

    /** @param {import('playwright-core').BrowserContextOptions} device */
    async #newPage(device) {
        const page = await (await this.browser.newContext({offline : true, ...device})).newPage();
        /** @type {string[]} */
        const lines = [];
        page.on('console', message => message.text().includes('ScriptProcessorNode') || lines.push(message.text()));
        page.on('pageerror', error => lines.push(String(error)));
        return {page, lines};
    }

    /**
     * A hash of each tick's frame from the native console, in the colours of a canvas.
     * @param {string} cart
     * @param {number[]} buttons For each tick.
     */
    nativeFrames(cart, buttons) {
        writeFileSync(this.path('play.txt'), buttons.map((held, tick) => `${tick} ${held}\n`).join(''));
        this.cli('run', cart, '--ticks', String(buttons.length), '--input', 'play.txt', '--video', 'video');
        const header = readFileSync(join(import.meta.dirname, '../../../core/cart/model/palette.h'), 'utf8');
        const palette =
            [...header.matchAll(/0x([0-9a-f]{6})/g) ].map(([, rgb ]) => Buffer.from(rgb + 'ff', 'hex').readUInt32LE());
        const video = readFileSync(this.path('video'));
        return buttons.map((_, tick) => {
            const frame = video.subarray(tick * FRAME_BYTES, (tick + 1) * FRAME_BYTES);
            return createHash('sha1').update(Uint32Array.from(frame, colour => palette[colour])).digest('base64');
        });
    }

    /**
     * The same from the exported page, on a display that shows one frame for each tick.
     * @param {string} cart
     * @param {number[]} buttons
     * @param {string[]} options
     */
    async webFrames(cart, buttons, ...options) {
        const page = await this.openStepped(cart, ...options);
        const frames = await page.evaluate(async held => {
            const hashes = [];
            const screen = document.querySelector('canvas')?.getContext('2d');
            for (const [tick, pressed] of held.entries()) {
                window.pico8_buttons = [ pressed ];
                Reflect.get(window, 'nextFrame')(tick * 1000 / 60);
                const hash =
                    await crypto.subtle.digest('SHA-1', screen?.getImageData(0, 0, 128, 128).data ?? new Uint8Array());
                hashes.push(btoa(String.fromCharCode(...new Uint8Array(hash))));
            }
            return hashes;
        }, buttons);
        await page.context().close();
        return frames;
    }
}

/**
 * @param {string[]} lines
 * @param {string} wanted
 */
export async function printed(lines, wanted) {
    for (let waited = 0; !lines.includes(wanted); waited += 20) {
        if (waited > 20000)
            throw new Error(`"${wanted}" is not among ${JSON.stringify(lines)}`);
        await new Promise(resolve => setTimeout(resolve, 20));
    }
}
