#pragma once

#include "lang/analysis/analysis.h"

#include <optional>

namespace lang {

/// A way to say the same in fewer tokens.
struct Saving {
    enum class Kind {
        Unused,
        MergedAssignments,
        BareCall,
        CompoundOperator,
        SplitTable,
        UnpackedConstants,
        RepeatedField,
        SpareBrackets,
        SpareNil,
        FloorDivision,
        ConstantArithmetic,
    };
    enum class Verdict {
        /// The game does the same, and its cycles change only at the start, if at all.
        Safe,
        /// The game does the same in fewer cycles, so work that takes several frames may end sooner.
        SavesCpu,
        /// The game does the same, if it has the cycles to spare.
        CostsCpu,
        /// The code alone does not show that the game does the same; `doubt` says why.
        Doubtful,
    };

    Kind kind = Kind::Unused;
    Verdict verdict = Verdict::Safe;
    std::optional<cart::Message> doubt;
    /// The name or the start of the code that it is about, in P8SCII.
    std::string subject;
    /// For Unused, where that name first stands.
    uint32_t subjectAt = 0;
    int tokens = 0;
    /// How many more the changed code takes each time that all of it runs. Negative if it is faster.
    int cycles = 0;
    /// Whether that code is in the top level or in `_init`, and in no loop.
    bool runsOnce = false;
    /// In the order of the code; at least one.
    std::vector<TextEdit> edits;
    /// What it relies on but does not edit, and which another saving must leave alone too.
    std::vector<Range> claims;
};

/// Who will read the changed code. The author gets no saving that would make it hard to.
enum class Audience { Author, Console };

/// Those of the kinds given, or of all. The largest first. None for code with errors. Each is right for the code as it
/// is; see combine() for several.
std::vector<Saving> findSavings(const Analysis& analysis, Audience audience = Audience::Author,
                                std::span<const Saving::Kind> kinds = {});

struct Combination {
    /// In the order of the code.
    std::vector<TextEdit> edits;
    /// How many of the savings it holds, and what they come to.
    int count = 0;
    int tokens = 0;
};

/// Takes savings in their order, passing over each that gets in the way of one already taken.
Combination combine(const Analysis& analysis, std::span<const Saving* const> savings);

/// Those with that verdict or a better one, combined.
Combination combineAll(const Analysis& analysis, std::span<const Saving> savings,
                       Saving::Verdict worst = Saving::Verdict::Safe);

} // namespace lang
