#pragma once

#include "cart/model/cart.h"
#include "console/console.h"

namespace console {

/// Makes the picture that the screen memory shows, through the display palette, the extra-colour modes and the
/// screen mode.
void present(const Console& console, cart::Picture& picture);

/// What each colour of a sprite appears as, through the draw palette and the display palette.
std::array<uint8_t, 16> spritePalette(const Memory& memory);

/// The same through the display palette alone.
std::array<uint8_t, 16> screenPalette(const Memory& memory);

} // namespace console
