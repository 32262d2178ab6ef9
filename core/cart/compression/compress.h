#pragma once

#include "cart/model/layout.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The code region of a cart image. All code here is P8SCII.
namespace cart {

constexpr int codeRegionSize = layout::imageSize - layout::dataSize;
/// The header has 16 bits for the length.
constexpr int maxCodeLength = 0xffff;

/// What PICO-8's own compressor makes of the code, in bytes, header included. Takes code of any length.
int compressedSize(std::string_view p8scii);

/// How many of those bits each character accounts for. The characters of a repeat share its cost.
std::vector<double> bitsByCharacter(std::string_view p8scii);

/// The bytes that PICO-8 stores for at most maxCodeLength characters: compressed, or plain if that is shorter. They
/// may be more than the region holds.
std::string packCode(std::string_view p8scii);

/// As packCode(), but it searches for the shortest way to write the code, which takes several times as long.
std::string packCodeTightly(std::string_view p8scii);

/// Reads either compression, or plain text. Empty if the region is damaged.
std::optional<std::string> unpackCode(std::string_view region);

} // namespace cart
