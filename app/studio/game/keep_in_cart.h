#pragma once

#include "studio/shell/parts.h"

namespace studio {

/// Game › Keep in Cart, which copies the art or sound in the running game's memory into its cart.
void addKeepInCart(const Parts& parts);

} // namespace studio
