#pragma once

#include "cart/model/cart.h"
#include "cart/pictures/png.h"

/// What a .p8.png looks like. The low two bits of every channel are left for the cart's bytes.
namespace cart::cartridge {

constexpr int width = 160;
constexpr int height = 205;

/// With the cart's label, and as its title the comments on the first two lines of its code.
Image draw(const Cart& cart);

/// Empty if the place for the label holds none.
std::optional<Picture> findLabel(const Image& image);

} // namespace cart::cartridge
