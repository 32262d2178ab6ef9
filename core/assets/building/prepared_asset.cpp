#include "assets/building/prepared_asset.h"

#include "assets/building/cart_memory.h"
#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/pictures/picture_text.h"

#include <algorithm>
#include <utility>

namespace assets {
namespace {

using cart::Message;

void readPicture(PreparedAsset& prepared, size_t mostFrames) {
    if (std::optional<cart::Bitmap> colours = cart::bitmapOfText(*prepared.content)) {
        prepared.picture = std::move(*colours);
        return;
    }
    const std::string& file = prepared.asset.path;
    prepared.artwork = readArtwork(*prepared.content, file, mostFrames);
    const cart::Image image = std::exchange(prepared.artwork.image, {});
    prepared.remarks = std::exchange(prepared.artwork.remarks, {});
    cart::requireScreenSize(image, file);
    const cart::Fitting fitting;
    prepared.picture = fitting.alone(image);
    const auto strange = std::ranges::count_if(image.pixels, [&](cart::Rgba pixel) {
        return pixel.alpha >= 0x80 && std::ranges::count(fitting.colours, pixel.rgb()) == 0;
    });
    if (strange > 0)
        prepared.remarks.push_back(
            Message::tr("%1: pixels that have none of the 16 colours, and get the nearest: %2").arg(file).arg(strange));
}

} // namespace

Message tooSlowForSmall(const std::string& file) {
    return Message::tr("%1: the small decoder would take over two seconds for it, so the quick one is used").arg(file);
}

Message leftOutOfGame(const Message& what) {
    return Message::tr("Left out of the game: %1").arg(what);
}

AssetContent contentOf(const Asset& asset, std::string bytes) {
    if (asset.kind == AssetKind::Table) {
        bytes = cart::textIn(bytes, asset.path);
    } else if (asset.kind == AssetKind::Sound) {
        cart::Cart bank = cart::decode(bytes, asset.path);
        takeStoredData(bank);
        bytes = soundBlockOf(bank.data).bytes;
    }
    return std::make_shared<const std::string>(std::move(bytes));
}

PreparedAsset PreparedAsset::of(const Asset& asset, const AssetContent& content, size_t mostFrames) {
    PreparedAsset prepared{asset, content};
    if (asset.kind == AssetKind::Table) {
        const CsvTable table = CsvTable::read(*content, asset.path, asset.columns);
        prepared.table = TableValues::of(table);
        if (const std::optional<Message> remark = table.remarkOnGlyphs())
            prepared.remarks.push_back(*remark);
        return prepared;
    }
    if (asset.kind == AssetKind::Picture)
        readPicture(prepared, mostFrames);
    prepared.block = std::make_shared<const cart::MemoryBlock>(
        asset.kind == AssetKind::Picture ? blockOf(prepared.picture)
                                         : cart::MemoryBlock{cart::MemoryBlock::stride, *content});
    prepared.packed = pack(*prepared.block, asset.packing, prepared.blockKind());
    if (prepared.packed.packing != asset.packing)
        prepared.remarks.push_back(tooSlowForSmall(asset.path));
    return prepared;
}

PreparedAsset PreparedAsset::of(const Asset& asset, const std::shared_ptr<const World>& world,
                                const PreparedAsset* before) {
    PreparedAsset prepared{asset, nullptr};
    prepared.world = world;
    prepared.packedWorld =
        std::make_shared<const PackedWorld>(*world, asset, before ? before->packedWorld.get() : nullptr);
    if (asset.packing == Packing::Small && prepared.packedWorld->tiles().packing != asset.packing)
        prepared.remarks.push_back(tooSlowForSmall(asset.path));
    std::ranges::transform(prepared.packedWorld->leftOut(), std::back_inserter(prepared.remarks), leftOutOfGame);
    return prepared;
}

} // namespace assets
