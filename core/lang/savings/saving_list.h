#pragma once

#include "lang/analysis/effects.h"
#include "lang/savings/savings.h"

namespace lang {

/// What the finders of savings share. It measures and judges what they find.
class SavingList {
public:
    SavingList(const Analysis& code, Audience reader, std::span<const Saving::Kind> kinds);

    /// Finders may skip the work for a kind that is not wanted.
    bool wants(Saving::Kind kind) const { return m_kinds.empty() || std::ranges::count(m_kinds, kind) > 0; }

    /// Works out the tokens, the verdict and a missing subject. Drops it if it saves nothing, would lose a comment,
    /// or reaches from one file into another. `place` is a node that it changes.
    void add(Saving saving, const Node& place);

    /// Saving::cycles for edits that lie within these whole statements, of which `place` is one. 0 if they are not.
    int cyclesAdded(const Node& place, Range statements, std::span<const TextEdit> edits) const;
    /// The claim of a saving that changes how many targets or values a statement has.
    Range shapeOf(const Node& statement) const { return tree.tokens[statement.firstToken].range; }

    bool hasLabel(const Node& block) const { return m_firstLabels.contains(&block); }

    std::vector<Saving> take() { return std::move(m_savings); }

    const Analysis& analysis;
    const SyntaxTree& tree;
    const EffectFinder effects;
    const bool isForAuthor;

private:
    int tokensSavedBy(const TextEdit& edit) const;
    bool isWithinOneFile(std::span<const TextEdit> edits) const;
    bool runsOnce(const Node& place) const;

    std::span<const Saving::Kind> m_kinds;
    bool m_isPacedByCpu;
    /// By block: the token of its first label, after which it may be a loop.
    std::unordered_map<const Node*, uint32_t> m_firstLabels;
    std::vector<Saving> m_savings;
};

void findUnused(SavingList& list);
void findAssignmentSavings(SavingList& list);
void findRepeatedFields(SavingList& list);
void findExpressionSavings(SavingList& list);

} // namespace lang
