#pragma once

#include "cart/cart.h"
#include "console/console.h"

namespace console {

/// Makes the picture that the screen memory shows, through the display palette, the extra-colour modes and the
/// screen mode.
void present(const Console& console, cart::Picture& picture);

} // namespace console
