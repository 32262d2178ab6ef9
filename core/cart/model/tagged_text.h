#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// PICO-8's clipboard text: hex digits between tags such as `[gfx]` and `[/gfx]`.
namespace cart {

std::string taggedText(std::span<const uint8_t> digits, const std::string& tag);

/// Empty if `text` has no such tag. Blanks are skipped, since forums and mail break long lines. Throws cart::Error if
/// what follows the tag is damaged.
std::optional<std::vector<uint8_t>> taggedDigits(std::string_view text, const std::string& tag);

} // namespace cart
