#include "lang/analysis/enclosures.h"

#include "lang/analysis/tree_queries.h"

#include <algorithm>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

} // namespace

std::vector<Enclosure> enclosures(const Analysis& analysis) {
    const SyntaxTree& tree = analysis.tree();
    std::vector<Enclosure> found;
    for (const Node& node : tree.nodes) {
        if (node.kind == N::Block && !isShortForm(tree, *analysis.parent(node)))
            found.push_back({node.firstToken, node.endToken, analysis.parent(node)->token, true});
    }
    // A pair of brackets belongs to one node, which keeps an error from upsetting the pairs around it.
    std::unordered_map<const Node*, uint32_t> open;
    for (uint32_t token = 0; token < tree.tokens.size(); ++token) {
        const T kind = tree.tokens[token].kind;
        if (kind == T::OpenParen || kind == T::OpenBracket || kind == T::OpenBrace) {
            open[&analysis.nodeOf(token)] = token;
        } else if (kind == T::CloseParen || kind == T::CloseBracket || kind == T::CloseBrace) {
            if (const auto pair = open.extract(&analysis.nodeOf(token)); pair && pair.key()->kind != N::Block)
                found.push_back({pair.mapped() + 1, token, pair.mapped(), false});
        }
    }
    std::ranges::sort(found, {}, &Enclosure::first);
    return found;
}

} // namespace lang
