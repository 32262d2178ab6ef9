#include "lang/syntax/claims.h"

#include <algorithm>

namespace lang {

bool Claims::isFree(Range range) const {
    const auto next = m_taken.lower_bound({range.end, 0});
    return next == m_taken.begin() || std::prev(next)->second <= range.begin;
}

bool Claims::take(std::vector<Range> ranges) {
    if (!std::ranges::all_of(ranges, [this](Range range) { return isFree(range); }))
        return false;
    std::ranges::sort(ranges, {}, &Range::begin);
    for (auto at = ranges.begin(); at != ranges.end();) {
        Range whole = *at;
        for (++at; at != ranges.end() && at->begin < whole.end; ++at)
            whole.end = std::max(whole.end, at->end);
        m_taken.emplace(whole.begin, whole.end);
    }
    return true;
}

} // namespace lang
