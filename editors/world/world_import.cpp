#include "asset/asset_names.h"
#include "assets/building/world_files.h"
#include "canvas/shapes.h"
#include "cart/files/files.h"
#include "cart/model/format.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "document/one_step.h"
#include "document/paths.h"
#include "document/project.h"
#include "project/folders.h"
#include "tiled/references.h"
#include "world/level_page.h"
#include "world/world_maker.h"

#include <QCollator>
#include <QFileDialog>

namespace world {
namespace {

/// Of a single file, they do without its name.
QStringList linesOf(const std::vector<cart::Message>& remarks, const QStringList& paths) {
    const QString ownName = QFileInfo(paths.first()).fileName() + ": ";
    QStringList lines;
    for (const cart::Message& remark : remarks) {
        const QString line = common::translated(remark);
        lines << (paths.size() == 1 && line.startsWith(ownName) ? line.mid(ownName.size()) : line);
    }
    return lines;
}

} // namespace

bool WorldMaker::showKnown(const QString& path) {
    document::CartAssets& assets = m_context.document.openCart().assets();
    const auto isIt = [&, real = document::realPath(document::nativePath(path))](const std::string& spelling) {
        return document::realPath(assets.pathOf(spelling)) == real;
    };
    for (const project::Asset& asset : std::vector(assets.list().assets)) {
        if (asset.kind != project::AssetKind::World)
            continue;
        std::vector<std::string> files{asset.path};
        try {
            files = assets.world(asset)->files();
        } catch (const cart::Error&) {
            files.resize(1); // its page says why
        }
        const auto found = std::ranges::find_if(files, isIt);
        if (found == files.end())
            continue;
        emit m_context.links.showAsset(asset.key());
        OpenWorld& open = m_page.openWorld();
        if (const int index = open.world() ? open.world()->indexOf(*found) : -1; index >= 0) {
            open.openLevel(index);
            m_page.showWorld(false);
        }
        return true;
    }
    return false;
}

std::string WorldMaker::freeWorldName() const {
    const document::Document& document = m_context.document;
    std::string name = "world";
    for (int count = 2; !(asset::refusalOfName(document, name) + asset::doubtAboutName(document, name)).isEmpty();
         ++count)
        name = "world" + std::to_string(count);
    return name;
}

ImportOffer WorldMaker::offerLevels(const QStringList& paths, Levels& levels) const {
    document::Document& document = m_context.document;
    const OpenWorld& open = m_page.openWorld();
    const std::filesystem::path only = document::nativePath(paths.first());
    // A world of Tiled's in the cart's folder is used as it is.
    const bool isWhole = paths.size() == 1 && project::kindOfAssetFile(only) == project::AssetKind::World &&
                         !folder().empty() &&
                         project::isInFolder(document::realPath(folder()), document::realPath(only));
    levels.isNew = isWhole || !open.world();
    ImportOffer offer{levels.isNew ? tr("As levels of a new &world") : tr("As levels of the &world")};
    if (cart::formatOf(document.openCart().buffer().path()) != cart::Format::P8) {
        offer.refusal = tr("A world is files beside the cart, so save that as a .p8 first.");
        return offer;
    }

    levels.asset = levels.isNew ? newAsset(freeWorldName()) : *open.asset();
    if (isWhole)
        levels.asset.path = project::listedPathOf(folder(), only);
    const std::shared_ptr<const World> before =
        levels.isNew ? std::make_shared<const World>(assets::newWorld(levels.asset.path)) : open.world();
    WorldEditor editor(*before);
    assets::LevelImporter importer = importerFor(editor);
    std::vector<std::filesystem::path> files;
    for (const QString& path : isWhole ? QStringList() : paths)
        files.push_back(document::nativePath(path));
    importer.add(files);
    levels.changes = isWhole ? assets::FileChanges() : editor.changes();
    levels.first = before->levels.size();

    // The cart takes no files on before the user has agreed.
    const assets::TextReader disk = assets::diskReader(folder());
    const auto reader = [&](const std::string& path) {
        const document::Buffer* const held = document.project().bufferAt(folder() / path);
        return levels.changes.contains(path) ? std::make_shared<const std::string>(levels.changes.at(path))
               : held && !held->failure()    ? held->sharedCode()
                                             : disk(path);
    };
    const World after = World::read(levels.asset.path, reader, before.get());
    const assets::GameLayers layers = assets::GameLayers::of(after, levels.asset);
    std::vector<cart::Message> leftOut = importer.leftOut();
    for (const std::string& layer : after.layers) {
        if (after.isGuide(layer) && std::ranges::count(before->layers, layer) == 0)
            leftOut.push_back(cart::Message::tr("the layer %1, whose tiles are all from another tileset").arg(layer));
    }
    size_t entities = 0;
    for (int index = static_cast<int>(levels.first); index < std::ssize(after.levels); ++index) {
        try {
            entities += assets::liveLevelOf(after, index, layers, leftOut).entities.size();
        } catch (const cart::Error& error) {
            leftOut.insert(leftOut.begin(),
                           cart::Message::tr("all of the world, until this is mended: %1").arg(error.message()));
        }
    }
    if (isWhole && after.file.hasPatterns)
        leftOut.push_back(cart::Message::tr("%1: the maps that it takes in by a pattern").arg(after.path));
    offer.leftOut = linesOf(leftOut, paths);
    offer.picture = pictureOf(m_context, after, levels.first);
    offer.summary = tr("Levels: %1. Layers: %2. Entities: %3.")
                        .arg(after.levels.size() - levels.first)
                        .arg(layers.all.size())
                        .arg(entities);
    if (after.levels.size() == levels.first)
        offer.refusal = (QStringList{tr("There is no level to import.")} + offer.leftOut).join('\n');
    return offer;
}

ImportOffer WorldMaker::offerMap(const QString& path, canvas::Block& tiles) const {
    const std::filesystem::path file = document::nativePath(path);
    const auto reader = [&](const std::string& name) {
        return std::make_shared<const std::string>(cart::readText(file.parent_path() / name));
    };
    Level level = Level::read(file.filename().string(), reader);
    ImportOffer offer{tr("Into the cart's own &map, from its top left")};
    if (level.width > cart::mapWidth || level.height > cart::mapHeight)
        offer.refusal =
            tr("The map is %1x%2 cells; a cart holds from 1x1 to 128x64.").arg(level.width).arg(level.height);
    else if (std::ranges::none_of(level.layers, &assets::LevelLayer::isVisible))
        offer.refusal = tr("The map has no visible tile layer.");
    tiles = canvas::Block(level.width, level.height);
    int covered = 0;
    for (const assets::LevelLayer& layer : level.layers) {
        for (size_t at = 0; at < tiles.values.size() && layer.isVisible; ++at) {
            covered += layer.tiles.values[at] != 0 && tiles.values[at] != 0 ? 1 : 0;
            tiles.values[at] = layer.tiles.values[at] != 0 ? layer.tiles.values[at] : tiles.values[at];
        }
        if (layer.isVisible)
            std::ranges::transform(assets::remarksOnCells(level, layer), std::back_inserter(offer.leftOut),
                                   common::translated);
        else
            offer.leftOut << tr("The hidden layer %1").arg(QString::fromStdString(layer.key));
    }
    std::ranges::transform(level.remarks, std::back_inserter(offer.leftOut), common::translated);
    if (covered > 0)
        offer.leftOut << tr("Tiles that lie under those of another layer: %1").arg(covered);
    if (!level.entities.empty())
        offer.leftOut << tr("Its objects: %1").arg(level.entities.size());
    if (!level.values.empty())
        offer.leftOut << tr("Its properties: %1").arg(level.values.size());
    const canvas::DraftData map{m_context.data(), canvas::Surface::Map};
    const auto isReplaced = [&](QPoint cell) {
        return map.at(cell) != 0 && map.at(cell) != tiles.at(cell.x(), cell.y());
    };
    offer.summary =
        tr("%1 × %2 cells. Cells of the map that it replaces: %3.")
            .arg(level.width)
            .arg(level.height)
            .arg(std::ranges::count_if(canvas::rectangle(QRect({}, canvas::sizeOf(tiles)) & map.extent()), isReplaced));
    level.layers = {{"map", tiles}};
    level.entities.clear();
    World shown;
    shown.layers = {"map"};
    shown.levels = {{{}, {}, 0, 0, std::make_shared<const Level>(std::move(level))}};
    offer.picture = pictureOf(m_context, shown, 0);
    return offer;
}

void WorldMaker::import(QStringList paths, bool prefersMap) {
    if (paths.isEmpty())
        paths = QFileDialog::getOpenFileNames(m_window, tr("Import from Tiled or LDtk"), m_context.document.folder(),
                                              tr("Maps and worlds (*.tmx *.TMX *.world *.ldtk)"));
    if (paths.isEmpty() || (paths.size() == 1 && !prefersMap && showKnown(paths.first())))
        return;
    QCollator order;
    order.setNumericMode(true);
    std::ranges::sort(paths, order);
    common::attempt(m_window, tr("Nothing was imported."), [&] {
        if (!std::ranges::all_of(paths, assets::LevelImporter::takes, document::nativePath))
            throw cart::Error(
                cart::Message::tr("Levels come from .tmx, .world and .ldtk files. Edit a tileset in Tiled."));
        Levels levels;
        canvas::Block tiles;
        const bool isOneMap = paths.size() == 1 && tiled::isMapName(paths.first().toStdString());
        const std::array offers{offerLevels(paths, levels), isOneMap ? offerMap(paths.first(), tiles) : ImportOffer()};
        const bool suitsMap = isOneMap && offers[1].refusal.isEmpty() && (prefersMap || !offers[0].refusal.isEmpty());
        const std::shared_ptr<const World> before = m_page.openWorld().world();
        ImportDialog dialog(offers, suitsMap ? 1 : 0, m_window);
        if (dialog.exec() != QDialog::Accepted)
            return;
        if (dialog.chosen() == 1)
            return emit mapImported(tiles, QFileInfo(paths.first()).fileName());
        if (levels.isNew)
            return m_assets.attemptAdding([&] { m_assets.add(levels.asset, levels.changes); });
        if (m_page.openWorld().world() != before)
            throw cart::Error(
                cart::Message::tr("%1: another program has just changed this file").arg(levels.asset.path));
        document::Document& document = m_context.document;
        const document::OneStep oneStep(document.history(), tr("Import Levels"));
        m_page.openWorld().setUses(m_page.openWorld().uses(), tr("Import Levels"));
        document.openCart().assets().write(levels.changes, {tr("Import Levels"), OpenWorld::editorName});
        m_page.openWorld().openLevel(static_cast<int>(levels.first));
        emit m_context.links.showAsset(levels.asset.key());
    });
}

} // namespace world
