/* exported listenToKeys, listenToMouse, USES_DEVKIT, WANTS_LOCK */
/* global SIDE */

const USES_DEVKIT = 2;
const WANTS_LOCK = 4;
const READS_KEYBOARD = 16;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** SDL's scancodes, by the names that browsers give to the same keys. */
function scancodes() {
    /** @type {[number, string[]][]} */
    const runs = [
        [ 4, [...ALPHABET ].map(letter => 'Key' + letter) ],
        [ 30, [...'1234567890' ].map(digit => 'Digit' + digit) ],
        [ 40, 'Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash'.split(' ') ],
        [ 51, 'Semicolon Quote Backquote Comma Period Slash CapsLock'.split(' ') ],
        [ 58, Array.from({length : 12}, (_, index) => 'F' + (index + 1)) ],
        [ 73, 'Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp'.split(' ') ],
        [
            84,
            [ 'Divide', 'Multiply', 'Subtract', 'Add', 'Enter', ...'1234567890', 'Decimal' ].map(key => 'Numpad' + key)
        ],
        [ 224, 'ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight'.split(' ') ],
    ];
    return new Map(runs.flatMap(([ first, names ]) => names.map((name, index) => [name, first + index])));
}

/**
 * From 0 for A, or -1. On a layout without Latin letters, it goes by the key's place.
 * @param {KeyboardEvent} event
 */
function letterOf({key, code}) {
    const name = /^[ -~]$/.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
    return name ? ALPHABET.indexOf(name) : -1;
}

/**
 * Keys and pasted text belong to the game, unless a field of the page is being typed in.
 * @param {GameConsole} game
 */
function listenToKeys(game) {
    const keys = scancodes();
    const isForGame = (/** @type {Event} */ {target}) => !(
        target instanceof Element && target.matches('input, select, [contenteditable], textarea:not(#codo_textarea)'));
    document.addEventListener('keydown', event => {
        const key = keys.get(event.code);
        const isCharacter = [...event.key ].length === 1;
        // Windows reports AltGr as Ctrl with Alt, and macOS has Alt alone do its work.
        const isComposed = isCharacter && (event.getModifierState('AltGraph') ||
                                           (event.altKey && (event.ctrlKey || !/\w/.test(event.key))));
        const isShortcut =
            (event.ctrlKey || event.metaKey || event.altKey) && !isComposed && !/^(Control|Alt|Meta)/.test(event.code);
        const letter = isShortcut && !event.altKey && game.call('flags') & READS_KEYBOARD ? letterOf(event) : -1;
        if (!isForGame(event) || (isShortcut && letter < 0))
            return;
        if (key)
            game.call('setKey', key, true);
        // macOS sends no release for a key that was pressed with Command.
        if (key && event.metaKey && letter >= 0)
            game.call('setKey', key, false);
        if (letter >= 0)
            game.call('typeWithCtrl', letter);
        else if (isCharacter)
            game.give('type', event.key);
        // The browser still pastes and reloads.
        if (key && !/^F\d/.test(event.code) && !(letter >= 0 && 'VR'.includes(ALPHABET[letter])))
            event.preventDefault();
    });
    document.addEventListener('keyup', event => game.call('setKey', keys.get(event.code) ?? 0, false));
    addEventListener('blur', () => game.call('releaseKeys'));
    document.addEventListener('paste', event => {
        if (isForGame(event))
            game.give('paste', event.clipboardData?.getData('text') ?? '');
    });
}

/**
 * A finger on the screen is the mouse too.
 * @param {GameConsole} game
 * @param {HTMLCanvasElement} canvas
 */
function listenToMouse(game, canvas) {
    const largestDroppedFile = 16 << 20;
    const usesDevkit = () => game.call('flags') & USES_DEVKIT;
    const follow = (/** @type {PointerEvent} */ event) => {
        const place = canvas.getBoundingClientRect();
        const isLocked = document.pointerLockElement === canvas;
        game.call('moveMouse', Math.floor((event.clientX - place.left) * SIDE / place.width),
                  Math.floor((event.clientY - place.top) * SIDE / place.height), isLocked ? event.movementX : 0,
                  isLocked ? event.movementY : 0);
        for (const button of [1, 2, 4])
            game.call('setMouseButton', button, (event.buttons & button) !== 0);
    };
    canvas.addEventListener('pointermove', follow);
    canvas.addEventListener('pointerup', follow);
    canvas.addEventListener('pointercancel', follow);
    canvas.addEventListener('pointerdown', event => {
        follow(event);
        if (document.pointerLockElement)
            return;
        if (game.call('flags') & WANTS_LOCK)
            canvas.requestPointerLock?.();
        else if (event.isTrusted)
            canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener('contextmenu', event => usesDevkit() && event.preventDefault());
    canvas.addEventListener('wheel', event => {
        if (!usesDevkit())
            return;
        game.call('turnWheel', -Math.sign(event.deltaY));
        event.preventDefault();
    });
    canvas.addEventListener('dragover', event => event.preventDefault());
    canvas.addEventListener('drop', async event => {
        event.preventDefault();
        const file = event.dataTransfer?.files[0];
        if (file && file.size <= largestDroppedFile)
            game.give('drop', new Uint8Array(await file.arrayBuffer()));
    });
}
