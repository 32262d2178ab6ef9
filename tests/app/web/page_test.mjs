// Plays exported games in the browser that is named on the command line.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {after, afterEach, test} from 'node:test';

import {Rig} from './rig.mjs';

const browser = process.argv[2];
const rig = await Rig.start(browser);
const {page} = rig;
after(() => rig.end());
afterEach(() => page.clear());

rig.writeCart('a.p8', `--<b>hop</b>
cartdata"hop" printh("best "..dget(0))
menuitem(1,"cheat",function() printh"cheated" end)
function _update()
 for b=0,5 do if (btnp(b)) printh("button "..b)
 end
 if (btnp(5)) dset(0,7)
 if (btnp(3)) load("b",nil,"hello")
end`);
rig.writeCart('b.p8', 'printh("second "..stat(6)) nothing()');
rig.cli('export', 'a.p8', 'a.html');

test('plays by key, keeps its save, and loads a second cart', async () => {
    await rig.open('a.html');
    assert.equal(await page.evaluate('document.title'), '<b>hop</b>');
    assert.equal(await page.evaluate('document.querySelector("b")'), null);
    await page.click([ 3, 3 ]);
    await page.printed('best 0');
    await page.press('x');
    await page.printed('button 5');
    assert.deepEqual(await page.lines(), [ 'best 0', 'button 5' ]);

    await page.reload();
    await page.evaluate('document.body.click()');
    await page.printed('best 7');
    await page.press('ArrowDown');
    await page.printed('second hello');
    await page.waitFor('pico8_state.frame_number > 5');
    assert.match((await page.lines()).at(-1) ?? '', /^error in b\.p8\nline 1:\d+\nattempt to call global 'nothing'/);
});

test('has the pause menu, mute and full screen', async () => {
    await rig.open('a.html');
    await page.click('#start');
    await page.printed('best 0');
    await page.click('#pause');
    await page.waitFor('pico8_state.is_paused');
    await page.press('ArrowDown');
    await page.waitForTicks(4);
    await page.press('z');
    await page.printed('cheated');
    await page.waitFor('!pico8_state.is_paused');
    await page.click('#sound');
    await page.waitFor('pico8_state.sound_volume === 0');
    // The button keeps the focus, but keys are the game's.
    await page.press(' ');
    await page.waitForTicks(4);
    assert.equal(await page.evaluate('pico8_state.sound_volume'), 0);
    await page.click('#full');
    await page.waitFor('Boolean(document.fullscreenElement)');
});

test('plays by touch and by gamepad, from a zip', async t => {
    rig.cli('export', 'a.p8', 'a.zip');
    execFileSync('unzip', [ '-q', rig.path('a.zip'), '-d', rig.path('site') ]);
    if (browser === 'chromium')
        await page.becomePhone(390, 700);
    await rig.open('site/index.html');
    await page.tap('#start');
    await page.printed('best 0');
    if (browser === 'webkit') {
        await t.test('with a finger', {skip : 'WebKitGTK\'s driver has no touch, so a mouse presses the controls'});
        await page.evaluate('dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"}))');
    }
    await page.tap('#o');
    await page.printed('button 4');
    const left = await page.evaluate(`document.querySelector('[data-lit="1"]').getBoundingClientRect().toJSON()`);
    await page.tap([ Math.round(left.x + left.width / 2), Math.round(left.y + left.height / 2) ]);
    await page.printed('button 0');
    await page.evaluate('navigator.getGamepads = () => [null, {axes: [1, 0], buttons: []}]; 0');
    await page.printed('button 1');
    assert.deepEqual(await page.lines(), [ 'best 0', 'button 4', 'button 0', 'button 1' ]);
});

test('keeps the touch controls clear of a notch', {skip : browser !== 'chromium' && 'its driver cannot act as a phone'},
     async () => {
         await page.becomePhone(844, 390, {left : 59, right : 59, bottom : 21});
         await rig.open('a.html');
         const [pad, buttons, bar] =
             await page.evaluate('[pad, buttons, bar].map(part => part.getBoundingClientRect().toJSON())');
         assert.ok(pad.left >= 59 && buttons.right <= 844 - 59 && bar.bottom <= 390 - 21,
                   JSON.stringify({pad, buttons, bar}));
     });

test('gives a cart the mouse', async t => {
    rig.writeCart('mouse.p8', `poke(0x5f2d,1) printh"ready"
        function _update() if (stat(34)>0) printh(stat(34).." at "..(stat(32)+2)\\4 ..","..(stat(33)+2)\\4)
        if (stat(36)~=0) printh("wheel "..sgn(stat(36)))
        poke(0x5f80,stat(34)+1)
        end`);
    rig.cli('export', 'mouse.p8', 'mouse.html');
    await rig.open('mouse.html');
    await page.click('#start');
    await page.printed('ready');
    await page.click('#canvas');
    await page.printed('1 at 16,16');
    await page.waitFor('pico8_gpio[0] === 1'); // even the shortest click is held until the cart has seen it
    if (browser === 'webkit') {
        await t.test('with its right button', {skip : 'WebKitGTK\'s driver never lets go of it'});
    } else {
        await page.click('#canvas', 2);
        await page.printed('2 at 16,16');
    }
    await page.waitFor('pico8_gpio[0] === 1');
    await page.turnWheelDown('#canvas');
    await page.printed('wheel -1');
});

test('shares GPIO, buttons, mouse and state with a plate', async () => {
    rig.writeCart('pins.p8', `poke(0x5f2d,1)
        function _update() poke(0x5f81,@0x5f80*2,btn(0,1) and 1 or 0,stat(32)) end`);
    writeFileSync(rig.path('plate.html'), `<img src="##label_file##"><canvas id="game"></canvas><script>
        let pico8_gpio = new Array(128), pico8_buttons = [0, 0], pico8_state = [], pico8_mouse = [9, 0, 0];
        var Module = {canvas: document.getElementById('game')};
        function on_module_load() { pico8_gpio[0] = 21; }
        document.body.append(Object.assign(document.createElement('script'), {src: '##js_file##'}));
        </script>`);
    rig.cli('export', 'pins.p8', 'pins.html', '--plate', 'plate.html');
    await rig.open('pins.html');
    await page.waitFor('pico8_state.frame_number > 0');
    await page.evaluate('pico8_buttons[1] = 1');
    await page.waitFor('pico8_gpio.slice(0, 4).join() === "21,42,1,9"');
    await page.evaluate('pico8_gpio = [4]; 0');
    await page.waitFor('pico8_gpio[1] === 8');
    await page.evaluate('Module.pico8SetPaused(1)');
    await page.waitFor('pico8_state.is_paused === 1');
    assert.equal(await page.evaluate('document.images[0].naturalWidth + Module.canvas.width'), 256);
    assert.deepEqual((await page.lines()).filter(line => !line.includes('AudioContext')), []);
});

test('sounds at the right pitch', async () => {
    rig.writeCart('tone.p8', 'poke2(0x3200,33+7*512) poke(0x3241,16,0,1) sfx(0)');
    rig.cli('export', 'tone.p8', 'tone.html');
    await rig.open('tone.html');
    await page.evaluate(`const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function(to) {
            connect.call(this, window.ear = new AnalyserNode(this.context, {fftSize: 8192}));
            return connect.call(this, to);
        }; 0`);
    await page.click('#start');
    // The note's onset, and the gaps of a busy machine, spoil some cycles but not the commonest.
    await page.evaluate('window.cycles = []');
    const pitch = await page.waitFor(`(() => {
        const wave = new Float32Array(8192);
        window.ear?.getFloatTimeDomainData(wave);
        const rises = [...wave.keys()].filter(at => wave[at - 1] < 0 && wave[at] >= 0);
        cycles.push(...rises.slice(1).map((at, index) => at - rises[index]));
        return cycles.length > 1000 && ear.context.sampleRate / cycles.sort((a, b) => a - b)[cycles.length >> 1];
    })()`);
    assert.ok(Math.abs(pitch - 440) < 6);
});

test('sounds from the first key or tap, on a plate that starts by itself', async () => {
    writeFileSync(rig.path('eager.html'), `<canvas></canvas><script>
        var pico8_state = {}, pico8_audio_context = new AudioContext();
        </script><script src="##js_file##"></script>`);
    rig.cli('export', 'a.p8', 'silent.html', '--plate', 'eager.html');
    for (const touch of [() => page.press('z'), () => page.tap('canvas')]) {
        await rig.open('silent.html');
        await page.printed('best 0');
        await page.waitForTicks(10);
        assert.equal(await page.evaluate('pico8_audio_context.state'), 'suspended');
        await touch();
        await page.waitFor('pico8_audio_context.currentTime > 0');
    }
});

test('gives a keyboard cart Esc, Ctrl with a letter, and what AltGr types', async () => {
    rig.writeCart('keys.p8', `poke(0x5f2d,1)
        function _update() while (stat(30)) printh(ord(stat(31)))
        if (not said) said=true printh"ready"
        end`);
    rig.cli('export', 'keys.p8', 'keys.html');
    await rig.open('keys.html');
    await page.click('#start');
    await page.printed('ready');
    await page.press('Escape');
    await page.press('Control', 'z');
    await page.evaluate(`document.body.dispatchEvent(
        new KeyboardEvent('keydown', {key: '@', code: 'KeyQ', ctrlKey: true, altKey: true, bubbles: true}))`);
    await page.printed('64');
    assert.deepEqual(await page.lines(), [ 'ready', '27', '217', '64' ]);
});

test('copies, and knows its host, in a frame from another site', async () => {
    rig.writeCart('clip.p8',
                  'printh(stat(102)) function _update() if (btnp(5)) printh("word","@clip") printh"asked"\nend');
    rig.cli('export', 'clip.p8', 'clip.html');
    await rig.openFramed('clip.html');
    await page.click('#start');
    await page.printed('localhost');
    await page.press('x');
    await page.printed('asked');
    await page.press('z');
    await page.enterFrame(null);
    await page.click('input');
    await page.press('Control', 'v');
    assert.equal(await page.waitFor('document.querySelector("input").value'), 'word');
});

test('copies with the next key if the last is long past', async () => {
    rig.writeCart('late.p8',
                  'function _update() if (@0x5f80>0) poke(0x5f80,0) printh("late","@clip") printh"asked"\nend');
    rig.cli('export', 'late.p8', 'late.html');
    await rig.openFramed('late.html');
    await page.click('#start');
    await page.waitOutGesture();
    await page.evaluate('pico8_gpio[0] = 1');
    await page.printed('asked');
    await page.press('z');
    await page.enterFrame(null);
    await page.click('input');
    await page.press('Control', 'v');
    assert.equal(await page.waitFor('document.querySelector("input").value'), 'late');
});

test('takes a paste, saves, and offers no full screen where a frame has none', async () => {
    rig.writeCart('paste.p8', `cartdata"paste" printh("had "..dget(0))
        function _update() if (stat(4)=="7") dset(0,7) printh"pasted"
        end`);
    rig.cli('export', 'paste.p8', 'paste.html');
    await rig.openFramed('paste.html');
    await page.enterFrame(null);
    await page.click('input');
    await page.press('7');
    await page.press('Control', 'a');
    await page.press('Control', 'c');
    await page.enterFrame(0);
    await page.click('#start');
    await page.printed('had 0');
    await page.press('Control', 'v');
    await page.printed('pasted');
    assert.equal(await page.evaluate('full.offsetWidth'), 0);

    await rig.openFramed('paste.html');
    await page.click('#start');
    await page.printed('had 7');
});

test('makes a pad a player on its first press, for good', async () => {
    rig.writeCart('pads.p8',
                  'printh"ready" function _update60() for p=0,2 do if (btnp(1,p)) printh("player "..p)\nend end');
    rig.cli('export', 'pads.p8', 'pads.html');
    await rig.open('pads.html');
    await page.click('#start');
    await page.printed('ready');
    /** @param {string} leans How far each pad's stick is to the right, or null if it is unplugged. */
    const plugIn = leans => page.evaluate(
        `navigator.getGamepads = () => ${leans}.map(x => x === null ? x : {axes: [x, 0], buttons: []}); 0`);
    await plugIn('[0, 0, 1]');
    await page.printed('player 0');
    await plugIn('[0, 1, 0]');
    await page.printed('player 1');
    await plugIn('[null, 0, null]');
    await page.waitFor('!pico8_buttons[0] && !pico8_buttons[1]');
    await plugIn('[null, 1, null]');
    await page.waitFor('pico8_buttons[0] || pico8_buttons[1]');
    assert.deepEqual(await page.evaluate('pico8_buttons.slice(0, 2)'), [ 0, 2 ]);
});

test('runs sixty ticks a second on any display', async () => {
    rig.writeCart('ticks.p8', 'function _update60() poke2(0x5f80,%0x5f80+1) end function _draw() end');
    await rig.openStepped('ticks.p8');
    let start = 0;
    for (const rate of [30, 50, 59.94, 60, 75, 144, 175, 185, 240, 250]) {
        const ticks = Number(await page.evaluate(`(() => {
            const count = () => pico8_gpio[0] + 256 * pico8_gpio[1] || 0, before = count();
            for (let frame = 1; frame <= ${rate} * 5; ++frame)
                nextFrame(${start} + frame * 1000 / ${rate});
            return count() - before;
        })()`));
        start += 5000;
        assert.ok(Math.abs(ticks - 300) <= 2, `${ticks} ticks in five seconds at ${rate} Hz`);
    }
});

test('says what a browser lacks, and shows its licences', async () => {
    for (const feature of ['WebAssembly', 'DecompressionStream', 'AudioContext']) {
        await rig.open('a.html');
        await page.evaluate(`delete window.${feature}`);
        await page.click('#start');
        assert.match(await page.text('[role=alert]:not([hidden])'), new RegExp(`has no ${feature}`));
    }
    await rig.open('a.html');
    await page.click('#about');
    assert.match(await page.text('#notices'), /Lua\.org, PUC-Rio/);
});

test('catches the errors of coroutines, even of endless recursion', async () => {
    rig.writeCart('deep.p8', `function resumes() assert(coresume(cocreate(resumes))) end
        t=setmetatable({},{__index=function(t,k) return t[k+1]+1 end})
        for f in all{function() nothing() end,resumes,function() return t[1] end} do printh(coresume(cocreate(f)) and "ended" or "stopped") end
        printh"alive"`);
    rig.cli('export', 'deep.p8', 'deep.html');
    await rig.open('deep.html');
    await page.click('#start');
    await page.printed('alive');
    assert.deepEqual(await page.lines(), [ 'stopped', 'stopped', 'stopped', 'alive' ]);
});

test('shows the same frames as the native console', async () => {
    const buttons = Array.from({length : 400}, (_, tick) => [0, 16, 2, 18, 34, 1][Math.floor(tick / 25) % 6]);
    rig.writeCart('corners.p8', `t={} for i=1,20 do t[{}]=i t["k"..i]=i end
        function _draw() cls() fillp(rnd(-1)) ovalfill(0,0,rnd(128),90,0x2c) pal(2,136,1)
        x=0 for k,v in pairs(t) do pset(x,100+v,7) x+=1 end
        ?stat(0).." "..stat(1).." "..sqrt(time())^1.5 .." "..atan2(rnd(),sin(time())),0,0,7
        end`);
    for (const cart of [join(import.meta.dirname, '../../../resources/examples/moonhop.p8'), 'corners.p8']) {
        const native = rig.nativeFrames(cart, buttons);
        assert.ok(new Set(native).size > 100);
        assert.deepEqual(await rig.webFrames(cart, buttons, '--no-minify'), native);
    }
});
