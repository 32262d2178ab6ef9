#pragma once

#include "minify/draft.h"
#include "minify/hints.h"

#include <functional>
#include <set>

/// Makes a game fit PICO-8's limits. docs/fitting.md says how.
namespace fit {

using minify::Draft;

/// A function is known by where the bracket before its parameters stands in the source.
using FunctionKey = uint32_t;
FunctionKey keyOf(const Draft& draft, const lang::Node& function);

struct SavingRules {
    const minify::Hints& hints;
    /// Whether the source does without `_ENV`, so that only their names reach its globals.
    bool hasPlainGlobals = true;
    /// The functions that will be packed. They stay functions, and nothing is done in them for tokens alone.
    std::set<FunctionKey> packed{};
    /// Whether the code at an offset of the source may take that many cycles more each time that it runs.
    std::function<bool(uint32_t, int)> mayCost = [](uint32_t, int) { return true; };
    /// Leaves out the savings that make the compressed code larger.
    bool sparesBytes = false;
    std::stop_token stop{};
};

/// The first half of saving tokens, which leaves each function that is of use where it is. It starts from
/// minify::pruned(). In the result each variable has a name of its own, and so has each global that may be renamed.
Draft simplified(const Draft& pruned, const SavingRules& rules);

/// The second half. The result is for a minify::Speller that writes `?` for `print`.
Draft condensed(const Draft& simplified, const SavingRules& rules);

} // namespace fit
