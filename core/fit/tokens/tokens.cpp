#include "fit/tokens/tokens.h"

#include "fit/tokens/passes.h"
#include "lang/analysis/compile.h"
#include "minify/layout.h"
#include "minify/pruning.h"

namespace fit {
namespace {

using Saved = lang::Saving::Kind;
using Pass = std::function<void(Round&)>;

/// Of the top level's, for shared code and for Lua's own needs.
constexpr int localsKeptBack = 24;

Pass meter(std::vector<Saved> kinds) {
    return [kinds = std::move(kinds)](Round& round) { takeMeterSavings(round, kinds); };
}

class Saver {
public:
    Saver(Draft draft, const SavingRules& rules) : m_draft(std::move(draft)), m_rules(rules) {}

    /// Whether it changed anything.
    bool apply(const Pass& pass) {
        if (m_rules.stop.stop_requested())
            return false;
        if (!m_round)
            m_round = std::make_unique<Round>(m_draft, m_rules);
        pass(*m_round);
        const Draft next = m_round->finish();
        if (next.isSameAs(m_draft))
            return false;
        m_round.reset();
        m_draft = next;
        return true;
    }

    /// Each in turn, until a whole turn changes nothing.
    void exhaust(std::initializer_list<Pass> passes) {
        size_t idle = 0;
        for (size_t turn = 0; idle < passes.size() && turn < minify::mostRounds * passes.size(); ++turn) {
            if (turn % passes.size() == 0)
                tidy();
            idle = apply(passes.begin()[turn % passes.size()]) ? 0 : idle + 1;
        }
    }

    /// Takes it back if it saves nothing.
    bool attempt(const Pass& pass) {
        const Draft before = m_draft;
        if (!apply(pass))
            return false;
        tidy();
        if (m_draft.tokens() < before.tokens())
            return true;
        m_round.reset();
        m_draft = before;
        return false;
    }

    /// Drops the blanks and semicolons that edits have left.
    void tidy() {
        if (minify::Text text = minify::layOut(m_draft.analysis()); text.code != m_draft.tree().code) {
            m_round.reset();
            m_draft = m_draft.replaced(std::move(text));
        }
    }

    Draft take() {
        tidy();
        return m_draft;
    }

private:
    Draft m_draft;
    const SavingRules& m_rules;
    /// Kept while passes change nothing, along with what it has worked out.
    std::unique_ptr<Round> m_round;
};

void simplify(Saver& saver, const Pass& inlining) {
    saver.exhaust({inlineConstants, dropDeadBranches,
                   meter({Saved::Unused, Saved::ConstantArithmetic, Saved::SpareBrackets, Saved::SpareNil,
                          Saved::FloorDivision, Saved::CompoundOperator}),
                   shortenStatements, dissolveTables, inlining, inlineVariables, dropParameters, shortenExpressions,
                   joinBranches});
}

} // namespace

Draft simplified(const Draft& pruned, const SavingRules& rules) {
    Saver saver(pruned, rules);
    // The others rest on these two.
    for (const auto pass : {spellOut, makeNamesUnique})
        saver.apply(pass);
    saver.apply(splitAssignments);
    saver.apply(makeTopLevelGlobal);
    simplify(saver, [](Round&) {});
    return saver.take();
}

Draft condensed(const Draft& simplified, const SavingRules& rules) {
    Saver saver(simplified, rules);
    simplify(saver, inlineFunctions);
    if (!rules.sparesBytes)
        saver.attempt(packTables);
    saver.exhaust({meter({Saved::SplitTable, Saved::RepeatedField})});
    saver.exhaust({gatherAssignments, meter({Saved::MergedAssignments, Saved::SpareNil})});
    saver.exhaust({rules.sparesBytes ? meter({Saved::BareCall}) : meter({Saved::UnpackedConstants, Saved::BareCall})});
    // Long lists at the top level need registers, which locals take.
    for (int kept = localsKeptBack; kept < lang::mostTopLevelLocals; kept *= 2) {
        if (saver.attempt([kept](Round& round) { useEnvironment(round, kept); }))
            break;
    }
    for (int round = 0; !rules.sparesBytes && round < minify::mostRounds && saver.attempt(shareCode); ++round) {
    }
    saver.exhaust({meter({Saved::SpareBrackets})});
    saver.apply(nameFunctions);
    saver.apply(implySelf);
    return saver.take();
}

} // namespace fit
