<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-pico8-cart">
    <comment>PICO-8 cart</comment>
    <sub-class-of type="text/plain"/>
    <icon name="cartwright"/>
    <glob pattern="*.p8"/>
    <magic><match type="string" offset="0:3" value="pico-8 cartridge"/></magic>
  </mime-type>
  <mime-type type="image/x-pico8-cart">
    <comment>PICO-8 picture cart</comment>
    <sub-class-of type="image/png"/>
    <glob pattern="*.p8.png"/>
  </mime-type>
  <mime-type type="application/x-pico8-rom">
    <comment>PICO-8 binary cart</comment>
    <icon name="cartwright"/>
    <glob pattern="*.p8.rom"/>
  </mime-type>
</mime-info>
