// Runs the game in a page, and keeps to what PICO-8's plates expect of their script. A plate may declare its globals
// with `let`, or replace them at any time, so each is looked up by its bare name at each use.
/* global requireFeatures, showFailure */
/* global GameConsole, Pacer, Speaker, listenToKeys, listenToMouse, SIDE, USES_DEVKIT, WANTS_LOCK */
/* global Module, pico8_buttons, pico8_mouse, pico8_gpio, pico8_state, pico8_audio_context, on_module_load */
/* global codo_command:writable, codo_command_p, cartwright_seed */

const IS_PAUSED = 1;
const HAS_SHUT_DOWN = 8;

class PagePlayer {
    #game;
    #canvas;
    #speaker;
    #frames = 0;
    #pacer = new Pacer();

    /**
     * @param {GameConsole} game
     * @param {HTMLCanvasElement} canvas
     */
    constructor(game, canvas) {
        this.#game = game;
        this.#canvas = canvas;
        this.#speaker = new Speaker((typeof pico8_audio_context === 'undefined' ? null : pico8_audio_context) ??
                                    new AudioContext());
        canvas.width = canvas.height = SIDE;
        listenToKeys(game);
        listenToMouse(game, canvas);
        document.addEventListener('visibilitychange', () => game.call('save'));
        addEventListener('pagehide', () => game.call('save'));
        requestAnimationFrame(now => this.#animate(now));
    }

    /**
     * @param {number} command As `codo_command` has it.
     * @param {number|boolean} parameter
     */
    obey(command, parameter = 0) {
        const isPaused = this.#game.call('flags') & IS_PAUSED;
        if (command === 1)
            this.#game.call('restart');
        else if (command === 3)
            this.#speaker.volume = this.#speaker.volume ? 0 : 192;
        else if (command === 4 || command === 7)
            this.#game.call('setPaused', !isPaused);
        else if (command === 5)
            this.#game.call('setPaused', Boolean(parameter));
    }

    /** @param {number} now */
    #animate(now) {
        requestAnimationFrame(next => this.#animate(next));
        const ticks = this.#pacer.ticksAt(now);
        if (ticks === 0)
            return;
        for (let tick = 0; tick < ticks; ++tick)
            this.#tick();
        this.#canvas.getContext('2d')?.putImageData(this.#game.picture(), 0, 0);
        this.#tellPage();
    }

    #tick() {
        const game = this.#game;
        this.#hearPage();
        const pins = (typeof pico8_gpio === 'undefined' ? null : pico8_gpio) ?? [];
        const before = game.gpio().map((value, pin) => pins[pin] ?? value);
        game.gpio().set(before);
        game.call('tick');
        ++this.#frames;
        this.#speaker.push(game.samples());
        game.gpio().slice().forEach((value, pin) => {
            if (value !== before[pin])
                pins[pin] = value;
        });
    }

    #hearPage() {
        if (typeof codo_command !== 'undefined' && codo_command) {
            this.obey(codo_command, typeof codo_command_p === 'undefined' ? 0 : codo_command_p);
            codo_command = 0;
        }
        for (let player = 0; player < 8 && typeof pico8_buttons !== 'undefined'; ++player)
            this.#game.call('setButtons', player, pico8_buttons?.[player] ?? 0);
        if (typeof pico8_mouse !== 'undefined' && pico8_mouse?.length) {
            const [x, y, buttons] = pico8_mouse;
            this.#game.call('moveMouse', x, y, 0, 0);
            for (const button of [1, 2])
                this.#game.call('setMouseButton', button, (buttons & button) !== 0);
        }
    }

    #tellPage() {
        const flags = this.#game.call('flags');
        const wantsLock = flags & WANTS_LOCK && !(flags & IS_PAUSED);
        // A cart that reads the mouse draws its own pointer.
        this.#canvas.style.cursor = flags & USES_DEVKIT ? 'none' : '';
        if (!wantsLock && document.pointerLockElement === this.#canvas)
            document.exitPointerLock();
        if (typeof pico8_state === 'undefined' || !pico8_state)
            return;
        Object.assign(pico8_state, {
            is_paused : flags & IS_PAUSED,
            sound_volume : this.#speaker.volume,
            frame_number : this.#frames,
            has_focus : Number(document.hasFocus()),
            show_dpad : 1,
            request_pointer_lock : Number(Boolean(wantsLock)),
            require_page_navigate_confirmation : 0,
            shutdown_requested : Number(Boolean(flags & HAS_SHUT_DOWN)),
        });
    }
}

async function startPlayer() {
    /** @type {PlateModule} */
    const module = (typeof Module === 'undefined' ? null : Module) ?? Object.assign(window, {Module : {}}).Module;
    /** @type {?PagePlayer} */
    let player = null;
    Object.assign(module, {
        pico8Reset : () => player?.obey(1),
        pico8ToggleSound : () => player?.obey(3),
        pico8TogglePaused : () => player?.obey(4),
        pico8SetPaused : (/** @type {number} */ paused) => player?.obey(5, paused),
        pico8ToggleControlMenu : () => player?.obey(7),
        pico8DragOver : () => {},
        pico8DragStop : () => {},
    });
    requireFeatures();
    const seed = typeof cartwright_seed === 'undefined' ? Math.floor(Math.random() * 32768) : cartwright_seed;
    const game = await GameConsole.start('##console##', '##bundle##', seed);
    if (document.readyState === 'loading')
        await new Promise(resolve => document.addEventListener('DOMContentLoaded', resolve));
    module.canvas ??= document.querySelector('canvas') ?? document.body.appendChild(document.createElement('canvas'));
    player = new PagePlayer(game, module.canvas);
    if (typeof on_module_load === 'function')
        on_module_load();
}

startPlayer().catch(showFailure);
