#pragma once

#include "lang/analysis/analysis.h"

namespace lang {

/// The tokens within a pair of brackets, or those of a block that is not part of a short form.
struct Enclosure {
    uint32_t first = 0;
    /// The token that closes it.
    uint32_t end = 0;
    /// The opening bracket, or the keyword that the block's statement or function starts with.
    uint32_t anchor = 0;
    bool isBlock = false;
};

/// Sorted by their start.
std::vector<Enclosure> enclosures(const Analysis& analysis);

} // namespace lang
