#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace cart {

enum class Format { P8, Png, Rom };

/// By the last extension, in any case: .p8, .png or .rom.
std::optional<Format> formatOf(const std::filesystem::path& path);

/// Whether it ends in .p8, .p8.png or .p8.rom, and so can be nothing but a cart.
bool isCartName(const std::filesystem::path& path);

/// What the name of the include that is generated from a cart's assets ends in.
constexpr std::string_view assetIncludeEnding = ".assets.lua";
bool isAssetInclude(std::string_view name);

} // namespace cart
