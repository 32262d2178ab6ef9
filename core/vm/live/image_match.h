#pragma once

#include "vm/live/likeness.h"

namespace vm {

/// Which objects of the start-up before an edit are which after it.
struct ImageMatch {
    static constexpr int none = -1;

    /// By old object, and by new.
    std::vector<int> later, earlier;
    /// The old objects whose partner is a guess.
    std::vector<int> unsure;

    /// Whether a value of the new image is the version of one of the old.
    bool isSame(HeapImage::Value old, HeapImage::Value fresh) const {
        return old.isObject() && fresh.isObject() ? later[old.index()] == fresh.index() : old == fresh;
    }
};

/// Objects are paired by the fields that hold them, and the items of lists by their likeness. A closure is paired only
/// with one of the same function.
ImageMatch matchImages(const HeapImage& before, const HeapImage& after, const EditHints& hints, Successors& successors);

} // namespace vm
