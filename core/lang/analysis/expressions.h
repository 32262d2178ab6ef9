#pragma once

#include "cart/model/fixed.h"
#include "lang/analysis/analysis.h"

#include <optional>

/// What it takes to write an expression another way.
namespace lang {

/// The precedence of a value with no operator.
constexpr int atomPrecedence = 13;

/// Whether it gives any number of values when it ends a list.
constexpr bool isMultiple(const Node& node) {
    return isCall(node) || node.kind == NodeKind::Vararg;
}

/// Whether all the values of a call would be used there, not just the first. Brackets count as using all.
bool takesAllValues(const Analysis& analysis, const Node& place);

const Node& withoutBrackets(const SyntaxTree& tree, const Node& node);

/// That of its outermost operator.
int precedenceOf(const SyntaxTree& tree, const Node& node);

/// Whether a value whose outermost operator has that precedence could stand in the node's place without brackets.
bool fitsBare(const Analysis& analysis, const Node& place, int level);

/// Whether the code means the same without this Paren. Those that depend on each other are never both spare.
bool isSpare(const Analysis& analysis, const Node& brackets);

/// By node: the number that it comes to, if it holds only numerals and arithmetic.
std::vector<std::optional<cart::fixed::Raw>> constantValues(const SyntaxTree& tree);

/// The function that a node is in; null for the top level.
const Node* enclosingFunction(const Analysis& analysis, const Node& node);

} // namespace lang
