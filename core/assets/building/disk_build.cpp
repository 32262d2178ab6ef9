#include "assets/building/disk_build.h"

#include "assets/building/asset_build.h"
#include "assets/building/build_problems.h"
#include "assets/building/sheet_links.h"
#include "assets/building/world_files.h"
#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "lang/syntax/measure.h"
#include "platform/paths.h"
#include "project/includes.h"
#include "project/named_carts.h"
#include "project/related_carts.h"

#include <list>

namespace assets {
namespace {

namespace fs = std::filesystem;
using cart::Error;

class DiskBuilder {
public:
    DiskBuilder(const fs::path& cart, const DiskBuildOptions& options)
        : m_related(project::findRelatedCarts(platform::absolutePath(cart))), m_options(options) {}

    DiskBuild run() {
        for (const std::string& name : m_related.carts) {
            try {
                build(m_related.folder / name);
            } catch (const Error& error) {
                m_result.problems.push_back(error);
            }
        }
        // The game does not need them, so they do not make it out of date.
        for (const auto& [file, bytes] : m_options.onlyChecks ? decltype(m_pictures)() : m_pictures) {
            cart::writeAtomically(file, bytes);
            m_result.changed.push_back(file);
        }
        return std::move(m_result);
    }

private:
    using Writes = std::vector<std::pair<fs::path, std::string>>;

    void build(const fs::path& path) {
        const size_t problemsBefore = m_result.problems.size();
        const cart::Cart before = cart::load(path);
        cart::Cart cart = before;
        StoredData stored = takeStoredData(cart);
        const project::AssetList list = project::AssetList::of(cart.notes);
        for (const cart::Message& problem : list.problems)
            m_result.problems.emplace_back(problem);
        for (const SheetLink& link : list.links)
            follow(cart, path, link);
        Writes writes;
        if (!list.assets.empty())
            stored = generate(cart, path, list, writes);
        if (m_result.problems.size() > problemsBefore)
            return;
        cart = withStoredData(std::move(cart), stored);
        if (cart.data != before.data || cart.notes != before.notes)
            writes.emplace_back(path, cart::encode(cart, path));
        std::list<cart::PendingFile> pending;
        for (const auto& [file, bytes] : writes) {
            if (!m_options.onlyChecks)
                pending.emplace_back(file, bytes);
        }
        for (cart::PendingFile& file : pending)
            file.commit();
        for (const auto& [file, bytes] : writes)
            m_result.changed.push_back(file);
    }

    /// Whether a hand edit may be replaced.
    bool mayReplace(const cart::Message& problem) {
        if (!m_options.isForced) {
            m_result.problems.emplace_back(problem, Error::Kind::CartAtFault);
            m_result.hasHandEdits = true;
        }
        return m_options.isForced;
    }

    std::string read(const fs::path& cart, const std::string& source) {
        return cart::readFile(project::assetPath(m_finder, cart.parent_path(), source));
    }

    void follow(cart::Cart& cart, const fs::path& path, const SheetLink& link) try {
        const Artwork art = readArtwork(read(path, link.path), link.path);
        std::ranges::copy(art.remarks, std::back_inserter(m_result.remarks));
        if (hasChanged(link, art) &&
            (!wouldReplaceWork(cart.data, link, art) || mayReplace(problems::editedSheet(link.path))))
            takeLinked(cart, link, art);
    } catch (const Error& error) {
        m_result.problems.push_back(error);
    }

    BuildInput inputOf(const fs::path& path, const project::AssetList& list) {
        BuildInput input;
        for (const Asset& asset : list.assets) {
            try {
                if (asset.kind == AssetKind::World)
                    input.sources.push_back(
                        {asset,
                         nullptr,
                         {},
                         std::make_shared<const World>(World::read(asset.path, diskReader(path.parent_path())))});
                else
                    input.sources.push_back({asset, contentOf(asset, read(path, asset.path))});
            } catch (const Error& error) {
                input.sources.push_back({asset, nullptr, error.message()});
            }
        }
        input.addressesInUse = [this, path] {
            DataAddresses used;
            for (const std::string& name : m_related.carts)
                used |= addressesInUse(project::sourceOf(m_related.folder / name), path.filename().string(),
                                       m_related.folder / name == path);
            return used;
        };
        return input;
    }

    StoredData generate(cart::Cart& cart, const fs::path& path, const project::AssetList& list, Writes& writes) {
        const fs::path file = project::assetIncludePath(m_finder, path.parent_path(), cart.code);
        if (file.empty())
            throw Error(problems::noIncludeLine(path.string()), Error::Kind::CartAtFault);
        if (project::includesAssetsOfAnother(path, cart.code))
            throw Error(problems::sharedInclude(file.string()), Error::Kind::CartAtFault);
        BuildInput input = inputOf(path, list);
        const auto codeWith = [&](const std::string& generated) {
            return lang::Source(path.filename().string(), cart.code, [&](const std::string& spelling) {
                const fs::path other = project::includePath(m_finder, path.parent_path(), spelling);
                return lang::IncludedCode{spelling,
                                          other == file ? generated : cart::codeIn(cart::readFile(other), other)};
            });
        };
        addHelpersNamedIn(input.helpers, codeWith({}).text(), list.assets);
        if (hasEditedStoredData(cart) && mayReplace(problems::editedMemory(path.string())))
            clearEditedStoredData(cart, bytesForMemory(input));
        input.data = cart.data;
        const AssetBuild build = AssetBuild::of(input, {});
        for (const auto& [asset, problem] : build.problems)
            m_result.problems.push_back(problem);
        for (const auto& [asset, prepared] : build.assets)
            std::ranges::copy(prepared->remarks, std::back_inserter(m_result.remarks));
        if (!build.include)
            return {};
        if (m_includes.try_emplace(file, build.include->code).first->second != build.include->code)
            throw Error(problems::sharedInclude(file.string()), Error::Kind::CartAtFault);
        const std::string bytes = fs::exists(file) ? cart::readFile(file) : "";
        const std::string code = cart::textIn(bytes, file);
        if (code != build.include->code &&
            (isUntouchedInclude(code) || mayReplace(problems::editedInclude(file.string(), code))))
            writes.emplace_back(file, cart::withCode(bytes, file, build.include->code));
        for (const auto& [name, prepared] : build.assets) {
            if (auto picture =
                    prepared->world ? sheetPictureFor(*prepared->world, path.parent_path(), cart.data) : std::nullopt)
                m_pictures.insert(std::move(*picture));
        }
        if (const auto excess = build.live().worlds.empty()
                                    ? std::nullopt
                                    : problems::tooMuchData(lang::measure(codeWith(build.include->code))))
            m_result.remarks.push_back(cart::Message::tr("%1: %2").arg(path.string()).arg(*excess));
        return build.include->stored;
    }

    project::RelatedCarts m_related;
    const DiskBuildOptions& m_options;
    cart::FileFinder m_finder;
    /// What each is to hold.
    std::map<fs::path, std::string> m_includes;
    /// Likewise the pictures of sheets, for Tiled.
    std::map<fs::path, std::string> m_pictures;
    DiskBuild m_result;
};

} // namespace

DiskBuild buildOnDisk(const fs::path& cart, const DiskBuildOptions& options) {
    cart::load(cart); // says why, if it is none
    return DiskBuilder(cart, options).run();
}

} // namespace assets
