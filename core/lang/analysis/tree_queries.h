#pragma once

#include "cart/model/fixed.h"
#include "lang/analysis/analysis.h"

#include <optional>

/// Small questions about a tree, which the parts of the analysis share.
namespace lang {

constexpr std::string_view environmentName = "_ENV";

constexpr bool holds(Range outer, uint32_t offset) {
    return outer.begin <= offset && offset <= outer.end;
}

/// Calls `visit` for a node and all below it, in the order of the code. It returns whether to look into that node.
template <class Visit>
void walk(const SyntaxTree& tree, const Node& start, const Visit& visit) {
    std::vector<const Node*> waiting{&start};
    while (!waiting.empty()) {
        const Node& node = *waiting.back();
        waiting.pop_back();
        for (uint32_t left = visit(node) ? node.childCount : 0; left > 0; --left)
            waiting.push_back(&tree.child(node, left - 1));
    }
}

/// False where an error left out the name that a node's token should be.
bool hasName(const SyntaxTree& tree, const Node& node);
/// Whether it is an `if` or a `while` that ends with its line.
bool isShortForm(const SyntaxTree& tree, const Node& node);
std::string_view textOf(const SyntaxTree& tree, const Node& node);
/// The node's tokens with nothing between them.
std::string compactText(const SyntaxTree& tree, const Node& node);
bool hasComment(const SyntaxTree& tree, Range range);
/// Where the line that holds an offset starts, and where its line break is.
Range lineAround(std::string_view code, uint32_t offset);
std::vector<std::string> parameterNames(const SyntaxTree& tree, const Node& function);
std::string listed(std::span<const std::string> names, std::string_view separator = ", ");
/// Of a numeral, with or without a minus.
std::optional<cart::fixed::Raw> numberValue(const SyntaxTree& tree, const Node& node);
/// Whether it is nil, true, false, a string, or such a numeral.
bool isLiteral(const SyntaxTree& tree, const Node& node);

/// Adds blanks to the edit's text where it would otherwise run into the tokens around it.
TextEdit padded(const Analysis& analysis, TextEdit edit);

/// What a Name, Field, MethodCall, NamedItem or Print names; else null.
const Symbol* symbolOf(const Analysis& analysis, const Node& node);
/// The Name, Field, Index or NamedItem that a value is put into, or null.
const Node* holderOf(const Analysis& analysis, const Node& value);
/// The name that a function is put under, or else its keyword.
Range nameRangeOf(const Analysis& analysis, const Node& function);
/// Whether a Name, Field or Index is what its statement sets or updates.
bool isAssigned(const Analysis& analysis, const Node& node);
/// Whether a first parameter of that name stands for the table whose method it is.
constexpr bool isReceiverName(std::string_view name) {
    return name == "self" || name == "this" || name == environmentName;
}
/// The variable or field whose table has the field that a node names, seeing through `self`; null if not plain.
const Symbol* ownerOf(const Analysis& analysis, const Node& field);
/// The built-in that a call surely calls: the cart never sets that name, and no `_ENV` stands in the way.
const Builtin* calledBuiltin(const Analysis& analysis, const Node& call);
/// The field that `_ENV` may make the same as a global, or the other way round; else null.
const Symbol* twinOf(const Analysis& analysis, const Symbol& symbol);

/// The returns, breaks and gotos that leave those statements. The code compiles.
std::vector<const Node*> exitsOf(const Analysis& analysis, std::span<const Node> statements);

} // namespace lang
