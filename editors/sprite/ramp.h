#pragma once

#include "cart/model/palette.h"

#include <span>

namespace sprite {

/// Colours from dark to light, along which pixels are shaded. With none, every colour has a darker and a lighter one.
using Ramp = std::vector<uint8_t>;

/// For each of the colours, which show as `shown`, the one a step along the ramp. `empty` is neither left nor reached.
std::vector<uint8_t> shadingOf(const Ramp& ramp, std::span<const uint8_t> shown, bool lightens, int empty);

/// Takes the colour out, or puts it in by its brightness.
Ramp toggled(Ramp ramp, uint8_t colour, std::span<const uint8_t> shown);

} // namespace sprite
