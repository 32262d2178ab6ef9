#include "replay/ghosts.h"

#include <algorithm>

namespace replay {

cart::Picture ghostsOf(std::span<const cart::Picture> frames) {
    cart::Picture ghosts;
    ghosts.fill(noGhost);
    for (size_t pixel = 0; pixel < ghosts.size(); ++pixel) {
        std::array<int, 32> counts{};
        for (const cart::Picture& frame : frames)
            ++counts[frame[pixel]];
        const auto background = std::ranges::max_element(counts) - counts.begin();
        for (const cart::Picture& frame : frames)
            ghosts[pixel] = frame[pixel] == background ? ghosts[pixel] : frame[pixel];
    }
    return ghosts;
}

} // namespace replay
