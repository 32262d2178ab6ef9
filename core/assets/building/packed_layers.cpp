#include "assets/building/packed_layers.h"

#include "assets/packing/tile_packing.h"
#include "cart/model/error.h"

namespace assets {

PackedLayers PackedLayers::of(const std::vector<Cells>& layers, Packing packing, const PackedLayers& before) {
    PackedLayers packed;
    if (packing == Packing::Small && packed.add(layers, before))
        return packed;
    packed = {};
    packed.packing = Packing::Quick;
    packed.add(layers, before);
    return packed;
}

bool PackedLayers::add(const std::vector<Cells>& layers, const PackedLayers& before) {
    for (const auto& [cells, width] : layers) {
        const auto [entry, isNew] = m_known.try_emplace({width, std::string(cells)});
        Part& part = entry->second;
        if (isNew) {
            const auto old = before.m_known.find(entry->first);
            std::optional<PackedBlock> block;
            if (old != before.m_known.end() && before.packing == packing)
                block = {packing, before.bytes.substr(old->second.first - 1, old->second.ownBytes()),
                         old->second.cycles};
            else
                block = packing == Packing::Small ? packTiles(cells, width) : packTilesQuickly(cells);
            if (!block)
                return false;
            part = {static_cast<int>(bytes.size()) + 1, static_cast<int>(bytes.size() + block->bytes.size()),
                    block->cycles};
            bytes += block->bytes;
        }
        parts.emplace_back(part).isShared = !isNew;
    }
    return true;
}

std::string_view PackedLayers::decoder() const {
    return parts.empty() ? "" : packing == Packing::Small ? tileDecoder() : decoderOf(packing);
}

void PackedLayers::checkSize(const std::string& file) const {
    // A string can be no longer, and neither can a cart.
    constexpr size_t mostBytes = 32767;
    if (bytes.size() > mostBytes)
        throw cart::Error(cart::Message::tr("%1: its tiles pack to %2 bytes, which is %3 more than a whole cart holds. "
                                            "Share the levels out among several carts")
                              .arg(file)
                              .arg(bytes.size())
                              .arg(bytes.size() - mostBytes),
                          cart::Error::Kind::TooLarge);
}

} // namespace assets
