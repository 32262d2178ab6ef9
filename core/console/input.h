#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace console {

enum Button : uint8_t { Left = 1, Right = 2, Up = 4, Down = 8, ButtonO = 16, ButtonX = 32, Pause = 64 };

constexpr int playerCount = 8;

struct Mouse {
    /// In screen pixels; may be off the screen.
    int x = 0, y = 0;
    /// 1 left, 2 right, 4 middle.
    int buttons = 0;
    /// Notches since the last tick, positive away from the user.
    int wheel = 0;
    /// Desktop pixels moved since the last tick, while the pointer is locked.
    int movedX = 0, movedY = 0;

    bool operator==(const Mouse&) const = default;
};

struct DroppedImage {
    int width = 0, height = 0;
    /// 0xRRGGBB, row by row.
    std::vector<uint32_t> pixels;

    bool operator==(const DroppedImage&) const = default;
};

/// What the player did during one tick.
struct Input {
    /// The Buttons that each player holds.
    std::array<uint8_t, playerCount> buttons{};
    Mouse mouse;
    /// Keys held, by SDL scancode (USB usage id).
    std::bitset<256> keys;
    /// P8SCII typed since the last tick, with \b, \t and \r for Backspace, Tab and Enter; see also typing.h.
    std::string typed;
    /// The clipboard as UTF-8, in the tick when the player pressed Ctrl+V.
    std::optional<std::string> pasted;
    std::optional<std::string> droppedFile;
    std::optional<DroppedImage> droppedImage;

    bool operator==(const Input&) const = default;
};

} // namespace console
