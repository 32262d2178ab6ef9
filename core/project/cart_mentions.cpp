#include "project/cart_mentions.h"

#include "cart/model/cart_names.h"
#include "cart/model/format.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "lang/analysis/tree_queries.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/parser.h"

#include <algorithm>

namespace project {
namespace {

using lang::Node;
using lang::NodeKind;

constexpr size_t longestName = 255;
constexpr size_t shortestStart = 3;

/// Which child of the call names a cart, if it has so many; else 0.
size_t placeOfCartName(const lang::SyntaxTree& tree, const Node& call) {
    if (call.kind != NodeKind::Call || call.childCount < 2 || tree.child(call, 0).kind != NodeKind::Name)
        return 0;
    const lang::Builtin* called = lang::findBuiltin(tree.spelling(tree.child(call, 0)));
    if (!called || called->forms.empty())
        return 0;
    const std::vector<lang::Role>& roles = called->forms.back();
    const size_t place = std::ranges::find(roles, lang::Role::CartName) - roles.begin() + 1;
    return place > roles.size() ? 0 : place;
}

/// A name that fits two carts loads neither.
std::optional<std::string> oneMeant(const std::string& name, std::span<const std::string> files) try {
    return cart::cartMeant(name, files);
} catch (const cart::Error&) {
    return std::nullopt;
}

} // namespace

const Node* cartArgument(const lang::SyntaxTree& tree, const Node& call) {
    const size_t place = placeOfCartName(tree, call);
    if (place == 0)
        return nullptr;
    if (place < call.childCount)
        return &tree.child(call, place);
    const Node& last = tree.child(call, call.childCount - 1);
    return lang::isCall(last) || last.kind == NodeKind::Vararg ? &last : nullptr;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    return cart::splitAtAny(text, ",;|= \t\n");
}

Mentions mentionsIn(const std::string& code) {
    const lang::SyntaxTree tree = lang::parse(code);
    const auto valueOf = [&](const Node& string) { return cart::toUtf8(lang::stringValue(tree.spelling(string))); };
    const auto startOf = [&](const Node& node) {
        const bool isJoined = node.kind == NodeKind::Binary && tree.spelling(node) == "..";
        return isJoined && tree.child(node, 0).kind == NodeKind::String ? valueOf(tree.child(node, 0)) : "";
    };
    Mentions mentions;
    lang::walk(tree, tree.root, [&](const Node& node) {
        if (const Node* name = cartArgument(tree, node); name && name->kind == NodeKind::String) {
            mentions.names.insert(valueOf(*name));
        } else if (name) {
            mentions.mayBeWorkedOut = true;
            if (const std::string start = startOf(*name); start.size() >= shortestStart)
                mentions.nameStarts.insert(start);
            else
                mentions.isWorkedOut |= placeOfCartName(tree, node) < node.childCount;
        }
        if (node.kind == NodeKind::String) {
            const std::string value = valueOf(node);
            mentions.guesses.insert(value);
            for (const std::string_view word : wordsOf(value)) {
                const bool isName = word.find('.') != std::string_view::npos && cart::isCartName(word);
                (isName ? mentions.names : mentions.guesses).emplace(word);
            }
        }
        if (std::string start = startOf(node); !start.empty())
            mentions.starts.insert(std::move(start));
        return true;
    });
    return mentions;
}

const CartMatcher::Listing& CartMatcher::listingOf(const std::string& folder) {
    const auto [listing, isNew] = m_listings.try_emplace(folder);
    for (std::string& file : isNew ? m_list(folder) : std::vector<std::string>()) {
        if (!file.ends_with('/'))
            listing->second.emplace(cart::lowerCase(file), std::move(file));
    }
    return listing->second;
}

std::vector<std::string> CartMatcher::namesLike(const std::string& text, bool isStart) {
    const std::string mark = text.starts_with('#') && !isStart ? "#" : "";
    std::string name = text.substr(text.starts_with('#') ? 1 : text.starts_with("./") ? 2 : 0);
    if (name.size() > longestName || name.size() < (isStart ? shortestStart : 1))
        return {};
    std::ranges::replace(name, '\\', '/');
    const std::string folder = name.substr(0, name.rfind('/') + 1);
    name.erase(0, folder.size());

    const Listing& listing = listingOf(folder);
    const std::string start = cart::lowerCase(name);
    std::vector<std::string> found;
    for (auto file = listing.lower_bound(start); file != listing.end() && file->first.starts_with(start); ++file)
        found.push_back(file->second);
    if (!isStart) {
        const std::optional<std::string> file = oneMeant(mark + name, found);
        found.assign(file ? 1 : 0, file.value_or(""));
    }
    for (std::string& file : found)
        file.insert(0, folder);
    return found;
}

std::set<std::string> CartMatcher::cartsIn(const Mentions& mentions, bool withGuesses) {
    std::set<std::string> found;
    const auto add = [&](const std::set<std::string>& texts, bool areStarts) {
        for (const std::string& text : texts)
            std::ranges::move(namesLike(text, areStarts), std::inserter(found, found.end()));
    };
    add(mentions.names, false);
    add(mentions.nameStarts, true);
    if (withGuesses) {
        add(mentions.guesses, false);
        add(mentions.starts, true);
    }
    return found;
}

} // namespace project
