#pragma once

#include "fit/planning/packing_order.h"
#include "minify/spelling.h"

namespace fit {

/// How many cycles and bytes may go for tokens.
struct Caution {
    /// The share of a frame's spare cycles that one rewritten place may take.
    double perPlace = 0;
    PackingLimits packing{};
    /// As in SavingRules.
    bool sparesBytes = false;
};

/// The code with its tokens saved, and with any number of the steps of its PackingOrder taken.
class TokenSearch {
public:
    /// All outlive it. Without `use`, no cycles are too many.
    TokenSearch(const Draft& pruned, const minify::Hints& hints, const minify::Options& options, const CpuUse* use,
                Caution caution, const std::stop_token& stop);

    const PackingOrder& order();
    /// With that many steps, as it would be written.
    int tokensWith(size_t steps);
    /// The fewest that are found to get under the limit; or all of them, which do not. `onTry` comes before each.
    size_t stepsFor(int limit, const std::function<void()>& onTry);

    struct Written {
        minify::Result code;
        int interpreterTokens = 0;
    };
    Written write(size_t steps);

private:
    struct Attempt {
        Draft draft;
        std::set<FunctionKey> packed;
        int tokens = 0;
    };

    const Attempt& attempt(size_t steps);

    SavingRules m_rules;
    PackingRules m_packing;
    minify::SpellingStyle m_style;
    const CpuUse* m_use;
    PackingLimits m_limits;
    Draft m_simplified;
    std::optional<PackingOrder> m_order;
    /// By their steps.
    std::map<size_t, Attempt> m_attempts;
};

} // namespace fit
