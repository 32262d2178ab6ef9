#pragma once

#include "fit/packing/packing.h"
#include "fit/playing/cpu_use.h"

namespace fit {

/// A function, or statements of the top level that could be made one.
struct PackingCandidate {
    FunctionKey key = 0;
    /// In the draft, for statements.
    std::optional<lang::Range> statements;
    int tokens = 0;
    /// What packing it saves, once those within it that come earlier are packed.
    int gain = 0;
    bool hasRun = false;
};

struct PackingLimits {
    /// How many cycles packed code is taken to need for each of its own.
    double slowdown = 7;
    /// Of a frame's spare cycles.
    double share = 0.8;
    /// The further cycles that a start-up may take.
    double startUp = 0;
};

/// In which order to pack a simplified draft, so that each step takes the fewest cycles for its tokens.
class PackingOrder {
public:
    /// Without `use`, it is every function that can be packed.
    PackingOrder(Draft simplified, const minify::Hints& hints, PackingRules rules, const CpuUse* use,
                 PackingLimits limits);

    /// With all of them packed, no frame that was seen should go over its budget.
    const std::vector<PackingCandidate>& steps() const { return m_steps; }
    /// So many of the first are asked for by hints.
    size_t forced() const { return m_forced; }
    /// The first steps, without those that lie within others.
    std::vector<PackingCandidate> outermost(size_t count) const;
    /// The functions that no step has, the largest first.
    const std::vector<PackingCandidate>& leftOut() const { return m_leftOut; }

    /// The draft with a function made of each of those that are statements.
    Draft wrapped(std::span<const PackingCandidate> candidates) const;

private:
    friend class CandidateRanker;

    Draft m_draft;
    std::vector<PackingCandidate> m_steps, m_leftOut;
    /// By step: the first one that has it within it.
    std::vector<size_t> m_coveredBy;
    size_t m_forced = 0;
};

} // namespace fit
