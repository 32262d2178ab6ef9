#include "project/named_carts.h"

#include "cart/files/cart_file.h"
#include "cart/files/file_finder.h"
#include "cart/model/cart_names.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "lang/analysis/tree_queries.h"
#include "lang/syntax/lexer.h"
#include "project/includes.h"

#include <algorithm>
#include <set>

namespace project {
namespace {

namespace fs = std::filesystem;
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
    const lang::Builtin* called = lang::findBuiltin(tree.spelling(tree.child(node, 0)));
    if (!called || called->forms.empty() || node.childCount < 2)
        return nullptr;
    const std::vector<lang::Role>& roles = called->forms.back();
    const size_t place = std::ranges::find(roles, lang::Role::CartName) - roles.begin() + 1;
    if (place > roles.size())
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

class Matcher {
public:
    explicit Matcher(const CartFolder& folder) : m_folder(folder) {}

    /// The carts that a name, or with `isStart` the start of a name, may mean.
    std::vector<std::string> namesLike(const std::string& text, bool isStart) {
        const std::string mark = text.starts_with('#') && !isStart ? "#" : "";
        std::string name = text.substr(text.starts_with('#') ? 1 : text.starts_with("./") ? 2 : 0);
        if (name.size() > longestName || name.size() < (isStart ? shortestStart : 1))
            return {};
        std::ranges::replace(name, '\\', '/');
        const std::string folder = name.substr(0, name.rfind('/') + 1);
        name.erase(0, folder.size());
        const auto [listing, isNew] = m_listings.try_emplace(folder);
        if (isNew)
            listing->second = m_folder.list(folder);

        std::vector<std::string> found;
        if (const auto file = isStart ? std::nullopt : meant(mark + name, listing->second))
            found.push_back(folder + *file);
        for (const std::string& file : isStart ? std::span(listing->second) : std::span<std::string>()) {
            if (cart::lowerCase(file).starts_with(cart::lowerCase(name)) && !file.ends_with('/'))
                found.push_back(folder + file);
        }
        return found;
    }

private:
    /// A name that fits two carts loads neither.
    static std::optional<std::string> meant(const std::string& name, std::span<const std::string> files) try {
        return cart::cartMeant(name, files);
    } catch (const cart::Error&) {
        return std::nullopt;
    }

    const CartFolder& m_folder;
    std::map<std::string, std::vector<std::string>> m_listings;
};

/// Empty if the name fits two files, or leads out of the folder, as no name that a running cart uses can.
fs::path within(cart::FileFinder& finder, const fs::path& folder, const std::string& name) try {
    const fs::path way = fs::path(name).lexically_normal();
    const bool leaves = way.has_root_path() || (!way.empty() && *way.begin() == "..");
    return leaves ? fs::path() : finder.find(folder, way.string());
} catch (const cart::Error&) {
    return {};
}

} // namespace

lang::Source sourceOf(const fs::path& file) try {
    return withIncludes(fs::absolute(file).parent_path(), file.filename().string(), cart::load(file).code);
} catch (const cart::Error&) {
    return {};
}

std::vector<std::string> namedCarts(const std::string& name, const lang::Source& source, const CartFolder& folder,
                                    size_t most) {
    Matcher matcher(folder);
    std::set<std::string> tried{name};
    std::set<std::string> found;
    std::vector<lang::Source> waiting{source};
    const auto follow = [&](const std::string& text, bool isStart) {
        for (const std::string& like : matcher.namesLike(text, isStart)) {
            if (found.size() == most || !tried.insert(like).second)
                continue;
            if (auto cart = folder.open(like); cart && cart->first != name && found.insert(cart->first).second)
                waiting.push_back(std::move(cart->second));
        }
    };
    while (!waiting.empty()) {
        const Mentions mentions = mentionsIn(waiting.back());
        waiting.pop_back();
        for (const std::string& text : mentions.names)
            follow(text, false);
        for (const std::string& start : mentions.starts)
            follow(start, true);
    }
    return {found.begin(), found.end()};
}

std::vector<fs::path> filesOfNamedCarts(const fs::path& cart, const lang::Source& source) {
    const fs::path home = cart.parent_path();
    cart::FileFinder finder;
    std::vector<fs::path> files;
    const auto list = [&](const std::string& folder) {
        std::vector<std::string> names;
        std::error_code unreadable;
        for (fs::directory_iterator entry(within(finder, home, folder), unreadable); entry != fs::directory_iterator();
             entry.increment(unreadable)) {
            if (cart::formatOf(entry->path()))
                names.push_back(entry->path().filename().string());
        }
        std::ranges::sort(names);
        return names;
    };
    const auto open = [&](const std::string& name) {
        const fs::path file = within(finder, home, name);
        lang::Source code = sourceOf(file);
        files.push_back(file);
        std::ranges::copy(includedFiles(file.parent_path(), code), std::back_inserter(files));
        return std::optional(std::pair(file.lexically_relative(home).generic_string(), std::move(code)));
    };
    namedCarts(cart.filename().string(), source, {list, open}, SIZE_MAX);
    return files;
}

std::vector<fs::path> includedFiles(const fs::path& folder, const lang::Source& source) {
    cart::FileFinder finder;
    std::vector<fs::path> files;
    for (const std::string& name : source.includes()) {
        try {
            files.push_back(includePath(finder, folder, name));
        } catch (const cart::Error&) {
            continue; // Source::problems() says why
        }
    }
    return files;
}

} // namespace project
