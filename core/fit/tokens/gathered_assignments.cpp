#include "fit/tokens/expression_queries.h"
#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"

namespace fit {
namespace {

bool mayBeMerged(const Round& round, const Node& statement) {
    if ((statement.kind != N::Assign && statement.kind != N::Local) ||
        round.items(statement, 0).size() != round.items(statement, 1).size())
        return false;
    return std::ranges::count(round.items(statement, 0), N::Index, &Node::kind) == 0 &&
           !contains(round, statement, N::Function);
}

/// Moves a statement up to an earlier one of its kind, if that is near and nothing between them is in the way.
void gather(Round& round, const OrderRules& order, std::span<const Node> earlier, const Node& statement) {
    constexpr size_t farthest = 6;
    const lang::Effects own = round.effects.of(statement);
    for (size_t passed = 0; passed < std::min(earlier.size(), farthest); ++passed) {
        const Node& other = earlier[earlier.size() - 1 - passed];
        const lang::Effects effects = round.effects.of(other);
        const bool maySwap = order.maySwap(own, effects) && other.kind != N::LocalFunction;
        if (other.kind == statement.kind && mayBeMerged(round, other) && maySwap) {
            const uint32_t end = round.tree.range(other).end;
            if (passed > 0 && (other.kind == N::Local || !own.runsCode))
                round.offer({{{end, end}, round.copy(statement)}, {round.tree.range(statement), ""}},
                            {round.between(other.firstToken, statement.endToken)});
            return;
        }
        if (!maySwap || other.kind == N::Label || !lang::exitsOf(round.analysis, {&other, 1}).empty())
            return;
    }
}

} // namespace

void gatherAssignments(Round& round) {
    const OrderRules order(round);
    for (const Node& block : round.tree.nodes) {
        const auto statements = round.tree.children(block);
        for (size_t at = 2; block.kind == N::Block && round.rules.hasPlainGlobals && at < statements.size(); ++at) {
            if (mayBeMerged(round, statements[at]) && !round.isPacked(statements[at]))
                gather(round, order, statements.first(at), statements[at]);
        }
    }
}

} // namespace fit
