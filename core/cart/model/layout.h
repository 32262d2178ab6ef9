#pragma once

/// Where a cart's data lies, in its image and in the console's memory alike.
namespace cart::layout {

constexpr int sheet = 0x0000;
/// Sprites 128-255, which are also map rows 32-63.
constexpr int sharedMap = 0x1000;
constexpr int map = 0x2000;
constexpr int flags = 0x3000;
constexpr int music = 0x3100;
constexpr int sfx = 0x3200;
/// Everything below this address is data; in a cart image, the code starts here.
constexpr int dataSize = 0x4300;
constexpr int imageSize = 0x8000;

constexpr int patternCount = 64;
constexpr int patternSize = 4;
constexpr int sfxCount = 64;
constexpr int sfxSize = 68;

/// The width and height of the screen, the sprite sheet and the label.
constexpr int side = 128;

} // namespace cart::layout
