#pragma once

#include "assets/worlds/world.h"
#include "cart/model/cart.h"
#include "cart/model/live_assets.h"

#include <filesystem>

/// Worlds on disk.
namespace assets {

/// For the files that a cart in that folder may read. It reads each once.
TextReader diskReader(const std::filesystem::path& folder);

/// Those of a cart's notes, for its game. One that cannot be read is left out.
cart::LiveAssets liveWorldsOnDisk(const std::filesystem::path& folder, const cart::Notes& notes);

/// The copy of the cart's sheet that Tiled shows a world with: its file, and the bytes that it should get. Empty if it
/// has those already, the world has no use for it, or another program has saved it.
std::optional<std::pair<std::filesystem::path, std::string>>
sheetPictureFor(const World& world, const std::filesystem::path& folder, const cart::Data& data);

} // namespace assets
