#pragma once

#include "cart/model/cart.h"
#include "cart/model/format.h"
#include "cart/model/message.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Carts in files. What cannot be read or written throws cart::Error.
namespace cart {

Cart load(const std::filesystem::path& path);

/// What `#include` takes from the bytes of a file: the code of a cart, or else all of its text. A text file is a cart
/// if it starts like one, since authors keep bare code in .p8 files, and carts in .lua files.
std::string codeIn(std::string_view bytes, const std::filesystem::path& path);
/// A new cart of a text file: all of it if it is a cart, and else a blank one with that code.
Cart cartOfCode(std::string_view bytes, const std::filesystem::path& path);

/// Those bytes with other code in them. Line ends stay, and so does the rest of a cart. With no bytes, a file that is
/// named like a cart becomes one.
std::string withCode(std::string_view bytes, const std::filesystem::path& path, const std::string& code);

/// How many lines come before the code in the .p8 file that the cart was read from; 0 if there is no such file.
int linesBeforeCode(const Cart& cart);

/// Why PICO-8 0.2.7 might make something else of the file that the cart was read from.
std::vector<Message> warningsAbout(const Cart& cart);

/// Atomic. A .p8 keeps all of Cart::origin that was not changed. The code is written as it is: for the other formats
/// the caller expands the includes first.
void save(const Cart& cart, const std::filesystem::path& path);

/// As load() and save(), on bytes. The path only picks the format and names the file in messages.
Cart decode(std::string_view bytes, const std::filesystem::path& path);
std::string encode(const Cart& cart, const std::filesystem::path& path);

} // namespace cart
