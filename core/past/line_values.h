#pragma once

#include "past/search.h"

namespace past {

/// What each line of the running cart did in one frame.
struct LineValues {
    /// A variable or field that a line wrote or read. Both UTF-8.
    struct Value {
        /// Empty for what it returned.
        std::string name;
        /// Such as "1, 2, 3 … 40".
        std::string text;
    };
    struct Line {
        lang::Position position;
        /// 0 for a line that did not run.
        int64_t runs = 0;
        /// What it wrote comes first.
        std::vector<Value> values{};
    };

    std::string cart;
    /// The positions refer to this.
    std::shared_ptr<const lang::Source> source;
    /// Lines without code are left out, unless they lie between two that did not run.
    std::vector<Line> lines;
};

/// Of frameAround(), up to the present. Without lines if no code ran.
LineValues lineValuesOf(replay::Timeline& timeline, Moment present);

} // namespace past
