#include "lang/analysis/expressions.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/arithmetic.h"
#include "lang/syntax/token_rules.h"

namespace lang {
namespace {

using cart::fixed::Raw;
using N = NodeKind;
using T = TokenKind;

/// Whether something is called on it or taken from it, which only a name, a call or brackets allow.
bool isPrefix(const Analysis& analysis, const Node& place) {
    const Node& user = *analysis.parent(place);
    return (user.kind == N::Field || user.kind == N::Index || user.kind == N::Call || user.kind == N::MethodCall) &&
           &place == &analysis.tree().child(user, 0);
}

bool opensShortForm(const Analysis& analysis, const Node& place) {
    if (place.firstToken == 0)
        return false;
    const Node& statement = analysis.nodeOf(place.firstToken - 1);
    return statement.firstToken + 1 == place.firstToken && isShortForm(analysis.tree(), statement);
}

} // namespace

bool takesAllValues(const Analysis& analysis, const Node& place) {
    const Node& user = *analysis.parent(place);
    const bool isList = user.kind == N::List || user.kind == N::Table || user.kind == N::Return || isCall(user);
    return user.kind == N::Paren || (isList && &place == &analysis.tree().children(user).back());
}

const Node& withoutBrackets(const SyntaxTree& tree, const Node& node) {
    const Node* inner = &node;
    while (inner->kind == N::Paren)
        inner = &tree.child(*inner, 0);
    return *inner;
}

int precedenceOf(const SyntaxTree& tree, const Node& node) {
    if (node.kind == N::Binary)
        return precedence(tree.token(node).kind);
    return node.kind == N::Unary ? unaryPrecedence : atomPrecedence;
}

bool fitsBare(const Analysis& analysis, const Node& place, int level) {
    const SyntaxTree& tree = analysis.tree();
    const Node& user = *analysis.parent(place);
    if (user.kind == N::Block || isPrefix(analysis, place) || opensShortForm(analysis, place))
        return false;
    if (user.kind == N::Unary)
        return level >= unaryPrecedence;
    if (user.kind != N::Binary)
        return true;
    const T symbol = tree.token(user).kind;
    const bool isRight = &place == &tree.child(user, 1);
    return level > precedence(symbol) || (level == precedence(symbol) && isRight == groupsRight(symbol)) ||
           (isRight && level == unaryPrecedence);
}

bool isSpare(const Analysis& analysis, const Node& brackets) {
    const SyntaxTree& tree = analysis.tree();
    const Node& inner = tree.child(brackets, 0);
    const bool endsInPrint = inner.endToken > inner.firstToken && tree.tokens[inner.endToken].startsLine;
    if (analysis.parent(brackets)->kind == N::Paren || endsInPrint)
        return false;
    return !(isMultiple(inner) && takesAllValues(analysis, brackets)) &&
           fitsBare(analysis, brackets, precedenceOf(tree, inner));
}

std::vector<std::optional<Raw>> constantValues(const SyntaxTree& tree) {
    std::vector<std::optional<Raw>> values;
    values.reserve(tree.nodes.size());
    // A node's children come before it.
    for (const Node& node : tree.nodes) {
        const auto operand = [&](size_t index) { return values[node.firstChild + index]; };
        const T symbol = tree.token(node).kind;
        std::optional<Raw> value;
        if (node.kind == N::Number)
            value = parseNumber(tree.spelling(node));
        else if (node.kind == N::Paren)
            value = operand(0);
        else if (node.kind == N::Unary && symbol == T::Minus && operand(0))
            value = cart::fixed::negate(*operand(0));
        else if (node.kind == N::Binary && operand(0) && operand(1))
            value = fold(symbol, *operand(0), *operand(1));
        values.push_back(value);
    }
    return values;
}

const Node* enclosingFunction(const Analysis& analysis, const Node& node) {
    const Node* outer = analysis.parent(node);
    while (outer && !isFunction(*outer))
        outer = analysis.parent(*outer);
    return outer;
}

} // namespace lang
