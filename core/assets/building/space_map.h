#pragma once

#include "assets/building/asset_include.h"

namespace assets {

/// A stretch of a cart's data, and what takes it.
struct DataUse {
    enum class Kind { Sprites, SpritesOrMap, Map, Flags, Music, Sfx, Asset, Reserved, Free };

    Kind kind = Kind::Free;
    int address = 0, size = 0;
    /// Of an asset.
    std::string name{};
};

/// Every byte, in order. Art is told from blank by rows of 64 bytes, and sound by SFX and by pattern. What is blank but
/// `inUse` is Reserved. `include` may be null.
std::vector<DataUse> usesOfData(const cart::Data& data, const DataAddresses& inUse, const AssetInclude* include);

} // namespace assets
