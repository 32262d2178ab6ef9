#pragma once

#include "fit/tokens/round.h"

/// What the passes ask about an expression, beyond lang::ValueFacts. Where in doubt, each says no.
namespace fit {

/// Whether it can be called or indexed without brackets.
constexpr bool isPrefix(const Node& node) {
    return node.kind == N::Name || node.kind == N::Paren || node.kind == N::Field || node.kind == N::Index ||
           node.kind == N::Call || node.kind == N::MethodCall;
}

bool isNumber(const Round& round, const Node& node, int value);
/// The built-in's name, or nothing if the node is no call of one.
std::string_view builtinCalledBy(const Round& round, const Node& node);
/// Whether all that it can be, besides nil, is of that kind; and whether nothing is.
bool isOnly(Round& round, const Node& node, lang::Inferred::Kind kind);
bool isNever(Round& round, const Node& node, lang::Inferred::Kind kind);
/// Whether nothing but its truth is used.
bool isCondition(const Round& round, const Node& place);
/// Whether the two are spelled alike.
bool isSameCode(const Round& round, const Node& a, const Node& b);
bool contains(const Round& round, const Node& node, N kind);

struct Negation {
    Snippet code;
    int precedence = 0;
    /// How many more it has than the condition.
    int tokens = 0;
};

/// A condition that holds when this one does not.
Negation negationOf(const Round& round, const Node& condition);

} // namespace fit
