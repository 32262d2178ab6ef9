#include "lang/analysis/value_facts.h"

#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/syntax/token_rules.h"

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

} // namespace

bool ValueFacts::callsNumberBuiltin(const Node& node) const {
    const Builtin* builtin = calledBuiltin(m_analysis, node);
    if (builtin && builtin->name == "rnd")
        return node.childCount == 1 || isNumeric(m_tree.child(node, 1));
    return builtin && builtin->has(Builtin::OnlyComputes) && builtin->gives == Builtin::Gives::Number &&
           !builtin->name.starts_with("peek");
}

bool ValueFacts::givesOneValue(const Node& node) const {
    const Builtin* builtin = calledBuiltin(m_analysis, node);
    const std::string_view name = builtin ? builtin->name : "";
    return !isMultiple(node) || name == "rnd" || name == "btn" || name == "btnp" || callsNumberBuiltin(node);
}

bool ValueFacts::isNumeric(const Node& node) const {
    const T symbol = m_tree.token(node).kind;
    switch (node.kind) {
    case N::Number: return true;
    case N::Paren: return isNumeric(m_tree.child(node, 0));
    case N::Unary: return numberValue(m_tree, node) || (symbol != T::Not && !m_hasOperatorHooks);
    case N::Binary: return symbol >= T::Plus && symbol <= T::RotateRight && symbol != T::DotDot && !m_hasOperatorHooks;
    case N::Name: {
        const Symbol& variable = *symbolOf(m_analysis, node);
        return variable.kind == SymbolKind::LoopVariable && variable.count(Access::Write) == 0 &&
               variable.count(Access::Update) == 0 &&
               m_analysis.parent(m_analysis.nodeOf(variable.references.front().token))->kind == N::NumericFor;
    }
    default: return callsNumberBuiltin(node);
    }
}

bool ValueFacts::isBoolean(const Node& node) const {
    const Node* first = &node;
    const auto isLogic = [&](const Node& part) {
        return part.kind == N::Binary && (m_tree.token(part).kind == T::And || m_tree.token(part).kind == T::Or);
    };
    for (; first->kind == N::Paren || isLogic(*first); first = &m_tree.child(*first, 0)) {
        if (first->kind == N::Binary && !isBoolean(m_tree.child(*first, 1)))
            return false;
    }
    return first->kind == N::True || first->kind == N::False ||
           (first->kind == N::Unary && m_tree.token(*first).kind == T::Not) ||
           (first->kind == N::Binary && isComparison(m_tree.token(*first).kind));
}

bool ValueFacts::isTruthy(const Node& node) const {
    if (node.kind == N::Paren)
        return isTruthy(m_tree.child(node, 0));
    if (node.kind == N::Binary && m_tree.token(node).kind == T::Or)
        return isTruthy(m_tree.child(node, 1));
    const bool isJoined = node.kind == N::Binary && m_tree.token(node).kind == T::DotDot && !m_hasOperatorHooks;
    return node.kind == N::True || node.kind == N::String || node.kind == N::Table || node.kind == N::Function ||
           isJoined || isNumeric(node);
}

} // namespace lang
