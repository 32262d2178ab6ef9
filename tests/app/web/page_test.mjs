import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {after, afterEach, test} from 'node:test';

import {printed, Rig} from './rig.mjs';

const rig = await Rig.start();
after(() => rig.end());
afterEach(() => rig.closePages());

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
    const {page, lines} = await rig.open('a.html');
    assert.equal(await page.title(), '<b>hop</b>');
    assert.equal(await page.locator('b').count(), 0);
    await page.mouse.click(3, 3);
    await printed(lines, 'best 0');
    await page.keyboard.press('x');
    await printed(lines, 'button 5');
    assert.deepEqual(lines, [ 'best 0', 'button 5' ]);

    await page.reload();
    await page.evaluate(() => document.body.click());
    await printed(lines, 'best 7');
    await page.keyboard.press('ArrowDown');
    await printed(lines, 'second hello');
    await page.waitForFunction('pico8_state.frame_number > 5');
    assert.match(lines.at(-1) ?? '', /^error in b\.p8\nline 1:\d+\n/);
});

test('has the pause menu, mute and full screen', async () => {
    const {page, lines} = await rig.open('a.html');
    await page.click('#start');
    await printed(lines, 'best 0');
    await page.click('#pause');
    await page.waitForFunction('pico8_state.is_paused');
    await page.keyboard.press('ArrowDown');
    await page.waitForFunction(`pico8_state.frame_number > ${await page.evaluate('pico8_state.frame_number')} + 4`);
    await page.keyboard.press('z');
    await printed(lines, 'cheated');
    await page.waitForFunction('!pico8_state.is_paused');
    await page.click('#sound');
    await page.waitForFunction('pico8_state.sound_volume === 0');
    await page.click('#full');
    await page.waitForFunction('document.fullscreenElement');
});

test('plays by touch and by gamepad, from a zip', async () => {
    rig.cli('export', 'a.p8', 'a.zip');
    execFileSync('unzip', [ '-q', rig.path('a.zip'), '-d', rig.path('site') ]);
    const {page, lines} =
        await rig.open('site/index.html', {hasTouch : true, isMobile : true, viewport : {width : 390, height : 700}});
    await page.tap('#start');
    await printed(lines, 'best 0');
    await page.tap('#o');
    await printed(lines, 'button 4');
    await page.tap('[data-lit="1"]', {force : true});
    await printed(lines, 'button 0');
    await page.evaluate('navigator.getGamepads = () => [null, {axes: [1, 0], buttons: []}]; 0');
    await printed(lines, 'button 1');
    assert.deepEqual(lines, [ 'best 0', 'button 4', 'button 0', 'button 1' ]);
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
    const {page, lines} = await rig.open('pins.html');
    await page.waitForFunction('pico8_state.frame_number > 0');
    await page.evaluate('pico8_buttons[1] = 1');
    await page.waitForFunction('pico8_gpio.slice(0, 4).join() === "21,42,1,9"');
    await page.evaluate('pico8_gpio = [4]; 0');
    await page.waitForFunction('pico8_gpio[1] === 8');
    await page.evaluate('Module.pico8SetPaused(1)');
    await page.waitForFunction('pico8_state.is_paused === 1');
    assert.equal(await page.evaluate('document.images[0].naturalWidth + Module.canvas.width'), 256);
    assert.deepEqual(lines.filter(line => !line.includes('AudioContext')), []);
});

test('sounds at the right pitch', async () => {
    rig.writeCart('tone.p8', 'poke2(0x3200,33+7*512) poke(0x3241,16,0,1) sfx(0)');
    rig.cli('export', 'tone.p8', 'tone.html');
    const {page} = await rig.open('tone.html');
    await page.evaluate(`const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function(to) {
            connect.call(this, window.ear = new AnalyserNode(this.context, {fftSize: 8192}));
            return connect.call(this, to);
        }; 0`);
    await page.click('#start');
    // The note's onset, and the gaps of a busy machine, spoil some cycles but not the commonest.
    await page.evaluate('window.cycles = []');
    const pitch = await page.waitForFunction(`(() => {
        const wave = new Float32Array(8192);
        window.ear?.getFloatTimeDomainData(wave);
        const rises = [...wave.keys()].filter(at => wave[at - 1] < 0 && wave[at] >= 0);
        cycles.push(...rises.slice(1).map((at, index) => at - rises[index]));
        return cycles.length > 1000 && ear.context.sampleRate / cycles.sort((a, b) => a - b)[cycles.length >> 1];
    })()`);
    assert.ok(Math.abs(Number(await pitch.jsonValue()) - 440) < 6);
});

test('gives a keyboard cart Esc, Ctrl with a letter, and what AltGr types', async () => {
    rig.writeCart('keys.p8', `poke(0x5f2d,1)
        function _update() while (stat(30)) printh(ord(stat(31)))
        if (not said) said=true printh"ready"
        end`);
    rig.cli('export', 'keys.p8', 'keys.html');
    const {page, lines} = await rig.open('keys.html');
    await page.click('#start');
    await printed(lines, 'ready');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+z');
    await page.dispatchEvent('body', 'keydown', {key : '@', code : 'KeyQ', ctrlKey : true, altKey : true});
    await printed(lines, '64');
    assert.deepEqual(lines, [ 'ready', '27', '217', '64' ]);
});

test('copies, and knows its host, in a frame from another site', async () => {
    rig.writeCart('clip.p8',
                  'printh(stat(102)) function _update() if (btnp(5)) printh("word","@clip") printh"asked"\nend');
    rig.cli('export', 'clip.p8', 'clip.html');
    const {page, lines} = await rig.openFramed('clip.html', 'games.test');
    await page.frameLocator('iframe').locator('#start').click();
    await printed(lines, 'games.test');
    await page.keyboard.press('x');
    await printed(lines, 'asked');
    await page.keyboard.press('z');
    await page.click('input');
    await page.keyboard.press('Control+v');
    assert.equal(await page.inputValue('input'), 'word');
});

test('makes a pad a player on its first press, for good', async () => {
    rig.writeCart('pads.p8',
                  'printh"ready" function _update60() for p=0,2 do if (btnp(1,p)) printh("player "..p)\nend end');
    rig.cli('export', 'pads.p8', 'pads.html');
    const {page, lines} = await rig.open('pads.html');
    await page.click('#start');
    await printed(lines, 'ready');
    /** @param {string} leans How far each pad's stick is to the right, or null if it is unplugged. */
    const plugIn = leans => page.evaluate(
        `navigator.getGamepads = () => ${leans}.map(x => x === null ? x : {axes: [x, 0], buttons: []}); 0`);
    await plugIn('[0, 0, 1]');
    await printed(lines, 'player 0');
    await plugIn('[0, 1, 0]');
    await printed(lines, 'player 1');
    await plugIn('[null, 0, null]');
    await page.waitForFunction('!pico8_buttons[0] && !pico8_buttons[1]');
    await plugIn('[null, 1, null]');
    await page.waitForFunction('pico8_buttons[0] || pico8_buttons[1]');
    assert.deepEqual(await page.evaluate('pico8_buttons.slice(0, 2)'), [ 0, 2 ]);
});

test('runs sixty ticks a second on any display', async () => {
    rig.writeCart('ticks.p8', 'function _update60() poke2(0x5f80,%0x5f80+1) end function _draw() end');
    const page = await rig.openStepped('ticks.p8');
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
        const {page} = await rig.open('a.html');
        await page.evaluate(`delete window.${feature}`);
        await page.click('#start');
        assert.match(await page.getByRole('alert').innerText(), new RegExp(`has no ${feature}`));
    }
    const {page} = await rig.open('a.html');
    await page.click('#about');
    assert.match(await page.innerText('#notices'), /Lua\.org, PUC-Rio/);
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
