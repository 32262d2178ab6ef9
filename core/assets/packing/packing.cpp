#include "assets/packing/packing.h"

#include "assets/packing/quick_packing.h"
#include "assets/packing/small_packing.h"

namespace assets {

using cart::MemoryBlock;

MemoryBlock blockOf(const cart::Bitmap& picture) {
    MemoryBlock block{(picture.width + 1) / 2, {}};
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; x += 2)
            block.bytes +=
                static_cast<char>(picture.at(x, y) | (x + 1 < picture.width ? picture.at(x + 1, y) << 4 : 0));
    return block;
}

MemoryBlock soundBlockOf(const cart::Data& data) {
    return {MemoryBlock::stride, {data.begin() + cart::layout::music, data.end()}};
}

PackedBlock pack(const MemoryBlock& block, Packing packing, BlockKind kind) {
    std::optional<PackedBlock> packed = packing == Packing::Small ? packSmall(block, kind) : std::nullopt;
    if (!packed && packing != Packing::None)
        packed = packQuick(block);
    if (!packed)
        packed = {Packing::None, block.bytes, 4 * static_cast<int>(block.bytes.size())};
    packed->width = block.width;
    packed->height = block.height();
    return std::move(*packed);
}

std::string_view decoderOf(Packing packing) {
    return packing == Packing::Small ? smallDecoder() : packing == Packing::Quick ? quickDecoder() : "";
}

std::string unpackingCode(const PackedBlock& packed, const std::string& bytes, const std::string& address) {
    using std::to_string;
    if (packed.packing != Packing::None)
        return (packed.packing == Packing::Small ? "unpack_small(" : "unpack_quick(") + bytes + ',' + address + ')';
    if (packed.width == MemoryBlock::stride)
        return "poke(" + address + ",ord(" + bytes + ",1," + to_string(packed.bytes.size()) + "))";
    const std::string width = to_string(packed.width);
    return "local s=" + bytes + " for y=0," + to_string(packed.height - 1) + " do poke(" + address + "+y*64,ord(s,y*" +
           width + "+1," + width + ")) end";
}

} // namespace assets
