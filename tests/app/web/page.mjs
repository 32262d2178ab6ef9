import {until} from './until.mjs';

/** WebDriver's codes for the keys that type nothing. */
const KEYS = new Map(Object.entries({Control : '\uE009', Escape : '\uE00C', ArrowDown : '\uE015'}));

/** Goes first in a page, since WebDriver cannot read a console. */
export const RECORDER = `<script>
    var recorded = [];
    for (const level of ['log', 'warn', 'error'])
        console[level] = (...values) => recorded.push(values.join(' '));
    addEventListener('error', event => recorded.push(event.message));
    addEventListener('unhandledrejection', event => recorded.push(String(event.reason)));
    </script>`;

/** What a browser shows. Keys, clicks and taps go in as a player's do, not as events made by a script. */
export class Page {
    #driver;
    #isChromium;

    /**
     * @param {import('./webdriver.mjs').WebDriver} driver
     * @param {boolean} isChromium Its driver can do more than the standard asks.
     */
    constructor(driver, isChromium) {
        this.#driver = driver;
        this.#isChromium = isChromium;
    }

    /** @param {string} url */
    async go(url) { await this.#driver.post('url', {url}); }

    async reload() { await this.#driver.post('refresh'); }

    /** Undoes what a test did to the window, and ends its game, which would slow the next. */
    async clear() {
        await this.enterFrame(null);
        await this.evaluate('document.fullscreenElement && document.exitFullscreen()');
        await this.go('about:blank');
        if (this.#isChromium) {
            await this.#devTools('Emulation.setSafeAreaInsetsOverride', {insets : {}});
            await this.#devTools('Emulation.clearDeviceMetricsOverride', {});
            await this.#devTools('Emulation.setTouchEmulationEnabled', {enabled : false});
            await this.#complaints();
        }
    }

    /**
     * Only Chromium can.
     * @param {number} width
     * @param {number} height
     * @param {Record<string, number>} insets How far a notch and the like reach in from `left`, `bottom` and so on.
     */
    async becomePhone(width, height, insets = {}) {
        await this.#devTools('Emulation.setSafeAreaInsetsOverride', {insets});
        await this.#devTools('Emulation.setDeviceMetricsOverride',
                             {width, height, deviceScaleFactor : 1, mobile : true});
        await this.#devTools('Emulation.setTouchEmulationEnabled', {enabled : true});
    }

    /** @param {?number} id Its index, or null for the outermost. */
    async enterFrame(id) { await this.#driver.post('frame', {id}); }

    /**
     * Gives the value of a script's last statement, or of a function, once it has settled.
     * @param {string|((...values: any[]) => unknown)} code
     * @param {unknown[]} values For a function.
     */
    evaluate(code, ...values) {
        const text = typeof code === 'string' ? code : `(${code})(...${JSON.stringify(values)})`;
        return this.#driver.post('execute/sync', {script : 'return window.eval(arguments[0])', args : [ text ]});
    }

    /** @param {string} code */
    waitFor(code) {
        return until(() => this.evaluate(code),
                     async () => `never ${code}, after ${JSON.stringify(await this.lines())}`);
    }

    /** @param {number} count */
    async waitForTicks(count) {
        await this.waitFor(`pico8_state.frame_number > ${await this.evaluate('pico8_state.frame_number')} + ${count}`);
    }

    /** Until the last key or click no longer lets the page copy. */
    async waitOutGesture() { await this.waitFor('!navigator.userActivation.isActive'); }

    /**
     * All that the page has printed since it loaded, its errors, and then the browser's complaints.
     * @returns {Promise<string[]>}
     */
    async lines() { return [...await this.evaluate('recorded'), ...await this.#complaints() ]; }

    /** @param {string} line */
    async printed(line) { await this.waitFor(`recorded.includes(${JSON.stringify(line)})`); }

    /**
     * As much of an element's text as is shown.
     * @param {string} selector
     */
    async text(selector) { return this.#driver.get(`element/${Object.values(await this.#find(selector))[0]}/text`); }

    /** @param {string[]} keys Held together. */
    async press(...keys) {
        const values = keys.map(key => KEYS.get(key) ?? key);
        const actions = [
            ...values.map(value => ({type : 'keyDown', value})),
            ...values.toReversed().map(value => ({type : 'keyUp', value}))
        ];
        await this.#act({type : 'key', id : 'keys', actions});
    }

    /**
     * @param {string|[number, number]} target A selector, or a place in the window.
     * @param {number} button 0 is the left, and 2 the right.
     */
    async click(target, button = 0) { await this.#point('mouse', target, button); }

    /** @param {string} selector */
    async turnWheelDown(selector) {
        const scroll = {type : 'scroll', origin : await this.#find(selector), x : 0, y : 0, deltaX : 0, deltaY : 40};
        await this.#act({type : 'wheel', id : 'wheel', actions : [ scroll ]});
    }

    /**
     * WebKitGTK's driver clicks instead.
     * @param {string|[number, number]} target
     */
    async tap(target) { await this.#point('touch', target, 0); }

    /**
     * @param {string} pointerType
     * @param {string|[number, number]} target
     * @param {number} button
     */
    async #point(pointerType, target, button) {
        const place = typeof target === 'string' ? {origin : await this.#find(target), x : 0, y : 0}
                                                 : {x : target[0], y : target[1]};
        const actions = [
            {type : 'pointerMove', duration : 0, ...place}, {type : 'pointerDown', button}, {type : 'pointerUp', button}
        ];
        await this.#act({type : 'pointer', id : pointerType, parameters : {pointerType}, actions});
    }

    /** What the browser itself has put in the console since it was last asked. Only Chromium tells. */
    async #complaints() {
        /** @type {{message: string}[]} */
        const entries = this.#isChromium ? await this.#driver.post('se/log', {type : 'browser'}) : [];
        return entries.map(({message}) => message).filter(message => !message.includes('ScriptProcessorNode'));
    }

    /** @param {object} device */
    #act(device) { return this.#driver.post('actions', {actions : [ device ]}); }

    /**
     * Waits until it is there and has a size.
     * @param {string} selector
     */
    async #find(selector) {
        await this.waitFor(`document.querySelector(${JSON.stringify(selector)})?.getBoundingClientRect().height`);
        return this.#driver.post('element', {using : 'css selector', value : selector});
    }

    /**
     * @param {string} cmd
     * @param {object} params
     */
    #devTools(cmd, params) { return this.#driver.post('goog/cdp/execute', {cmd, params}); }
}
