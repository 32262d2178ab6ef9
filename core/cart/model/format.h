#pragma once

#include <filesystem>
#include <optional>

namespace cart {

enum class Format { P8, Png, Rom };

/// By the last extension, in any case: .p8, .png or .rom.
std::optional<Format> formatOf(const std::filesystem::path& path);

/// Whether it ends in .p8, .p8.png or .p8.rom, and so can be nothing but a cart.
bool isCartName(const std::filesystem::path& path);

} // namespace cart
