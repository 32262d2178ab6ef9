#pragma once

#include "vm/live/heap_image.h"
#include "vm/live/successors.h"

namespace vm {

/// By object of a start-up's image: the serial number that it has in the running game.
using LiveSerials = std::vector<uint32_t>;
/// For an object that never reached the running game, and for one that must be recognised by its place and looks.
constexpr uint32_t noSerial = 0;
constexpr uint32_t unknownSerial = UINT32_MAX;

/// What has become of an object of the start-up, as objects of the running game's image.
struct Counterpart {
    static constexpr int none = -1;

    int original = none;
    /// What play has made in its likeness and put in its place, as when a game calls _init again.
    int remake = none;
    /// Whether the remake, or an original without a known serial number, might be something else.
    bool isGuess = false;

    /// The one that the game uses now.
    int current() const { return remake != none ? remake : original; }
    bool is(HeapImage::Value live) const {
        return live.isObject() && (live.index() == original || live.index() == remake);
    }
};

/// One for each object of `start`.
std::vector<Counterpart> findCounterparts(const HeapImage& start, const LiveSerials& serials, const HeapImage& live,
                                          Successors& successors);

} // namespace vm
