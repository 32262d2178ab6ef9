#include "lang/shapes/key_idioms.h"

#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/shapes/function_facts.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

namespace lang {
namespace {

using N = NodeKind;

/// In tokens. Anything longer does more than copy.
constexpr uint32_t longestCopy = 100;

/// The Index that has the name as its key, or null.
const Node* indexedBy(const Analysis& analysis, const Reference& use) {
    const Node& name = analysis.nodeOf(use.token);
    const Node* user = analysis.parent(name);
    return user->kind == N::Index && &analysis.tree().child(*user, 1) == &name ? user : nullptr;
}

bool isRecursion(const Analysis& analysis, const Node& call) {
    const Symbol* callee = call.kind == N::Call ? symbolOf(analysis, analysis.tree().child(call, 0)) : nullptr;
    const Node* function = callee ? enclosingFunction(analysis, call) : nullptr;
    const Node* holder = function ? holderOf(analysis, *function) : nullptr;
    return holder && symbolOf(analysis, *holder) == callee;
}

bool isHarmlessCall(const Analysis& analysis, const Node& call) {
    const Builtin* builtin = calledBuiltin(analysis, call);
    return builtin ? builtin->onlyReads() : isRecursion(analysis, call);
}

bool isSameText(const SyntaxTree& tree, const Node& a, const Node& b) {
    return a.endToken - a.firstToken == b.endToken - b.firstToken && compactText(tree, a) == compactText(tree, b);
}

} // namespace

std::optional<Range> quotedName(const SyntaxTree& tree, const Node& node) {
    if (node.kind != N::Index && node.kind != N::KeyedItem)
        return std::nullopt;
    const Node& key = tree.child(node, node.kind == N::Index ? 1 : 0);
    const Range quoted = tree.range(key);
    if (key.kind != N::String || quoted.end - quoted.begin < 3 || tree.code[quoted.begin] != tree.code[quoted.end - 1])
        return std::nullopt;
    const Range name{quoted.begin + 1, quoted.end - 1};
    return isName(tree.text(name)) ? std::optional(name) : std::nullopt;
}

bool isCopiedWithKey(const Analysis& analysis, const Node& target, const Node& value) {
    const SyntaxTree& tree = analysis.tree();
    const Node& key = tree.child(target, 1);
    const Symbol* variable = key.kind == N::Name ? symbolOf(analysis, key) : nullptr;
    if (!variable || variable->kind != SymbolKind::LoopVariable || value.endToken - target.firstToken > longestCopy)
        return false;
    const Node& names = *analysis.parent(analysis.nodeOf(variable->references.front().token));
    if (names.kind != N::List || symbolOf(analysis, tree.child(names, 0)) != variable)
        return false;
    const Node& iterators = tree.child(*analysis.parent(names), 1);
    const Node* call = iterators.childCount == 1 ? &tree.child(iterators, 0) : nullptr;
    const Node* source = call && call->kind == N::Call && call->childCount > 1 ? &tree.child(*call, 1) : nullptr;
    const Symbol* partner = names.childCount > 1 ? symbolOf(analysis, tree.child(names, 1)) : nullptr;
    bool isCopied = true;
    std::vector<const Node*> waiting{&value};
    while (isCopied && !waiting.empty()) {
        const Node& node = *waiting.back();
        waiting.pop_back();
        const TokenKind symbol = tree.token(node).kind;
        if (node.kind == N::Paren || (node.kind == N::Binary && symbol == TokenKind::Or))
            waiting.push_back(&tree.child(node, 0));
        if (node.kind == N::Index)
            isCopied = symbolOf(analysis, tree.child(node, 1)) == variable &&
                       (isSameText(tree, node, target) || (source && isSameText(tree, tree.child(node, 0), *source)));
        else if (node.kind == N::Name)
            isCopied = partner && symbolOf(analysis, node) == partner && partner->count(Access::Write) == 0;
        else if ((node.kind == N::Binary && (symbol == TokenKind::Or || symbol == TokenKind::And)) ||
                 (node.childCount > 1 && isRecursion(analysis, node)))
            waiting.push_back(&tree.child(node, 1));
        else
            isCopied = node.kind == N::Paren;
    }
    return isCopied;
}

bool onlyCopies(const Analysis& analysis, const Node& site) {
    const SyntaxTree& tree = analysis.tree();
    const Node* list = analysis.parent(site);
    const Node* loop = site.kind == N::GenericFor ? &site : list->kind == N::List ? analysis.parent(*list) : nullptr;
    if (!loop || loop->kind != N::GenericFor || loop->endToken - loop->firstToken > longestCopy)
        return false;
    const Symbol* key = symbolOf(analysis, tree.child(tree.child(*loop, 0), 0));
    const auto isKeyed = [&](const Node& target) {
        return target.kind == N::Index && symbolOf(analysis, tree.child(target, 1)) == key;
    };
    bool copies = key && std::ranges::all_of(key->references, [&](const Reference& use) {
                      return use.access == Access::Declare || indexedBy(analysis, use);
                  });
    walk(tree, tree.child(*loop, 2), [&](const Node& node) {
        if (node.kind == N::Assign)
            copies &= std::ranges::all_of(tree.children(tree.child(node, 0)), isKeyed);
        else if (node.kind == N::CompoundAssign)
            copies &= isKeyed(tree.child(node, 0));
        else if (isCall(node))
            copies &= isHarmlessCall(analysis, node);
        else if (node.kind > N::Local && node.kind < N::Nil)
            copies &= node.kind == N::If;
        return copies;
    });
    return copies;
}

bool isReturned(const Analysis& analysis, const Node& value) {
    return userOf(analysis, value).first->kind == N::Return;
}

bool onlyForwards(const Analysis& analysis, const Symbol& key) {
    return std::ranges::all_of(key.references, [&](const Reference& use) {
        const Node* index = indexedBy(analysis, use);
        return use.access == Access::Declare || (index && isReturned(analysis, *index));
    });
}

} // namespace lang
