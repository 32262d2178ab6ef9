#pragma once

/// Addresses above the cart's data (cart/model/layout.h has those below). The registers are the real state: a poke acts
/// like the matching call.
namespace console::reg {

constexpr int customFont = 0x5600;
constexpr int cartData = 0x5e00;
constexpr int cartDataSize = 0x100;

/// The first register, and the end of those that reset() restores.
constexpr int first = 0x5f00;
constexpr int end = 0x5f80;

/// Bits 0-3 are the colour; any other bit makes it transparent in sprites.
constexpr int drawPalette = 0x5f00;
constexpr int displayPalette = 0x5f10;
/// Left, top, right, bottom; the last two are exclusive.
constexpr int clip = 0x5f20;
constexpr int lineStart = 0x5f24;
constexpr int pen = 0x5f25;
constexpr int cursorX = 0x5f26;
constexpr int cursorY = 0x5f27;
constexpr int cameraX = 0x5f28;
constexpr int cameraY = 0x5f2a;
constexpr int screenMode = 0x5f2c;
constexpr int devkit = 0x5f2d;
constexpr int keepState = 0x5f2e;
constexpr int audioPause = 0x5f2f;
constexpr int swallowPause = 0x5f30;
constexpr int pattern = 0x5f31;
constexpr int patternFlags = 0x5f33;
constexpr int colourFlags = 0x5f34;
constexpr int lineEndInvalid = 0x5f35;
constexpr int features = 0x5f36;
constexpr int keepRam = 0x5f37;
constexpr int tlineWidth = 0x5f38;
constexpr int tlineHeight = 0x5f39;
constexpr int tlineOffsetX = 0x5f3a;
constexpr int tlineOffsetY = 0x5f3b;
constexpr int lineEndX = 0x5f3c;
constexpr int lineEndY = 0x5f3e;
constexpr int audioEffects = 0x5f40;
constexpr int randomHigh = 0x5f44;
constexpr int randomLow = 0x5f48;
/// One byte for each player.
constexpr int buttons = 0x5f4c;
constexpr int sheetPage = 0x5f54;
constexpr int screenPage = 0x5f55;
constexpr int mapPage = 0x5f56;
constexpr int mapWidth = 0x5f57;
constexpr int textDefaults = 0x5f58;
constexpr int textCell = 0x5f59;
constexpr int textWideAndTab = 0x5f5a;
constexpr int textOffset = 0x5f5b;
/// With feature::outsideValues, the last three text registers are what sget, mget and pget give out of range.
constexpr int outsideSheet = 0x5f59;
constexpr int outsideMap = 0x5f5a;
constexpr int outsideScreen = 0x5f5b;
constexpr int repeatDelay = 0x5f5c;
constexpr int repeatInterval = 0x5f5d;
/// Low nibble the write mask, high nibble the read mask.
constexpr int bitplanes = 0x5f5e;
constexpr int extraColours = 0x5f5f;
constexpr int secondaryPalette = 0x5f60;
constexpr int scanlines = 0x5f70;

constexpr int gpio = 0x5f80;
constexpr int gpioSize = 0x80;
constexpr int screen = 0x6000;
/// The bytes of a screen or a sprite sheet, and of one of their rows.
constexpr int pageSize = 0x2000;
constexpr int rowSize = 64;

/// Bits of `devkit`.
namespace mouse {
constexpr int enabled = 0x1, pressesButtons = 0x2, locked = 0x4;
} // namespace mouse

/// Bits of `patternFlags`.
namespace fill {
constexpr int transparent = 0x1, sprites = 0x2, global = 0x4;
} // namespace fill

/// Bits of `colourFlags`.
namespace colour {
constexpr int carriesPattern = 0x1, mayInvert = 0x2;
} // namespace colour

/// Bits of `features`.
namespace feature {
constexpr int multiDisplay = 0x01, evenCircles = 0x02, noFinalNewline = 0x04, drawTileZero = 0x08;
constexpr int outsideValues = 0x10, noPcmFilter = 0x20, noScroll = 0x40, wrapText = 0x80;
} // namespace feature

} // namespace console::reg
