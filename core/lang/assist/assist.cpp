#include "lang/assist/assist.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/lexer.h"

#include <algorithm>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

bool isInArguments(const Analysis& analysis, const Node& call, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    if (call.kind == N::Print)
        return offset <= lineAround(tree.code, tree.range(call).end).end;
    if (!isCall(call))
        return false;
    const uint32_t opening = call.token + (call.kind == N::MethodCall ? 1 : 0);
    if (opening >= call.endToken || tree.tokens[opening].kind != T::OpenParen ||
        offset < tree.tokens[opening].range.end)
        return false;
    const Token& last = tree.tokens[call.endToken - 1];
    const bool isClosed = last.kind == T::CloseParen && &analysis.nodeOf(call.endToken - 1) == &call;
    return !isClosed || offset <= last.range.begin;
}

/// The first that it may call; or else, if that is not known, the first of its name.
const Node* functionOf(const Shapes& shapes, const Node& call, const Symbol* name) {
    const std::vector<int> functions =
        call.kind == N::Print ? std::vector<int>() : shapes.functionsIn(shapes.calleeOf(call));
    return !functions.empty() ? shapes.functions()[functions.front()].node : name ? name->functionValue() : nullptr;
}

CallSite siteOf(const Shapes& shapes, const Node& call, uint32_t offset) {
    const Analysis& analysis = shapes.analysis();
    const SyntaxTree& tree = analysis.tree();
    const Node& callee = call.kind == N::Call ? tree.child(call, 0) : call;
    CallSite site;
    site.name = call.kind == N::Print ? "print" : compactText(tree, tree.child(call, 0));
    if (call.kind == N::MethodCall)
        site.name.append(":").append(tree.spelling(call));
    site.nameRange = tree.token(callee).range;
    for (uint32_t token = call.token; token < call.endToken && tree.tokens[token].range.end <= offset; ++token)
        site.argument += tree.tokens[token].kind == T::Comma && &analysis.nodeOf(token) == &call ? 1 : 0;

    const Symbol* symbol = call.kind == N::Call && isCall(callee) ? nullptr : symbolOf(analysis, callee);
    const Node* function = functionOf(shapes, call, symbol);
    if (!function) {
        site.builtin = symbol ? symbol->builtin : nullptr;
        return site;
    }
    std::vector<std::string>& parameters = site.parameters.emplace(parameterNames(tree, *function));
    if (function->kind == N::Method)
        parameters.insert(parameters.begin(), "self");
    if (call.kind == N::MethodCall && !parameters.empty() && parameters[0] != "...")
        parameters.erase(parameters.begin());
    return site;
}

} // namespace

std::optional<CallSite> callAt(const Shapes& shapes, uint32_t offset) {
    const Analysis& analysis = shapes.analysis();
    const SyntaxTree& tree = analysis.tree();
    uint32_t last = analysis.tokenFrom(offset);
    if (tree.tokens[last].range.begin >= offset || tree.tokens[last].kind == T::EndOfCode) {
        if (last-- == 0)
            return std::nullopt;
    }
    for (const Node* node = &analysis.nodeOf(last); node && node->kind != N::Block; node = analysis.parent(*node)) {
        if (isFunction(*node) && tree.tokens[last].kind != T::End)
            break;
        if (isInArguments(analysis, *node, offset))
            return siteOf(shapes, *node, offset);
    }
    return std::nullopt;
}

} // namespace lang
