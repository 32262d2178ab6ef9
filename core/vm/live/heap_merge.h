#pragma once

#include "vm/live/counterparts.h"
#include "vm/live/image_match.h"
#include "vm/live/value_names.h"

namespace vm {

/// The heaps of the start-up before and after an edit, and of the running game, with what ties them together.
struct ThreeHeaps {
    const HeapImage& before;
    const HeapImage& after;
    const HeapImage& live;
    const ImageMatch& match;
    const std::vector<Counterpart>& counterparts;

    /// The running game's object for one of `after`, or Counterpart::none.
    int liveOf(int fresh) const {
        return match.earlier[fresh] == ImageMatch::none ? Counterpart::none
                                                        : counterparts[match.earlier[fresh]].current();
    }
};

/// What to do to the running game's heap.
struct HeapChanges {
    /// A value of the running game's image, or of the new start-up's.
    struct Operand {
        HeapImage::Value value;
        bool isLive = false;
    };
    struct Write {
        /// An object of the running game's image.
        int target = 0;
        Operand key, value;
    };

    std::vector<Write> writes;
    ValueNames changed;
    /// What the edit changes, but play has removed, or put something else in the place of.
    ValueNames removed, replaced;
    /// What may have gone to the wrong item of a list, or to a table that only looks like the start-up's.
    ValueNames unsureItems, unsureTables;
    /// What belongs to a coroutine or a `for` loop that is under way, and cannot change.
    ValueNames underWay;
};

/// The differences between the two start-ups, as changes to the running game.
HeapChanges mergeHeaps(const ThreeHeaps& heaps);

} // namespace vm
