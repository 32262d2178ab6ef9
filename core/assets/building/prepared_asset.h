#pragma once

#include "assets/building/table_code.h"
#include "assets/building/world_code.h"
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
    /// These two are for a world, which has no `content`.
    std::shared_ptr<const World> world{};
    std::shared_ptr<const PackedWorld> packedWorld{};
    /// About what the game does not get as its source has it.
    std::vector<cart::Message> remarks{};

    /// Throws cart::Error. An Aseprite file gives at most `mostFrames` frames.
    static PreparedAsset of(const Asset& asset, const AssetContent& content, size_t mostFrames = SIZE_MAX);
    /// `before` may be null.
    static PreparedAsset of(const Asset& asset, const std::shared_ptr<const World>& world, const PreparedAsset* before);
    BlockKind blockKind() const { return asset.kind == AssetKind::Sound ? BlockKind::Sound : BlockKind::Picture; }
};
using SharedAsset = std::shared_ptr<const PreparedAsset>;

/// Two of the remarks.
cart::Message tooSlowForSmall(const std::string& file);
cart::Message leftOutOfGame(const cart::Message& what);

} // namespace assets
