#include "project/related_carts.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "platform/paths.h"
#include "project/cart_mentions.h"
#include "project/includes.h"
#include "project/named_carts.h"
#include "project/project_file.h"

#include <algorithm>
#include <utility>

namespace project {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

/// How far above a cart its game's folder may be.
constexpr int mostFoldersUp = 2;

/// The carts of one folder, and what each of them names and includes. Every file is read once.
class Survey {
public:
    struct Facts {
        Names named;
        /// Real paths.
        std::set<fs::path> includes;
        bool isCart = false;
    };

    explicit Survey(fs::path folder) : m_folder(std::move(folder)) {}

    /// Those in the folder itself that may name others.
    std::vector<std::string> candidates(bool withPictures) {
        std::vector<std::string> names = cartsIn(m_folder);
        const auto isPicture = [](const std::string& name) { return cart::formatOf(name) != cart::Format::P8; };
        std::erase_if(names, [&](const std::string& name) {
            return !cart::isCartName(name) || name.starts_with('.') || (isPicture(name) && !withPictures);
        });
        if (std::cmp_greater(std::ranges::count_if(names, isPicture), mostSearchedPictures))
            std::erase_if(names, isPicture);
        isCut |= names.size() > mostSearchedCarts;
        names.resize(std::min(names.size(), mostSearchedCarts));
        return names;
    }

    const Facts& of(const std::string& name) {
        const auto [entry, isNew] = m_facts.try_emplace(name);
        if (isNew)
            entry->second = read(name);
        return entry->second;
    }

    bool isCut = false;

private:
    struct Include {
        fs::path realPath;
        Mentions mentions;
    };

    static Mentions mentionsOf(const std::string& code) {
        return code.size() > lang::maxSourceLength ? Mentions() : mentionsIn(cart::toP8scii(withoutIncludeLines(code)));
    }

    /// Null if it may not be included.
    const Include* include(const fs::path& home, const std::string& spelling) {
        const auto [entry, isNew] = m_includes.try_emplace({home, spelling});
        try {
            if (isNew) {
                const fs::path path = includePath(m_finder, home, spelling);
                entry->second.realPath = platform::realPath(path);
                entry->second.mentions = mentionsOf(cart::codeIn(cart::readFile(path), path));
            }
        } catch (const cart::Error&) {
            return nullptr;
        }
        return entry->second.realPath.empty() ? nullptr : &entry->second;
    }

    Facts read(const std::string& name) try {
        const fs::path file = m_folder / name;
        const std::string code = cart::load(file).code;
        // Most carts of a large folder name none, and need no parsing.
        const auto has = [&](const char* word) { return code.find(word) != std::string::npos; };
        const Mentions own = has("load") || has("cstore") || has("#include") ? mentionsOf(code) : Mentions();
        std::vector<const Mentions*> all{&own};
        Facts facts{.named = {}, .includes = {}, .isCart = true};
        for (const lang::IncludeLine& line : lang::includeLines(code)) {
            const std::string spelling(line.nameIn(code));
            if (const Include* const included = include(file.parent_path(), spelling)) {
                facts.includes.insert(included->realPath);
                all.push_back(&included->mentions);
            }
        }
        const bool isWorkedOut = std::ranges::any_of(all, &Mentions::isWorkedOut);
        for (const Mentions* mentions : all) {
            for (const std::string& like : m_matcher.cartsIn(*mentions, isWorkedOut)) {
                if (const fs::path found = within(m_finder, m_folder, like); !found.empty())
                    facts.named.insert(nameIn(m_folder, found));
            }
        }
        facts.named.erase(name);
        return facts;
    } catch (const cart::Error&) {
        return {};
    }

    fs::path m_folder;
    cart::FileFinder m_finder;
    CartMatcher m_matcher{[this](const std::string& folder) { return cartsIn(within(m_finder, m_folder, folder)); }};
    std::map<std::string, Facts> m_facts;
    std::map<std::pair<fs::path, std::string>, Include> m_includes;
};

bool meet(const auto& some, const auto& others) {
    return std::ranges::any_of(some, [&](const auto& one) { return others.contains(one); });
}

class GameFinder {
public:
    GameFinder(const fs::path& folder, const std::vector<std::string>& carts)
        : m_survey(folder), m_game(carts.begin(), carts.end()),
          m_candidates(m_survey.candidates(std::ranges::any_of(
              carts, [](const std::string& name) { return cart::formatOf(name) != cart::Format::P8; }))) {}

    void run(RelatedCarts& related) {
        while (addAll(namers())) {
        }
        for (bool hasGrown = true; hasGrown;) {
            addNamed();
            const std::set<fs::path> includes = allIncludes();
            Names tools = namers();
            std::erase_if(tools, [&](const std::string& name) { return !meet(m_survey.of(name).includes, includes); });
            hasGrown = addAll(tools);
        }
        related.carts.assign(m_game.begin(), m_game.end());
        related.isCut = m_survey.isCut;

        std::set<fs::path> files = allIncludes();
        for (const std::string& name : m_game)
            files.insert(platform::realPath(related.folder / name));
        for (const std::string& name : m_candidates) {
            for (const fs::path& file : m_survey.of(name).includes) {
                if (!m_game.contains(name) && files.contains(file))
                    related.outsiders[file].insert(name);
            }
        }
    }

private:
    Names namers() {
        Names found;
        for (const std::string& name : m_candidates) {
            if (!m_game.contains(name) && meet(m_survey.of(name).named, m_game))
                found.insert(name);
        }
        return found;
    }

    /// What very many carts name is a library or a launcher, and does not make them one game.
    bool addAll(const Names& names) {
        if (names.empty() || m_game.size() + names.size() > mostCarts)
            return false;
        m_game.insert(names.begin(), names.end());
        return true;
    }

    void addNamed() {
        for (std::vector<std::string> waiting(m_game.begin(), m_game.end()); !waiting.empty();) {
            Names named = m_survey.of(waiting.back()).named;
            waiting.pop_back();
            std::erase_if(named, [&](const std::string& name) { return m_game.contains(name); });
            if (named.size() <= mostCarts)
                std::erase_if(named, [&](const std::string& name) { return !m_survey.of(name).isCart; });
            if (addAll(named))
                waiting.insert(waiting.end(), named.begin(), named.end());
            else
                m_survey.isCut |= !named.empty();
        }
    }

    std::set<fs::path> allIncludes() {
        std::set<fs::path> files;
        for (const std::string& name : m_game)
            files.insert(m_survey.of(name).includes.begin(), m_survey.of(name).includes.end());
        return files;
    }

    Survey m_survey;
    Names m_game;
    std::vector<std::string> m_candidates;
};

/// Whether a cart of `folder` may load the one of that name, which lies below it.
bool mayBeLoadedFrom(const fs::path& folder, const fs::path& name) {
    Survey survey(folder);
    const std::vector<std::string> carts = survey.candidates(false);
    // A folder with more than a game's worth of carts is a collection.
    return carts.size() <= mostCarts && std::ranges::any_of(carts, [&](const std::string& cart) {
               return survey.of(cart).named.contains(name.generic_string());
           });
}

} // namespace

RelatedCarts findRelatedCarts(const fs::path& folder, const std::vector<std::string>& carts) {
    RelatedCarts related{folder, {}, {}};
    GameFinder(folder, carts).run(related);
    return related;
}

RelatedCarts findRelatedCarts(const fs::path& cart) {
    const fs::path own = platform::absolutePath(cart).parent_path();
    fs::path folder = own;
    fs::path name = cart.filename();
    std::error_code unreadable;
    const bool isTop = fs::exists(own / ProjectFile::name, unreadable);
    for (int level = 0; level < mostFoldersUp && !isTop && folder.has_relative_path(); ++level) {
        name = folder.filename() / name;
        folder = folder.parent_path();
        if (mayBeLoadedFrom(folder, name))
            return findRelatedCarts(folder, {name.generic_string()});
    }
    return findRelatedCarts(own, {cart.filename().string()});
}

fs::path cartIncluding(const fs::path& file) {
    const fs::path real = platform::realPath(file);
    fs::path folder = file.parent_path();
    for (int up = 0; up <= mostFoldersUp; ++up, folder = folder.parent_path()) {
        Survey survey(folder);
        for (const std::string& name : survey.candidates(false)) {
            if (survey.of(name).includes.contains(real))
                return folder / name;
        }
    }
    return {};
}

fs::path mainCartOf(const fs::path& folder) {
    cart::FileFinder finder;
    std::error_code unreadable;
    if (const fs::path start = within(finder, folder, ProjectFile::read(folder).start);
        fs::is_regular_file(start, unreadable))
        return start;
    Survey survey(folder);
    std::vector<std::string> carts = survey.candidates(false);
    if (carts.empty())
        carts = survey.candidates(true);
    if (carts.empty())
        throw cart::Error(cart::Message::tr("%1: there is no cart in this folder").arg(folder.string()));
    // A game's first cart loads the others, and tools read from it.
    std::map<std::string, size_t> links;
    for (const std::string& name : carts) {
        links[name] += survey.of(name).named.size();
        for (const std::string& other : survey.of(name).named)
            ++links[other];
    }
    const auto rank = [&](const std::string& name) {
        const std::string stem = cart::lowerCase(name.substr(0, name.find('.')));
        const bool isCalledSo = stem == "main" || stem == cart::lowerCase(folder.filename().string());
        return std::tuple(isCalledSo, links[name], -std::ssize(name));
    };
    return folder / std::ranges::max(carts, {}, rank);
}

} // namespace project
