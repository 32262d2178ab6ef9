// The script of our own plate: starting, the size of the screen, touch controls and gamepads.
(() => {
    const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    const canvas = /** @type {HTMLCanvasElement} */ (byId('canvas'));
    /** @type {PlateModule} */
    const module = window.Module = {canvas};
    window.pico8_buttons = Array(8).fill(0);
    window.pico8_gpio = Array(128);
    window.pico8_state = {};

    /**
     * The buttons under each finger.
     * @type {Map<number, number>}
     */
    const fingers = new Map();
    /** Keeps a short tap down until the game has had a frame. */
    const tap = {buttons : 0, until : 0};
    let lastHeld = Array(8).fill(0);
    /**
     * Each player's place in the browser's list of gamepads.
     * @type {number[]}
     */
    const slotOfPlayer = [];

    function fit() {
        const room = byId('stage').getBoundingClientRect();
        const most = Math.min(room.width, room.height) * devicePixelRatio;
        const size = (most < 256 ? most : most - most % 128) / devicePixelRatio;
        byId('screen').style.width = byId('screen').style.height = size + 'px';
    }

    function start() {
        if (document.body.classList.contains('started'))
            return;
        document.body.classList.add('started');
        window.pico8_audio_context = window.AudioContext && new AudioContext();
        document.body.append(Object.assign(document.createElement('script'), {src : byId('start').dataset.script}));
        byId('start').remove();
        focus();
        requestAnimationFrame(animate);
    }

    /** @param {PointerEvent} event */
    function buttonsUnder({clientX, clientY}) {
        const control = document.elementFromPoint(clientX, clientY)?.closest('[data-buttons], #pad');
        if (!(control instanceof HTMLElement))
            return 0;
        if (control.dataset.buttons)
            return Number(control.dataset.buttons);
        const place = control.getBoundingClientRect();
        return directions((clientX - place.left) / place.width * 2 - 1, (clientY - place.top) / place.height * 2 - 1,
                          0.2);
    }

    /**
     * @param {number} x From -1 to 1, as is `y`.
     * @param {number} y
     * @param {number} deadZone
     */
    function directions(x, y, deadZone) {
        const least = Math.max(deadZone, Math.hypot(x, y) / 2);
        return (x < -least ? 1 : x > least ? 2 : 0) | (y < -least ? 4 : y > least ? 8 : 0);
    }

    /** @param {Gamepad} pad */
    function buttonsOf(pad) {
        const standard = {0 : 16, 3 : 16, 1 : 32, 2 : 32, 9 : 64, 12 : 4, 13 : 8, 14 : 1, 15 : 2};
        return Object.entries(standard).reduce((held, [ index, bit ]) =>
                                                   held | (pad.buttons[+index]?.pressed ? bit : 0),
                                               directions(pad.axes[0] ?? 0, pad.axes[1] ?? 0, 0.4));
    }

    /** A frame that is not allowed gamepads throws when it asks for them. */
    function pads() {
        try {
            return [...navigator.getGamepads() ];
        } catch {
            return [];
        }
    }

    /** By player. A pad takes the first free player when it is first pressed, and keeps it while it is plugged in. */
    function buttonsOfPads() {
        const held = Array(8).fill(0);
        const all = pads();
        all.forEach((pad, slot) => {
            const buttons = pad ? buttonsOf(pad) : 0;
            if (buttons && !slotOfPlayer.includes(slot))
                slotOfPlayer[held.findIndex((_, player) => !all[slotOfPlayer[player]])] = slot;
            if (buttons && slotOfPlayer.includes(slot))
                held[slotOfPlayer.indexOf(slot)] = buttons;
        });
        return held;
    }

    function animate() {
        requestAnimationFrame(animate);
        const state = window.pico8_state ?? {};
        if (state.frame_number >= tap.until)
            tap.buttons = 0;
        const touched = [...fingers.values() ].reduce((all, buttons) => all | buttons, tap.buttons);
        const held = buttonsOfPads();
        held[0] |= touched;
        // Only changes are passed on, so that other scripts may press buttons too.
        held.forEach((buttons, player) => {
            if (buttons !== lastHeld[player] && window.pico8_buttons)
                window.pico8_buttons[player] = buttons;
        });
        lastHeld = held;
        for (const control of document.querySelectorAll('[data-lit]'))
            control.classList.toggle('held', (touched & Number(control.getAttribute('data-lit'))) !== 0);
        byId('sound').classList.toggle('off', state.sound_volume === 0);
    }

    addEventListener('click', start, true);
    addEventListener('keydown', event => ['Enter', ' ', 'z', 'x'].includes(event.key) && start());
    addEventListener('pointerdown', event => {
        if (event.pointerType === 'touch')
            document.body.classList.add('touch');
        const buttons = buttonsUnder(event);
        if (!buttons && event.target !== byId('pad'))
            return;
        fingers.set(event.pointerId, buttons);
        tap.buttons |= buttons;
        tap.until = (window.pico8_state?.frame_number ?? 0) + 3;
    });
    addEventListener('pointermove',
                     event => fingers.has(event.pointerId) && fingers.set(event.pointerId, buttonsUnder(event)));
    addEventListener('pointerup', event => fingers.delete(event.pointerId));
    addEventListener('pointercancel', event => fingers.delete(event.pointerId));
    addEventListener('contextmenu', event => fingers.size > 0 && event.preventDefault());

    byId('sound').onclick = () => module.pico8ToggleSound?.();
    byId('pause').onclick = () => module.pico8TogglePaused?.();
    byId('about').onclick = () => byId('notices').hidden = !byId('notices').hidden;
    byId('full').hidden = !document.fullscreenEnabled;
    byId('full').onclick = () =>
        document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    document.body.classList.toggle('touch', matchMedia('(pointer: coarse)').matches);
    new ResizeObserver(fit).observe(byId('stage'));
})();
