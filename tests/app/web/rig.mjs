import {execFileSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {once} from 'node:events';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';

import {BROWSERS} from './browsers.mjs';
import {Page, RECORDER} from './page.mjs';
import {WebDriver} from './webdriver.mjs';

const FRAME_BYTES = 128 * 128;

/** A folder to export games in, and a browser to play them in. */
export class Rig {
    #folder;
    #server;
    #driver;
    /**
     * What the server has, by URL.
     * @type {Map<string, string>}
     */
    #served = new Map();

    /** @param {string} browser One of BROWSERS. */
    static async start(browser) {
        if (!Object.hasOwn(BROWSERS, browser))
            throw new Error(`Name one of these browsers: ${Object.keys(BROWSERS).join(', ')}`);
        const folder = mkdtempSync(join(tmpdir(), 'cartwright-web-'));
        process.on('exit', () => rmSync(folder, {recursive : true, maxRetries : 10}));
        // It is also the browser's proxy, and passes nothing on.
        const server = createServer().unref();
        await once(server.listen(0, '127.0.0.1'), 'listening');
        const driver = await WebDriver.start(BROWSERS[browser], portOf(server), folder);
        return new Rig(folder, server, driver, browser);
    }

    /**
     * @param {string} folder
     * @param {import('node:http').Server} server
     * @param {WebDriver} driver
     * @param {string} browser
     */
    constructor(folder, server, driver, browser) {
        this.#folder = folder;
        this.#server = server;
        this.#driver = driver;
        this.page = new Page(driver, browser === 'chromium');
        server.on('request', ({url, headers}, response) => {
            const page = this.#served.get(url?.startsWith('/') ? `http://${headers.host}${url}` : String(url));
            response.writeHead(page ? 200 : 404, {'Content-Type' : 'text/html'}).end(page);
        });
    }

    async end() {
        await this.#driver.end();
        this.#server.close().closeAllConnections();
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
     * Opens a page from the disk, with nothing saved.
     * @param {string} name
     */
    async open(name) {
        const copy = this.path(name + '.recorded.html');
        writeFileSync(copy, this.#withRecorder(name));
        await this.page.go(pathToFileURL(copy).href);
        await this.page.evaluate('localStorage.clear()');
    }

    /**
     * Opens it from localhost, in a frame of another site's page, which also has a field.
     * @param {string} name
     */
    async openFramed(name) {
        const port = portOf(this.#server);
        const [inner, outer] = [ `http://localhost:${port}/`, `http://127.0.0.1:${port}/` ];
        this.#served.set(inner, this.#withRecorder(name));
        this.#served.set(outer, `<input><iframe src="${inner}" width="400" height="400"></iframe>`);
        await this.page.go(outer);
        await this.page.enterFrame(0);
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
        await this.open('frames.html');
        await this.page.waitFor('Boolean(nextFrame)');
    }

    /** @param {string} name */
    #withRecorder(name) {
        return readFileSync(this.path(name), 'utf8').replace(/^(<!DOCTYPE html>)?/, '$&' + RECORDER);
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
        await this.openStepped(cart, ...options);
        return this.page.evaluate(async (/** @type {number[]} */ held) => {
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
    }
}

/** @param {import('node:http').Server} server */
function portOf(server) { return /** @type {import('node:net').AddressInfo} */ (server.address()).port; }
