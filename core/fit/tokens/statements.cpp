#include "fit/tokens/expression_queries.h"
#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "lang/syntax/token_rules.h"

namespace fit {
namespace {

/// What a call of `min`, `max` or a function of the cart adds.
constexpr int callCycles = 10;

void nameFunction(Round& round, const Node& assignment) {
    const auto targets = round.items(assignment, 0);
    const auto values = round.items(assignment, 1);
    const Node* first = targets.data();
    while (first->kind == N::Field)
        first = &round.child(*first, 0);
    // In `local function f`, the name is in scope at once.
    if (targets.size() == 1 && values.size() == 1 && values[0].kind == N::Function && first->kind == N::Name &&
        (assignment.kind == N::Assign || hasUniqueName(*round.symbolOf(*first))))
        round.offer(
            {{round.between(first->firstToken, values[0].firstToken + 1), "function" + round.copy(targets[0])}});
}

class StatementShortener {
public:
    explicit StatementShortener(Round& round) : m_round(round) {}

    void visit(const Node& node) {
        switch (node.kind) {
        case N::If: return branches(node);
        case N::Do: return unwrap(node);
        case N::Assign:
        case N::Local:
            if (m_round.items(node, 0)[0].kind == N::Name)
                nameFunction(m_round, node);
            return;
        case N::NumericFor: return step(node);
        case N::GenericFor: return forEach(node);
        case N::Return:
            if (node.childCount == 0 && endsFunction(m_round, node))
                m_round.offer({{m_round.tree.range(node), ""}});
            return;
        default: return;
        }
    }

private:
    const Node& child(const Node& node, size_t index) const { return m_round.child(node, index); }
    Range whole(const Node& node) const { return m_round.tree.range(node); }
    bool isLast(const Node& statement) const {
        return &statement == &m_round.tree.children(m_round.parent(statement)).back();
    }
    /// Null unless the block has just one, of that kind.
    const Node* onlyStatement(const Node& block, N kind) const {
        return block.childCount == 1 && child(block, 0).kind == kind ? &child(block, 0) : nullptr;
    }

    /// Whether a block's statements may take the place of the statement that it is part of.
    bool mayBeSpliced(const Node& block, const Node& statement) const {
        const auto inner = m_round.tree.children(block);
        const auto declares = [](const Node& each) { return each.kind == N::Local || each.kind == N::LocalFunction; };
        // A local `_ENV` has no name of its own.
        const bool mayDeclare = m_round.rules.hasPlainGlobals && !hasLabel(m_round, m_round.parent(statement)) &&
                                &m_round.parent(statement) != &m_round.tree.root;
        return !hasLabel(m_round, block) && (inner.empty() || inner.back().kind != N::Return || isLast(statement)) &&
               (mayDeclare || std::ranges::none_of(inner, declares));
    }

    void unwrap(const Node& node) {
        if (mayBeSpliced(child(node, 0), node))
            m_round.offer({{m_round.at(node.firstToken), ""}, {m_round.at(node.endToken - 1), ""}}, {whole(node)});
    }

    void step(const Node& loop) {
        const auto bounds = m_round.items(loop, 1);
        if (bounds.size() == 3 && isNumber(m_round, bounds[2], 1))
            m_round.offer({{m_round.between(bounds[1].endToken, bounds[2].endToken), ""}});
    }

    /// `for x in all(t) do f(x) end`.
    void forEach(const Node& loop) {
        const Node* call = onlyStatement(child(loop, 1), N::Call);
        const Node& body = child(loop, 2);
        if (!call || builtinCalledBy(m_round, *call) != "all" || call->childCount != 2 ||
            child(loop, 0).childCount != 1 || !m_round.rules.hasPlainGlobals ||
            m_round.analysis.symbols().setsGlobal("foreach") || body.childCount == 0 || m_round.isPacked(loop) ||
            m_round.holdsMarkedFunction(loop) || !m_round.mayCost(child(body, 0), 4 * callCycles) ||
            !lang::exitsOf(m_round.analysis, m_round.tree.children(body)).empty())
            return;
        const Node* action = onlyStatement(body, N::Call);
        const Node& name = m_round.items(loop, 0)[0];
        const Symbol* callee = action && action->childCount == 2 ? m_round.symbolOf(child(*action, 0)) : nullptr;
        if (callee && child(*action, 0).kind == N::Name && isSameCode(m_round, child(*action, 1), name) &&
            callee != m_round.symbolOf(name) && !isSetElsewhere(m_round.analysis, *callee) && hasUniqueName(*callee))
            m_round.offer({{whole(loop),
                            "foreach(" + m_round.copy(child(*call, 1)) + "," + m_round.copy(child(*action, 0)) + ")"}});
    }

    void branches(const Node& node) {
        const auto parts = m_round.tree.children(node);
        if (parts.size() % 2 == 1)
            return withElse(node, parts);
        const Node& condition = parts[parts.size() - 2];
        const Node& body = parts.back();
        const Node* inner = onlyStatement(body, N::If);
        if (body.childCount == 0 && m_round.effects.of(condition).isPure()) {
            m_round.offer({{m_round.between(condition.firstToken - 1, node.endToken - (parts.size() > 2 ? 1 : 0)), ""}},
                          {whole(node)});
        } else if (inner && inner->childCount == 2) {
            nested(node, condition, *inner);
        } else if (parts.size() == 2) {
            guard(node);
            assignmentIf(node);
        }
    }

    void nested(const Node& node, const Node& condition, const Node& inner) {
        const int level = lang::precedence(T::And);
        const Node& second = child(inner, 0);
        if (lang::precedenceOf(m_round.tree, condition) >= level && lang::precedenceOf(m_round.tree, second) >= level) {
            m_round.offer(
                {{m_round.between(condition.endToken, second.firstToken), "and"}, {m_round.at(inner.endToken - 1), ""}},
                {whole(node)});
        }
    }

    void withElse(const Node& node, std::span<const Node> parts) {
        const Node& condition = parts[parts.size() - 3];
        const Node& body = parts[parts.size() - 2];
        const Node& other = parts.back();
        const Range word = m_round.at(body.endToken);
        const auto leaves = [&](const Node& part) {
            const N last = part.childCount == 0 ? N::Empty : m_round.tree.children(part).back().kind;
            return part.kind != N::Block || last == N::Return || last == N::Break || last == N::Goto;
        };
        const Negation opposite = negationOf(m_round, condition);
        const Replacement turned{whole(condition), opposite.code};
        if (other.childCount == 0) {
            m_round.offer({{word, ""}}, {whole(node)});
        } else if (const Node* inner = onlyStatement(other, N::If)) {
            m_round.offer({{m_round.between(body.endToken, inner->firstToken + 1), "elseif"},
                           {m_round.at(inner->endToken - 1), ""}},
                          {whole(node)});
        } else if (std::all_of(parts.begin(), parts.end() - 1, leaves) && mayBeSpliced(other, node)) {
            m_round.offer({{word, "end"}, {m_round.at(node.endToken - 1), ""}}, {whole(node)});
        } else if (body.childCount == 0 && opposite.tokens <= 0) {
            m_round.offer({turned, {word, ""}}, {whole(node)});
        } else if (opposite.tokens < 0 || (opposite.tokens == 0 && onlyStatement(body, N::If))) {
            m_round.offer({{m_round.between(condition.firstToken, other.endToken),
                            opposite.code + "then" + m_round.copy(other) + "else" + m_round.copy(body)}},
                          {whole(node)});
        }
    }

    /// `if a then return end b` at the end of a function.
    void guard(const Node& node) {
        const Node& block = m_round.parent(node);
        const Node& last = m_round.tree.children(block).back();
        const auto body = m_round.items(node, 1);
        if (body.size() != 1 || body[0].kind != N::Return || body[0].childCount > 0 || &last == &node ||
            hasLabel(m_round, block) || !endsFunction(m_round, last))
            return;
        if (const Negation opposite = negationOf(m_round, child(node, 0)); opposite.tokens <= 0) {
            const Range rest = m_round.between(node.endToken, last.endToken);
            m_round.offer(
                {{{whole(node).begin, rest.end}, "if" + opposite.code + "then" + m_round.copy(rest) + "end"}});
        }
    }

    /// `if not a then a=b end`, and `if a>b then a=b end`.
    void assignmentIf(const Node& node) {
        const Node* assignment = onlyStatement(child(node, 1), N::Assign);
        const Node& test = child(node, 0);
        if (!assignment || child(*assignment, 0).childCount != 1 || child(*assignment, 1).childCount != 1 ||
            (test.kind != N::Unary && test.kind != N::Binary) || !m_round.mayCost(node, callCycles))
            return;
        const Node& target = m_round.items(*assignment, 0)[0];
        const Node& value = m_round.items(*assignment, 1)[0];
        if (!isSameCode(m_round, child(test, 0), target) || !mayBeSetToItself(target))
            return;
        const T symbol = m_round.operatorOf(test);
        const Snippet start = m_round.copy(target) + "=";
        if (symbol == T::Not && !m_round.effects.of(value).runsCode)
            m_round.offer({{whole(node), start + m_round.copy(target) + "or" + m_round.copy(value)}});
        if (symbol < T::Less || symbol > T::GreaterEqual || !isSameCode(m_round, child(test, 1), value))
            return;
        const std::string name = symbol == T::Less || symbol == T::LessEqual ? "max" : "min";
        if (!m_round.analysis.symbols().setsGlobal(name) && m_round.effects.of(value).isPure() &&
            m_round.facts.isNumeric(value) && !m_round.effects.hasOperatorHooks())
            m_round.offer(
                {{whole(node), start + (name + "(") + m_round.copy(target) + "," + m_round.copy(value) + ")"}});
    }

    /// A field that is inherited would become the table's own.
    bool mayBeSetToItself(const Node& target) const {
        const lang::Symbols& symbols = m_round.analysis.symbols();
        const bool isVariable = target.kind == N::Name && hasUniqueName(*m_round.symbolOf(target));
        return isVariable ||
               (target.kind != N::Index && m_round.rules.hasPlainGlobals && !symbols.global("setmetatable") &&
                m_round.effects.of(target).isPure() && m_round.tree.tokens[target.firstToken].kind == T::Name);
    }

    Round& m_round;
};

} // namespace

void shortenStatements(Round& round) {
    StatementShortener shortener(round);
    for (const Node& node : round.tree.nodes)
        shortener.visit(node);
}

void nameFunctions(Round& round) {
    for (const Node& node : round.tree.nodes) {
        if (node.kind == N::Assign)
            nameFunction(round, node);
    }
}

} // namespace fit
