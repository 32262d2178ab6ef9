pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
printh("stored "..@0x2000)
poke(0x2000,42)
cstore(0x2000,0x2000,1)
