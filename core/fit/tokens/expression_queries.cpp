#include "fit/tokens/expression_queries.h"

#include "lang/syntax/token_rules.h"

namespace fit {
namespace {

bool allKinds(Round& round, const Node& node, const std::function<bool(lang::Inferred::Kind)>& holds) {
    const lang::Shapes* shapes = round.shapes();
    const std::vector<lang::ValueId> values = shapes ? shapes->valuesOf(node).list() : std::vector<lang::ValueId>();
    return !values.empty() && std::ranges::all_of(values, [&](lang::ValueId value) {
        return value != lang::values::untracked && holds(shapes->inferred().kindOf(value));
    });
}

const char* oppositeOf(T comparison) {
    switch (comparison) {
    case T::Equal: return "~=";
    case T::NotEqual: return "==";
    case T::Less: return ">=";
    case T::LessEqual: return ">";
    case T::Greater: return "<=";
    default: return "<";
    }
}

} // namespace

bool isNumber(const Round& round, const Node& node, int value) {
    return lang::numberValue(round.tree, node) == value * cart::fixed::one;
}

std::string_view builtinCalledBy(const Round& round, const Node& node) {
    const lang::Builtin* builtin = lang::calledBuiltin(round.analysis, node);
    return builtin ? builtin->name : "";
}

bool isOnly(Round& round, const Node& node, lang::Inferred::Kind kind) {
    return allKinds(round, node, [kind](lang::Inferred::Kind each) { return each == kind; });
}

bool isNever(Round& round, const Node& node, lang::Inferred::Kind kind) {
    return allKinds(round, node, [kind](lang::Inferred::Kind each) { return each != kind; });
}

bool isCondition(const Round& round, const Node& place) {
    // A chain is followed only so far, which keeps a long one from costing its square.
    const Node* node = &place;
    for (int steps = 0; steps < 50; ++steps) {
        const Node& user = round.parent(*node);
        const T symbol = round.operatorOf(user);
        if (user.kind == N::If || user.kind == N::While || user.kind == N::Repeat)
            return true;
        if (user.kind == N::Unary)
            return symbol == T::Not;
        if (user.kind != N::Paren && (user.kind != N::Binary || (symbol != T::And && symbol != T::Or)))
            return false;
        // In `a and b or c`, nothing of a falsy `a` or `b` is left.
        const Node& outer = round.parent(user);
        if (symbol == T::And && node == &round.child(user, 0) && outer.kind == N::Binary &&
            round.operatorOf(outer) == T::Or && &user == &round.child(outer, 0))
            return true;
        node = &user;
    }
    return false;
}

bool isSameCode(const Round& round, const Node& a, const Node& b) {
    const uint32_t length = a.endToken - a.firstToken;
    if (a.kind != b.kind || length != b.endToken - b.firstToken)
        return false;
    for (uint32_t at = 0; at < length; ++at) {
        if (round.tree.text(round.at(a.firstToken + at)) != round.tree.text(round.at(b.firstToken + at)))
            return false;
    }
    return true;
}

bool contains(const Round& round, const Node& node, N kind) {
    bool isFound = false;
    lang::walk(round.tree, node, [&](const Node& part) { return !(isFound |= part.kind == kind); });
    return isFound;
}

Negation negationOf(const Round& round, const Node& condition) {
    const T symbol = round.operatorOf(condition);
    if (condition.kind == N::Unary && symbol == T::Not) {
        const Node& inner = round.child(condition, 0);
        return {round.copy(inner), lang::precedenceOf(round.tree, inner), -1};
    }
    const bool mayTurn = symbol == T::Equal || symbol == T::NotEqual || !round.effects.hasOperatorHooks();
    if (condition.kind == N::Binary && lang::isComparison(symbol) && mayTurn) {
        return {round.copy(round.child(condition, 0)) + oppositeOf(symbol) + round.copy(round.child(condition, 1)),
                lang::precedence(symbol), 0};
    }
    return {"not" + round.operand(condition, lang::unaryPrecedence), lang::unaryPrecedence,
            condition.kind == N::Binary ? 2 : 1};
}

} // namespace fit
