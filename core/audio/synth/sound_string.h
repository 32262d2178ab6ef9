#pragma once

#include "cart/model/layout.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace audio {

/// What follows `\a` in a printed string.
struct SoundString {
    /// Empty if any idle sfx will do.
    std::optional<int> index;
    /// The sfx as it lies in memory; empty if the string only names one to play.
    std::optional<std::array<uint8_t, cart::layout::sfxSize>> record;
};

/// Reads up to the first space.
SoundString parseSoundString(std::string_view p8scii);

} // namespace audio
