#include "assets/building/space_map.h"

#include <algorithm>

namespace assets {
namespace {

/// For each byte: what kind of thing takes it, and the name of the asset if one does.
using ByteUses = std::vector<std::pair<DataUse::Kind, const std::string*>>;

ByteUses usesWithoutAssets(const cart::Data& data, const DataAddresses& inUse) {
    using namespace cart::layout;
    using Kind = DataUse::Kind;
    struct Part {
        Kind kind;
        int address, end, step;
    };
    ByteUses bytes(dataSize);
    const cart::Data blank = cart::blankData();
    for (const Part& part : {Part{Kind::Sprites, sheet, sharedMap, 64}, Part{Kind::SpritesOrMap, sharedMap, map, 64},
                             Part{Kind::Map, map, flags, 64}, Part{Kind::Flags, flags, music, 16},
                             Part{Kind::Music, music, sfx, patternSize}, Part{Kind::Sfx, sfx, dataSize, sfxSize}}) {
        for (int first = part.address; first < part.end; first += part.step) {
            // An SFX without notes is blank whatever its speed.
            const auto unit = std::span(data).subspan(first, part.kind == Kind::Sfx ? 64 : part.step);
            const bool isBlank =
                std::ranges::max(unit) == 0 || std::equal(unit.begin(), unit.end(), blank.begin() + first);
            for (int at = first; at < first + part.step; ++at)
                bytes[at].first = !isBlank ? part.kind : inUse[at] ? Kind::Reserved : Kind::Free;
        }
    }
    return bytes;
}

} // namespace

std::vector<DataUse> usesOfData(const cart::Data& data, const DataAddresses& inUse, const AssetInclude* include) {
    ByteUses bytes = usesWithoutAssets(data, inUse);
    for (const AssetShare& share : include ? std::span(include->shares) : std::span<const AssetShare>()) {
        for (const BlankStretch& place : share.memory)
            std::fill_n(bytes.begin() + place.address, place.size, std::pair(DataUse::Kind::Asset, &share.name));
    }
    std::vector<DataUse> uses;
    for (int at = 0; at < cart::layout::dataSize; ++at) {
        if (at == 0 || bytes[at] != bytes[at - 1])
            uses.push_back({bytes[at].first, at, 0, bytes[at].second ? *bytes[at].second : ""});
        ++uses.back().size;
    }
    return uses;
}

} // namespace assets
