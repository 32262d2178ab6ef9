// The web player's size, and its frame rate on carts that use all of the console's CPU.
// It takes a browser's name, and measures Chromium without one.
import {statSync} from 'node:fs';

import {Rig} from '../../app/web/rig.mjs';

const SECONDS = 10;
const LOADS = {
    fields : 'for p in all(t) do p.x+=p.y end',
    calls : 'f(8)',
    pixels : 'for x=0,127 do pset(x,rnd(128),x) end',
    textures : 'for y=0,7 do tline(0,y,127,y,0,0) end sspr(0,0,8,8,0,0,32,32)',
};

const rig = await Rig.start(process.argv[2] ?? 'chromium');
const {page} = rig;
let holds = true;
rig.writeCart('empty.p8', '');
rig.cli('export', 'empty.p8', 'empty.html');
const kilobytes = statSync(rig.path('empty.html')).size / 1000;
console.log(`a page with an empty cart: ${kilobytes.toFixed(0)} KB`);
holds &&= kilobytes < 600;

for (const [name, work] of Object.entries(LOADS)) {
    rig.writeCart('load.p8', `t={} for i=1,50 do add(t,{x=i,y=1}) end memset(0,0x12,0x3000)
        function f(n) return n<2 and n or f(n-1)+f(n-2) end
        function _update60() repeat ${work} until stat(1)>.97 end`);
    rig.cli('export', 'load.p8', 'load.html');
    await rig.open('load.html');
    await page.click('#start');
    await page.waitFor('pico8_state.frame_number > 60');
    const shown = await page.evaluate(async (/** @type {number} */ seconds) => {
        const frames = new Set();
        for (const end = performance.now() + seconds * 1000; performance.now() < end;)
            frames.add(await new Promise(requestAnimationFrame).then(() => window.pico8_state?.frame_number));
        return frames.size / seconds;
    }, SECONDS);
    console.log(`${name}: ${shown.toFixed(1)} frames shown a second`);
    holds &&= shown > 59;
    await page.clear();
}
await rig.end();
process.exitCode = holds ? 0 : 1;
