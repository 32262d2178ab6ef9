#pragma once

#include "vm/live/start_up.h"

namespace vm {

/// What the edits of the running cart leave for the next. It is part of the machine, and so is wound back with it.
struct PastEdits {
    /// With all of them, whether that start-up can be run or not.
    StartConditions conditions;
    /// Empty until a start-up has been run.
    std::optional<Baseline> baseline;
    /// Set if the game has since written an include or a cart that its start-up reads. It has what it wrote already, so
    /// the next edit is compared with these.
    std::optional<StartConditions> afterOwnWrites;
    /// What stays in doubt until the cart starts afresh.
    std::vector<lang::Diagnostic> doubts;
    /// All that was stale after the last edit, and the part of it that is old code still running.
    std::vector<lang::Diagnostic> stale, oldCode;
    /// By the coroutine's serial number, with the function's name.
    std::map<uint32_t, std::string> passedChanges;

    /// Adds it, unless it is there already or there are many.
    void doubt(const lang::Diagnostic& diagnostic) {
        constexpr size_t most = 8;
        const auto textOf = [](const lang::Diagnostic& known) { return known.message.text(); };
        if (doubts.size() < most && std::ranges::count(doubts, diagnostic.message.text(), textOf) == 0)
            doubts.push_back({{}, diagnostic.message});
    }
};

} // namespace vm
