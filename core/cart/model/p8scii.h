#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// P8SCII is PICO-8's character set, one byte a character. Files and the clipboard spell it with Unicode stand-ins.
namespace cart {

/// One character as a user sees it.
struct Character {
    /// In bytes of UTF-8.
    size_t length = 0;
    /// Empty for a Unicode character that P8SCII lacks, which loads as its separate bytes.
    std::optional<uint8_t> code;
};

/// A byte that is not UTF-8 stands for itself, as in old carts. Glyphs count with or without U+FE0F after them, and
/// the italic letters of PICO-8's clipboard are A-Z. Empty text gives a length of 0.
Character firstCharacter(std::string_view utf8);

std::string_view spelling(uint8_t code);

std::string toP8scii(std::string_view utf8);
std::string toUtf8(std::string_view p8scii);
/// As PICO-8 copies it: A-Z are italic letters, since it pastes plain capitals as ordinary letters.
std::string toClipboardText(std::string_view utf8);

} // namespace cart
