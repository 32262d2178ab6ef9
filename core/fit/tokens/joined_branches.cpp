#include "fit/tokens/expression_queries.h"
#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "lang/syntax/token_rules.h"

namespace fit {
namespace {

class BranchJoiner {
public:
    explicit BranchJoiner(Round& round) : m_round(round), m_order(round) {}

    void visit(const Node& node) {
        const auto parts = m_round.tree.children(node);
        const auto statements = m_round.tree.children(m_round.parent(node));
        const bool hasElse = parts.size() % 2 == 1;
        const size_t last = parts.size() - (hasElse ? 3 : 2);
        const auto body = m_round.tree.children(parts[last + 1]);
        // A return that follows is as good as an `else`.
        const bool isFollowed =
            parts.size() == 2 && body.size() == 1 && body[0].kind == N::Return && &node + 1 == &statements.back();
        const auto other = hasElse ? m_round.tree.children(parts.back()) : statements.last(isFollowed ? 1 : 0);
        if (body.empty() || other.empty())
            return;
        const std::optional<Snippet> joined =
            body.size() == 1 && other.size() == 1 ? join(parts[last], body[0], other[0]) : std::nullopt;
        const bool mayEnd = body[0].kind != N::Return || isFollowed || &node == &statements.back();
        if (joined && last > 0)
            m_round.offer({{m_round.between(parts[last].firstToken - 1, node.endToken - 1), "else" + *joined}});
        else if (joined && mayEnd)
            m_round.offer({{m_round.between(node.firstToken, std::max(node.endToken, other[0].endToken)), *joined}});
        else if (hasElse)
            moveOutLast(node);
    }

private:
    /// The innermost parts of two nodes outside which they are spelled alike. Null if those are no values.
    std::pair<const Node*, const Node*> difference(const Node& a, const Node& b) const {
        const auto areValues = a.kind >= N::Nil && b.kind >= N::Nil && a.kind != N::NamedItem &&
                               a.kind != N::KeyedItem && b.kind != N::NamedItem && b.kind != N::KeyedItem &&
                               m_round.parent(a).kind != N::Block && !lang::isAssigned(m_round.analysis, a);
        const auto own = areValues ? std::pair(&a, &b) : std::pair<const Node*, const Node*>();
        const T symbol = m_round.operatorOf(a);
        const bool hasOwnWord = a.token != a.firstToken || a.kind == N::Unary || a.kind == N::NamedItem;
        const bool isNamedAlike = !hasOwnWord || m_round.tree.spelling(a) == m_round.tree.spelling(b);
        if (a.kind != b.kind || a.childCount != b.childCount || !isNamedAlike || lang::isFunction(a) ||
            (a.kind == N::Binary && (symbol == T::And || symbol == T::Or)) || lang::isLiteral(m_round.tree, a) ||
            a.endToken - a.firstToken > 100)
            return own;
        std::pair<const Node*, const Node*> inner;
        int count = 0;
        for (uint32_t at = 0; at < a.childCount; ++at) {
            if (!isSameCode(m_round, m_round.child(a, at), m_round.child(b, at)) && ++count == 1)
                inner = difference(m_round.child(a, at), m_round.child(b, at));
        }
        return count == 1 && inner.first &&
                       (!own.first || m_round.facts.isTruthy(*inner.first) || m_round.facts.isTruthy(*inner.second))
                   ? inner
                   : own;
    }

    /// One statement that does `a` if the condition holds, and else `b`.
    std::optional<Snippet> join(const Node& condition, const Node& a, const Node& b) const {
        const bool isSimple =
            a.kind == N::Assign || a.kind == N::CompoundAssign || a.kind == N::Return || lang::isCall(a);
        const auto [first, second] = isSimple ? difference(a, b) : std::pair<const Node*, const Node*>();
        if (!first || m_round.tree.tokens[a.firstToken].kind == T::OpenParen || first->firstToken == a.firstToken ||
            !m_round.facts.givesOneValue(*first) || !m_round.facts.givesOneValue(*second) ||
            !mayWait(condition, a, *first))
            return std::nullopt;
        const Negation opposite = negationOf(m_round, condition);
        const int both = lang::precedence(T::And);
        const Node& place = *first;
        const auto pick = [&](const Snippet& test, int level, const Node& yes, const Node& no) {
            Snippet code = level >= both ? test : "(" + test + ")";
            code += "and" + m_round.operand(yes, both) + "or" + m_round.copy(no);
            return m_round.put(place, code, lang::precedence(T::Or));
        };
        const bool isTurned = !m_round.facts.isTruthy(*first);
        if (isTurned && (!m_round.facts.isTruthy(*second) || opposite.tokens > (second->kind == N::True ? 2 : 1)))
            return std::nullopt;
        const Replacement choice =
            isTurned ? pick(opposite.code, opposite.precedence, *second, *first)
                     : pick(m_round.copy(condition), lang::precedenceOf(m_round.tree, condition), *first, *second);
        return m_round.copy(m_round.tree.range(a), {choice});
    }

    /// Whether the condition may be worked out where a part of the statement is, and not before all of it.
    bool mayWait(const Node& condition, const Node& statement, const Node& part) const {
        lang::Effects before;
        lang::walk(m_round.tree, statement, [&](const Node& node) {
            const bool isTarget =
                &node != &statement && statement.kind == N::Assign && lang::isAssigned(m_round.analysis, node);
            const bool isDone = node.endToken <= part.firstToken && node.kind != N::List && !isTarget;
            if (isDone)
                before.add(m_round.effects.of(node));
            if (node.kind == N::MethodCall && isWithin(node, part.firstToken))
                before.reads.insert(m_round.tree.spelling(node));
            return !isDone && node.firstToken < part.firstToken;
        });
        before.writes.clear();
        return m_order.maySwap(m_round.effects.of(condition), before);
    }

    void moveOutLast(const Node& node) {
        const auto parts = m_round.tree.children(node);
        const Node& shared = m_round.tree.children(parts.back()).back();
        if (shared.kind == N::Return || shared.kind == N::Label ||
            m_round.tree.tokens[shared.firstToken].kind == T::OpenParen || shared.kind == N::Empty ||
            !m_round.rules.hasPlainGlobals)
            return;
        std::vector<Replacement> edits{{m_round.at(node.endToken - 1), "end" + m_round.copy(shared)}};
        for (const Node& part : parts) {
            if (part.kind != N::Block)
                continue;
            if (part.childCount == 0 || !isSameCode(m_round, m_round.tree.children(part).back(), shared))
                return;
            edits.push_back({m_round.tree.range(m_round.tree.children(part).back()), ""});
        }
        m_round.offer(std::move(edits), {m_round.tree.range(node)});
    }

    Round& m_round;
    OrderRules m_order;
};

} // namespace

void joinBranches(Round& round) {
    BranchJoiner joiner(round);
    for (const Node& node : round.tree.nodes) {
        if (node.kind == N::If)
            joiner.visit(node);
    }
}

} // namespace fit
