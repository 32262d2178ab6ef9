#pragma once

#include "cart/compression/compress.h"
#include "cart/model/cart.h"

#include <functional>
#include <string>
#include <string_view>

/// The binary formats, which hold the cart's 32 KiB image. `file` names the file in the message of any cart::Error.
namespace cart {

using Packer = std::function<std::string(std::string_view p8scii)>;

Cart readRom(std::string_view bytes, const std::string& file);
std::string writeRom(const Cart& cart, const std::string& file, const Packer& pack = packCode);

/// The code alone, with no zeros after it, as PICO-8's `export -t` writes it. readRom() reads it.
/// `file` must be named as a ROM.
std::string writeTinyRom(const Cart& cart, const std::string& file);

Cart readPngCart(std::string_view bytes, const std::string& file);
/// The picture takes its label and title from `cover`, if there is one.
std::string writePngCart(const Cart& cart, const std::string& file, const Packer& pack = packCode,
                         const Cart* cover = nullptr);

/// PICO-8's `[cart]` text, of `save @clip` and `load @clip`.
std::string toCartText(const Cart& cart, const std::string& file);
/// Empty if `text` has no such tag.
std::optional<Cart> fromCartText(std::string_view text, const std::string& file);

} // namespace cart
