#pragma once

#include "assets/building/table_code.h"
#include "assets/packing/packing.h"
#include "assets/sources/artwork.h"

namespace assets {

using project::Asset;
using project::AssetKind;

/// What an asset is made from: a picture's file or its cart::pictureText(), a table's text, or the bytes of
/// soundBlockOf().
using AssetContent = std::shared_ptr<const std::string>;

/// The content of the asset's file, if it has those bytes. Throws cart::Error.
AssetContent contentOf(const Asset& asset, std::string bytes);

/// One asset, read and packed. It never changes.
struct PreparedAsset {
    Asset asset;
    AssetContent content;
    /// These two are for pictures and sound.
    std::shared_ptr<const cart::MemoryBlock> block{};
    PackedBlock packed{};
    cart::Bitmap picture{};
    /// Without its image and its remarks.
    Artwork artwork{};
    TableValues table{};
    /// About what the game does not get as its source has it.
    std::vector<cart::Message> remarks{};

    /// Throws cart::Error. An Aseprite file gives at most `mostFrames` frames.
    static PreparedAsset of(const Asset& asset, const AssetContent& content, size_t mostFrames = SIZE_MAX);
    BlockKind blockKind() const { return asset.kind == AssetKind::Sound ? BlockKind::Sound : BlockKind::Picture; }
};
using SharedAsset = std::shared_ptr<const PreparedAsset>;

} // namespace assets
