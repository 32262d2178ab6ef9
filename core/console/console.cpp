#include "console/console.h"

#include "cart/model/palette.h"
#include "console/random.h"

#include <algorithm>

namespace console {
namespace {

constexpr std::array<uint8_t, 16> defaultSecondary = {0x00, 0x01, 0x12, 0x13, 0x24, 0x15, 0xd6, 0x67,
                                                      0x48, 0x49, 0x9a, 0x3b, 0xdc, 0x5d, 0x8e, 0xef};

/// Where PICO-8's start-up text leaves the cursor.
constexpr int bootCursorY = 48;

} // namespace

void Console::boot(const cart::Data& data, cart::fixed::Raw seed) {
    *this = {};
    memory.setCursor(reg::cursorY, bootCursorY);
    restart(data);
    seedRandom(memory, seed);
}

void Console::restart(const cart::Data& data) {
    std::ranges::copy(data, memory.bytes.begin());
    const uint8_t keepRam = memory.bytes[reg::keepRam];
    reset();
    memory.bytes[reg::keepRam] = keepRam;
    memory.setCursor(reg::lineStart, 0);
    memory.setCursor(reg::cursorX, 0);
    tlinePrecision = defaultTlinePrecision;
}

void Console::reset() {
    auto& bytes = memory.bytes;
    const auto seed = static_cast<cart::fixed::Raw>(nextRandom(memory));
    std::fill(&bytes[reg::cameraX], &bytes[reg::end], 0);
    resetDrawPalette();
    resetDisplayPalette();
    resetSecondaryPalette();
    memory.store(reg::clip, std::array<uint8_t, 4>{0, 0, cart::layout::side, cart::layout::side});
    bytes[reg::pen] = 6;
    bytes[reg::screenPage] = reg::screen >> 8;
    bytes[reg::mapPage] = cart::layout::map >> 8;
    bytes[reg::mapWidth] = 128;
    bytes[reg::bitplanes] = 0xff;
    seedRandom(memory, seed);
}

void Console::resetDrawPalette() {
    memory.store(reg::drawPalette, cart::plainColours);
    memory.bytes[reg::drawPalette] = 0x10;
}

void Console::resetDisplayPalette() {
    memory.store(reg::displayPalette, cart::plainColours);
}

void Console::resetSecondaryPalette() {
    memory.store(reg::secondaryPalette, defaultSecondary);
}

} // namespace console
