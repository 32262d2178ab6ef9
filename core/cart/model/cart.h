#pragma once

#include "cart/model/layout.h"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace cart {

using Data = std::array<uint8_t, layout::dataSize>;

/// One byte a pixel, row by row: colours 0-15, and the hidden 128-143 as 16-31.
using Picture = std::array<uint8_t, layout::side * layout::side>;

/// The format number that PICO-8 0.2.7 writes.
constexpr int currentVersion = 43;

/// What the studio keeps with a cart, such as the names of flags: words, each with a line of printable ASCII. In a .p8
/// they are a section that PICO-8 keeps and ignores.
using Notes = std::map<std::string, std::string>;

struct P8Origin;

/// What a new cart holds. Its sounds and patterns are not all zeros.
Data blankData();

/// Changes the bytes of `data` in which `after` differs from `before`.
void applyDifference(Data& data, const Data& before, const Data& after);

struct Cart {
    Data data = blankData();
    /// UTF-8, spelled as in the .p8 file, with LF line ends. `-->8` and `#include` lines are part of it.
    std::string code;
    std::optional<Picture> label;
    Notes notes;
    int version = currentVersion;
    /// The .p8 text that this cart was read from, if any, so that saving keeps whatever was not changed.
    std::shared_ptr<const P8Origin> origin;
};

} // namespace cart
