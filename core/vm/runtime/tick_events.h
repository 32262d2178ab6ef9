#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace vm {

/// Where in a level play has moved to.
struct LevelStep {
    /// Its keyOf().
    uint32_t level = 0;
    /// In pixels: the middle of the player, or else of the screen.
    int16_t x = 0, y = 0;
    bool isPlayer = false;

    /// Never 0.
    static uint32_t keyOf(const std::string& world, const std::string& level) {
        return static_cast<uint32_t>(std::hash<std::string>()(world + '/' + level)) | 1;
    }
    auto operator<=>(const LevelStep&) const = default;
};

/// What a timeline marks of one tick.
struct TickEvents {
    /// The last that were started.
    std::optional<int> sfx, music;
    /// A cart is about to start: another one, or the same again.
    bool hasLoaded = false;
    std::optional<LevelStep> step;
};

} // namespace vm
