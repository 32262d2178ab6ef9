#include "world/world_maker.h"

#include "assets/worlds/level_import.h"
#include "canvas/notes.h"
#include "canvas/shapes.h"
#include "document/project.h"
#include "world/level_page.h"

namespace world {

WorldMaker::WorldMaker(const canvas::ArtContext& context, asset::AssetMaker& assets, LevelPage& page, QWidget* window)
    : QObject(window), m_context(context), m_assets(assets), m_page(page), m_window(window) {
    context.actions.add({"asset.newWorld", tr("New &World…"), {}, "world"}, this, [this] { addBlank(); });
    connect(&context.links, &document::Links::makeWorldOfMap, this, &WorldMaker::addFromMap);
    connect(&context.links, &document::Links::importLevels, this, &WorldMaker::import);
}

std::filesystem::path WorldMaker::folder() const {
    return m_context.document.openCart().buffer().path().parent_path();
}

project::Asset WorldMaker::newAsset(const std::string& name) const {
    const auto pathIn = [&](const std::string& home) { return home + '/' + name + ".world"; };
    const auto isFree = [&](const std::string& home) {
        const document::Project& project = m_context.document.project();
        return project.isFreeName(folder(), pathIn(home)) &&
               project.isFreeName(folder(), home + '/' + World::kindsName) &&
               (project.isFreeName(folder(), home) || std::filesystem::is_directory(folder() / home));
    };
    std::string home = name;
    for (int count = 2; count < 100 && !isFree(home); ++count)
        home = name + '_' + std::to_string(count);
    return {name, project::AssetKind::World, pathIn(home)};
}

void WorldMaker::addWorld(const QString& title, const QString& purpose, const std::function<void(WorldEditor&)>& fill) {
    m_assets.attemptAdding([&] {
        const auto answer = m_assets.ask(title, purpose, "world", {});
        if (!answer)
            return;
        const project::Asset asset = newAsset(answer->first);
        const World world = assets::newWorld(asset.path);
        WorldEditor editor(world);
        editor.setKind({}, {"player", 1, cart::spriteSide, cart::spriteSide, true});
        fill(editor);
        m_assets.add(asset, editor.changes());
    });
}

assets::LevelImporter WorldMaker::importerFor(WorldEditor& editor) const {
    return {editor, folder(),
            [this](const std::string& path) { return m_context.document.project().isFreeName(folder(), path); }};
}

void WorldMaker::addBlank() {
    addWorld(tr("New World"),
             tr("Levels with layers and entities. They are Tiled's files in a folder beside the cart, and a function "
                "that enters one."),
             [this](WorldEditor& editor) {
                 editor.addLevel(importerFor(editor).takeName("level1"), {16, 16}, 0, 0).addLayer("ground", {});
             });
}

void WorldMaker::addFromMap() {
    const canvas::DraftData map{m_context.data(), canvas::Surface::Map};
    QList<canvas::Room> rooms = canvas::rooms(m_context.document).values();
    const QString purpose = rooms.isEmpty()
                                ? tr("The map becomes the first level of a world, and stays in the cart too. To get "
                                     "several levels, first select each and name it as a room (F2).")
                                : tr("Each of the map's %1 rooms becomes a level, which counts its cells from its own "
                                     "corner. The map stays in the cart too.")
                                      .arg(rooms.size());
    if (rooms.isEmpty()) {
        // It keeps its corner, so that the game's numbers hold. Shared rows that hold sprites are no part of it.
        const canvas::SharedMemory::Bands isMap = m_context.memory.likelyMap();
        QRect used(0, 0, 16, 16);
        for (const QPoint cell : canvas::rectangle(map.extent())) {
            if (map.at(cell) != 0 &&
                (cell.y() < cart::firstSharedRow || isMap[canvas::SharedMemory::bandOfRow(cell.y())]))
                used |= QRect(cell, cell);
        }
        rooms << canvas::Room{"level1", {0, 0, (used.width() + 15) / 16 * 16, (used.height() + 15) / 16 * 16}};
    }
    addWorld(tr("Make a World of the Map"), purpose, [&](WorldEditor& editor) {
        assets::LevelImporter names = importerFor(editor);
        for (const auto& [name, cells] : std::as_const(rooms)) {
            editor
                .addLevel(names.takeName(name.toStdString()), {cells.width(), cells.height()},
                          cells.x() * cart::spriteSide, cells.y() * cart::spriteSide)
                .setTiles("ground", map.read(cells));
        }
    });
}

} // namespace world
