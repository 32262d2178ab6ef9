#include "ship/shelf.h"

#include "cart/error.h"
#include "cart/p8scii.h"
#include "lang/lexer.h"
#include "lang/tree_queries.h"

#include <algorithm>

namespace ship {
namespace {

using lang::Node;
using lang::NodeKind;

constexpr size_t longestName = 255;
constexpr size_t shortestStart = 3;

/// What some code says about the carts that it uses.
struct Mentions {
    std::set<std::string> names, starts;
};

/// The argument that names a cart, in a call of load(), reload() or cstore(); else null.
const Node* cartArgument(const lang::SyntaxTree& tree, const Node& node) {
    if (node.kind != NodeKind::Call || tree.child(node, 0).kind != NodeKind::Name)
        return nullptr;
    const std::string_view called = tree.spelling(tree.child(node, 0));
    const uint32_t place = called == "load" ? 1 : called == "reload" || called == "cstore" ? 4 : 0;
    if (place == 0 || node.childCount < 2)
        return nullptr;
    const Node& last = tree.child(node, node.childCount - 1);
    if (place < node.childCount)
        return &tree.child(node, place);
    return lang::isCall(last) || last.kind == NodeKind::Vararg ? &last : nullptr;
}

void addWords(std::set<std::string>& words, std::string_view text) {
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find_first_of(",;|= \t\n", start), text.size());
        words.emplace(text.substr(start, end - start));
        start = end + 1;
    }
    words.emplace(text);
}

/// Where a name is worked out as the game runs, any string may be a name, or if joined to something the start of one.
Mentions mentionsIn(const lang::Source& source) {
    const lang::Analysis analysis(source);
    const lang::SyntaxTree& tree = analysis.tree();
    const auto valueOf = [&](const Node& string) { return cart::toUtf8(lang::stringValue(tree.spelling(string))); };
    Mentions plain;
    Mentions possible;
    bool isWorkedOut = false;
    lang::walk(tree, tree.root, [&](const Node& node) {
        if (const Node* name = cartArgument(tree, node); name && name->kind == NodeKind::String)
            plain.names.insert(valueOf(*name));
        else if (name)
            isWorkedOut = true;
        if (node.kind == NodeKind::String)
            addWords(possible.names, valueOf(node));
        if (node.kind == NodeKind::Binary && tree.spelling(node) == ".." &&
            tree.child(node, 0).kind == NodeKind::String)
            possible.starts.insert(valueOf(tree.child(node, 0)));
        return true;
    });
    return isWorkedOut ? possible : plain;
}

} // namespace

Shelf::Shelf(const Original& original)
    : FolderHost(original.folder, original.dataFolder),
      m_first(begin({original.name, original.cart.data, original.source})) {}

vm::Game Shelf::take(const std::string& name) {
    m_warning.reset();
    if (std::optional<vm::Game> game = loadCart(name))
        return std::move(*game);
    throw cart::Error(m_warning.value_or(cart::Message::tr("%1: there is no such cart beside this one").arg(name)));
}

std::vector<std::string> Shelf::namesLike(const std::string& text, bool isStart) {
    std::string name = text.substr(text.starts_with('#') ? 1 : text.starts_with("./") ? 2 : 0);
    if (name.size() > longestName || name.size() < (isStart ? shortestStart : 1))
        return {};
    const std::string folder = name.substr(0, name.rfind('/') + 1);
    name.erase(0, folder.size());
    const auto [listing, isNew] = m_listings.try_emplace(folder);
    if (isNew)
        listing->second = listCarts(folder);

    std::vector<std::string> found;
    for (const std::string& file : listing->second) {
        if (isStart && file.starts_with(name) && !file.ends_with('/'))
            found.push_back(folder + file);
    }
    for (const char* const extension : vm::cartExtensions) {
        if (!isStart && std::ranges::count(listing->second, name + extension) > 0)
            return {std::string(folder).append(name).append(extension)};
    }
    return found;
}

std::vector<std::string> Shelf::siblings() {
    std::set<std::string> seen{m_first.name};
    std::vector<std::string> found;
    std::vector<lang::Source> waiting{m_first.source};
    const auto follow = [&](const std::string& text, bool isStart) {
        for (const std::string& name : namesLike(text, isStart)) {
            if (found.size() == maxSiblings || !seen.insert(name).second)
                continue;
            if (std::optional<vm::Game> game = loadCart(name)) {
                found.push_back(game->name);
                waiting.push_back(std::move(game->source));
            }
        }
    };
    while (!waiting.empty()) {
        const Mentions mentions = mentionsIn(waiting.back());
        waiting.pop_back();
        for (const std::string& name : mentions.names)
            follow(name, false);
        for (const std::string& start : mentions.starts)
            follow(start, true);
    }
    std::ranges::sort(found);
    return found;
}

} // namespace ship
