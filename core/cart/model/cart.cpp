#include "cart/model/cart.h"

namespace cart {

Data blankData() {
    constexpr int speedOffset = 65;
    constexpr int firstSilentChannel = 0x41;
    Data data{};
    for (int at = 0; at < layout::patternCount * layout::patternSize; ++at)
        data[layout::music + at] = firstSilentChannel + at % layout::patternSize;
    for (int sfx = 0; sfx < layout::sfxCount; ++sfx)
        data[layout::sfx + sfx * layout::sfxSize + speedOffset] = sfx == 0 ? 1 : 16;
    return data;
}

void applyDifference(Data& data, const Data& before, const Data& after) {
    for (size_t at = 0; at < data.size(); ++at)
        data[at] = before[at] == after[at] ? data[at] : after[at];
}

} // namespace cart
