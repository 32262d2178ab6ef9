#pragma once

#include "lang/syntax/token.h"

#include <set>
#include <vector>

namespace lang {

/// The ranges of some code that edits have taken, so that no two get in each other's way.
class Claims {
public:
    /// An insertion gets in the way of a range only from within it.
    bool isFree(Range range) const;
    /// Takes all, or none if one is not free. They may overlap each other.
    bool take(std::vector<Range> ranges);

private:
    std::set<std::pair<uint32_t, uint32_t>> m_taken;
};

} // namespace lang
