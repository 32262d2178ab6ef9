#include "project/named_carts.h"

#include "cart/files/cart_file.h"
#include "cart/model/error.h"
#include "platform/paths.h"
#include "project/cart_mentions.h"
#include "project/includes.h"

#include <algorithm>
#include <set>

namespace project {

namespace fs = std::filesystem;

fs::path within(cart::FileFinder& finder, const fs::path& folder, const std::string& name) try {
    if (!platform::isSafeToLookUp(name))
        return {};
    const fs::path way = fs::path(name).lexically_normal();
    const bool leaves = way.has_root_path() || (!way.empty() && *way.begin() == "..");
    return leaves ? fs::path() : finder.find(folder, way.generic_string());
} catch (const cart::Error&) {
    return {};
}

std::vector<std::string> cartsIn(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable); entry != fs::directory_iterator();
         entry.increment(unreadable)) {
        if (cart::formatOf(entry->path()))
            names.push_back(entry->path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

lang::Source sourceOf(const fs::path& file) try {
    return withIncludes(platform::absolutePath(file).parent_path(), file.filename().string(), cart::load(file).code);
} catch (const cart::Error&) {
    return {};
}

std::vector<std::string> namedCarts(const std::string& name, const lang::Source& source, const CartFolder& folder,
                                    size_t most) {
    CartMatcher matcher(folder.list);
    std::set<std::string> tried{name};
    std::set<std::string> found;
    std::vector<lang::Source> waiting{source};
    while (!waiting.empty()) {
        const Mentions mentions = mentionsIn(waiting.back().text());
        waiting.pop_back();
        for (const std::string& like : matcher.cartsIn(mentions, mentions.mayBeWorkedOut)) {
            if (found.size() == most || !tried.insert(like).second)
                continue;
            if (auto cart = folder.open(like); cart && cart->first != name && found.insert(cart->first).second)
                waiting.push_back(std::move(cart->second));
        }
    }
    return {found.begin(), found.end()};
}

std::vector<fs::path> filesOfNamedCarts(const fs::path& cart, const lang::Source& source) {
    const fs::path home = cart.parent_path();
    cart::FileFinder finder;
    std::vector<fs::path> files;
    const auto list = [&](const std::string& folder) { return cartsIn(within(finder, home, folder)); };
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
