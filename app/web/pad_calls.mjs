// Puts a `nop` after each indirect call in a WebAssembly file, in place.
//
// WebKit's interpreter takes such a call to be at the next instruction. If that ends a `try`, what the call throws is
// not caught, and every Lua error would break the console.
import {readFileSync, writeFileSync} from 'node:fs';
import {argv} from 'node:process';

const CODE_SECTION = 10;
/** The linker leaves the call's type and table as five bytes each. The table, 0, can spare one, so nothing moves. */
const CALL = /\x11[\x80-\xff]{2}\x80\x80\0\x80\x80\x80\x80\0/g; // eslint-disable-line no-control-regex
const END_OF_TABLE_AND_NOP = [ 0, 1 ];

/** @param {Buffer} module */
function codeOf(module) {
    for (let at = 8; at < module.length;) {
        const section = module[at++];
        let size = 0;
        for (let shift = 0; shift === 0 || module[at - 1] & 0x80; shift += 7)
            size |= (module[at++] & 0x7f) << shift;
        if (section === CODE_SECTION)
            return module.subarray(at, at + size);
        at += size;
    }
    throw new Error('There is no code to pad.');
}

const module = readFileSync(argv[2]);
const code = codeOf(module);
const calls = [...code.toString('latin1').matchAll(CALL) ];
for (const {index, 0 : call} of calls)
    code.set(END_OF_TABLE_AND_NOP, index + call.length - END_OF_TABLE_AND_NOP.length);
if (calls.length === 0 || !WebAssembly.validate(module))
    throw new Error('The linker no longer writes indirect calls as this script expects.');
writeFileSync(argv[2], module);
