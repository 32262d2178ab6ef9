#pragma once

#include <string>
#include <string_view>

/// What keys give a cart that reads them with stat(31). All of it is P8SCII.
namespace console {

constexpr char typedEscape = 27;

/// `letter` is 0 for A. Shift gives a glyph.
constexpr char typedWithShift(int letter) {
    return static_cast<char>(128 + letter);
}

constexpr char typedWithCtrl(int letter) {
    return static_cast<char>(192 + letter);
}

/// Of text from the keyboard, as UTF-8. A capital is taken for Shift and its letter. What P8SCII lacks is left out.
std::string typedAsText(std::string_view text);

} // namespace console
