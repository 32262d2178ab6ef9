#include "assets/building/world_files.h"
#include "cart/files/files.h"
#include "cart/model/format.h"
#include "document/cart_assets.h"
#include "document/file_commands.h"
#include "document/paths.h"
#include "document/project.h"

namespace document {
namespace {

bool isReadAlike(const assets::World& one, const assets::World& other) {
    const auto isAlike = [](const assets::WorldLevel& a, const assets::WorldLevel& b) {
        return a.level == b.level && (a.level || a.failure->message().text() == b.failure->message().text());
    };
    return one.text == other.text && one.kindsText == other.kindsText &&
           std::ranges::equal(one.levels, other.levels, isAlike);
}

} // namespace

assets::TextReader CartAssets::reader() {
    return [this](const std::string& path) {
        const auto& [spelling, file, refusal] = m_cart.includes().attach(path);
        if (!file)
            throw cart::Error(cart::Message::tr("%1: %2").arg(path).arg(refusal));
        if (file->failure())
            throw cart::Error(*file->failure());
        return file->sharedCode();
    };
}

std::shared_ptr<const assets::World> CartAssets::world(const project::Asset& asset) {
    ReadWorld& known = m_worlds[asset.path];
    if (!std::exchange(known.isCurrent, true)) {
        try {
            assets::World world = assets::World::read(asset.path, reader(), known.world.get());
            if (!known.world || !isReadAlike(world, *known.world))
                known.world = std::make_shared<const assets::World>(std::move(world));
            known.failure.reset();
        } catch (const cart::Error& error) {
            known.failure = error;
        }
    }
    if (known.failure)
        throw cart::Error(*known.failure);
    return known.world;
}

std::map<std::string, std::shared_ptr<const assets::World>> CartAssets::worlds() {
    std::map<std::string, std::shared_ptr<const assets::World>> all;
    for (const project::Asset& asset : std::vector(list().assets)) {
        try {
            if (asset.kind == project::AssetKind::World)
                all.emplace(asset.key(), world(asset));
        } catch (const cart::Error&) {
            continue; // it is among the problems
        }
    }
    return all;
}

void CartAssets::followWorlds() {
    if (m_isAdopting)
        return;
    std::erase_if(m_worlds, [this](const auto& known) {
        return std::ranges::count(list().assets, known.first, &project::Asset::path) == 0;
    });
    for (const project::Asset& asset : list().assets) {
        if (asset.kind != project::AssetKind::World || !m_worlds.contains(asset.path))
            continue;
        ReadWorld& known = m_worlds[asset.path];
        const std::shared_ptr<const assets::World> before = known.failure ? nullptr : known.world;
        known.isCurrent = false;
        try {
            if (const std::shared_ptr<const assets::World> after = world(asset); after != before)
                schedule(before && passOnTiles(asset, *before, *after) ? strokePauseMilliseconds : briefMilliseconds);
        } catch (const cart::Error&) {
            schedule(briefMilliseconds); // which makes it a problem
        }
    }
    emit worldsChanged();
}

bool CartAssets::passOnTiles(const project::Asset& asset, const assets::World& before, const assets::World& after) {
    const auto known = m_live.worlds.find(asset.name);
    if (known == m_live.worlds.end() || before.text != after.text ||
        known->second->levels.size() != after.levels.size())
        return false;
    cart::LiveWorld live = *known->second;
    const assets::GameLayers layers = assets::GameLayers::of(after, asset);
    bool isAllTiles = true;
    for (size_t index = 0; index < after.levels.size(); ++index) {
        const assets::WorldLevel& old = before.levels[index];
        const assets::WorldLevel& now = after.levels[index];
        if (now.level == old.level)
            continue;
        if (!now.level || !old.level || now.size() != old.size() || now.level->width != live.levels[index]->width ||
            assets::excessOf(now.size(), layers.all.size()))
            return false;
        cart::LiveLevel level = *live.levels[index];
        level.layers = assets::liveLayersOf(*now.level, layers);
        const bool hasOtherTiles = level.layers != live.levels[index]->layers;
        isAllTiles &= hasOtherTiles;
        if (hasOtherTiles)
            live.levels[index] = std::make_shared<const cart::LiveLevel>(std::move(level));
    }
    if (live.levels == known->second->levels)
        return false;
    known->second = std::make_shared<const cart::LiveWorld>(std::move(live));
    emit liveChanged();
    return isAllTiles;
}

void CartAssets::write(const assets::FileChanges& changes, const Step& step) {
    Project& project = m_cart.project();
    std::vector<Buffer*> added;
    std::vector<lang::FileEdit> edits;
    for (const auto& [path, text] : changes) {
        const auto& [spelling, file, refusal] = m_cart.includes().attach(path);
        if (!file || (file->failure() && !file->isInHistory() && isThere(file->path())))
            throw cart::Error(file ? *file->failure() : cart::Message::tr("%1: %2").arg(path).arg(refusal));
        if (file->failure())
            added.push_back(file);
        if (file->code() != text)
            edits.push_back(Project::editInto(*file, text));
    }
    if (!added.empty())
        project.history().beginMacro(step.name);
    for (Buffer* const file : added)
        project.history().push(new SetPresence(project, *file, true));
    if (!edits.empty())
        project.editCode(edits, step);
    if (!added.empty())
        project.history().endMacro();
}

std::set<std::string> CartAssets::helpersInCode() {
    std::set<std::string> helpers;
    if (std::ranges::count(list().assets, project::AssetKind::World, &project::Asset::kind) == 0)
        return helpers;
    assets::addHelpersNamedIn(helpers, m_cart.cart().code, list().assets);
    for (const Buffer* const file : m_cart.includedFiles()) {
        if (!cart::isAssetInclude(file->name()))
            assets::addHelpersNamedIn(helpers, file->code(), list().assets);
    }
    return helpers;
}

void CartAssets::writeSheetPictures() {
    for (const auto& [path, known] : m_worlds) {
        try {
            if (const auto picture = known.world
                                         ? assets::sheetPictureFor(*known.world, m_cart.buffer().path().parent_path(),
                                                                   m_cart.cart().data)
                                         : std::nullopt)
                cart::writeAtomically(picture->first, picture->second);
        } catch (const cart::Error& error) {
            emit m_cart.project().failed(error.message());
        }
    }
}

} // namespace document
