import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createServer} from 'node:net';

import {until} from './until.mjs';

const COMMAND_MILLISECONDS = 120000;

/** A browser under its driver, which speaks W3C WebDriver. */
export class WebDriver {
    #address;

    /**
     * @param {import('./browsers.mjs').Browser} browser
     * @param {number} proxyPort Gets every request for another machine, and in WebKit all others.
     * @param {string} home For all that the browser writes.
     */
    static async start({driver, capabilities}, proxyPort, home) {
        const port = await freePort();
        const child = spawn(driver, [ `--port=${port}` ],
                            {stdio : 'ignore', detached : true, env : {...process.env, HOME : home, TMPDIR : home}});
        await once(child, 'spawn');
        // A browser outlives its driver, so their whole group is ended, however this process ends.
        child.unref();
        process.prependListener('exit', () => endGroup(Number(child.pid)));
        for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
            process.on(signal, () => process.exit(1));
        const made = new WebDriver(`http://127.0.0.1:${port}`);
        await until(() => made.get('status').catch(() => null), () => `${driver} does not answer`);
        const through = `127.0.0.1:${proxyPort}`;
        // Asking for `noProxy` too crashes WebKitGTK now and then as it starts.
        const proxy = {proxyType : 'manual', httpProxy : through, sslProxy : through};
        const session = await made.post(
            'session',
            {capabilities : {alwaysMatch : {proxy, timeouts : {script : COMMAND_MILLISECONDS}, ...capabilities}}});
        made.#address += `/session/${session.sessionId}`;
        return made;
    }

    /** @param {string} address */
    constructor(address) { this.#address = address; }

    async end() { await this.#send('DELETE', this.#address); }

    /** @param {string} command */
    get(command) { return this.#send('GET', `${this.#address}/${command}`); }

    /**
     * @param {string} command
     * @param {object} parameters
     */
    post(command, parameters = {}) {
        return this.#send('POST', `${this.#address}/${command}`, JSON.stringify(parameters));
    }

    /**
     * @param {string} method
     * @param {string} address
     * @param {string} [body]
     */
    async #send(method, address, body) {
        const response = await fetch(address, {
            method,
            body,
            signal : AbortSignal.timeout(COMMAND_MILLISECONDS),
            headers : {'Content-Type' : 'application/json'}
        });
        const {value} = await response.json();
        if (!response.ok)
            throw new Error(`${value.error}: ${value.message} (${method} ${address} ${body ?? ''})`);
        return value;
    }
}

/** WebKit's driver cannot say which port it chose. */
async function freePort() {
    const server = createServer();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
    await once(server.close(), 'close');
    return port;
}

/** @param {number} leader */
function endGroup(leader) {
    try {
        process.kill(-leader, 'SIGKILL');
    } catch {
        // All have ended by themselves.
    }
}
