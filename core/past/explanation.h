#pragma once

#include "debug/write_watch.h"
#include "past/question.h"
#include "past/search.h"

namespace past {

/// What the value of one write was made from.
struct Explanation {
    enum class Kind {
        /// It is written in the code, or made there.
        Constant,
        /// It is that of the one input.
        Copy,
        /// By an operator, or by the built-in that `detail` names.
        Computed,
        /// A call passed no such argument, or returned no such result.
        Missing,
        Unknown,
    };

    Kind kind = Kind::Unknown;
    std::vector<Subject> inputs{};
    std::string detail{};
    /// As debug::overflowOf().
    std::optional<std::string> overflow{};
    /// Set if it is a call's result: the rest is then about this `return`.
    std::optional<debug::Write> returned{};
    /// The function that has that `return`, such as "f()".
    std::string callee{};
};

/// Plays the tick of the write again, and looks at the instruction.
Explanation explain(replay::Timeline& timeline, const debug::Write& write, Moment before);

} // namespace past
