import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {after, test} from 'node:test';

import {printed, Rig} from './rig.mjs';

const rig = await Rig.start();
after(() => rig.end());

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
    await page.keyboard.press('ArrowDown', {delay : 100});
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
        let pico8_gpio = new Array(128), pico8_buttons = [0, 1], pico8_state = [], pico8_mouse = [9, 0, 0];
        var Module = {canvas: document.getElementById('game')};
        function on_module_load() { pico8_gpio[0] = 21; }
        document.body.append(Object.assign(document.createElement('script'), {src: '##js_file##'}));
        </script>`);
    rig.cli('export', 'pins.p8', 'pins.html', '--plate', 'plate.html');
    const {page, lines} = await rig.open('pins.html');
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
    const pitch = await page.waitForFunction(`(() => {
        const levels = new Float32Array(4096).fill(-100);
        window.ear?.getFloatFrequencyData(levels);
        const loudest = Math.max(...levels);
        return loudest > -35 && levels.indexOf(loudest) * ear.context.sampleRate / 8192;
    })()`);
    assert.ok(Math.abs(Number(await pitch.jsonValue()) - 440) < 12);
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
