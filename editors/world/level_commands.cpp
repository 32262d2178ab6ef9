#include "world/level_commands.h"

#include "cart/model/lines.h"
#include "common/question.h"
#include "document/one_step.h"
#include "document/project.h"
#include "project/file_references.h"
#include "tiled/references.h"
#include "world/level_dialog.h"
#include "world/level_pictures.h"

namespace world {

QPoint LevelCommands::freePlace(tiled::MapSize size) const {
    if (!m_world.entry())
        return {};
    QRect place(placeOf(*m_world.entry()).topRight() + QPoint(1, 0), QSize(size.width, size.height) * cart::spriteSide);
    const std::vector<assets::WorldLevel>& levels = m_world.world()->levels;
    const auto isInTheWay = [&place](const assets::WorldLevel& other) { return placeOf(other).intersects(place); };
    for (auto other = levels.end(); (other = std::ranges::find_if(levels, isInTheWay)) != levels.end();)
        place.moveLeft(placeOf(*other).right() + 1);
    return place.topLeft();
}

std::string LevelCommands::pathFor(const std::string& name, const std::string& beside) const {
    return tiled::pathFrom(beside, name + ".tmx");
}

QString LevelCommands::refusalOf(const std::string& name, const std::string& beside) const {
    const document::Document& document = m_world.document();
    if (name.empty() || name.size() > 64 || name != cart::lowerCase(name) ||
        name.find_first_of("/\\") != std::string::npos || !project::isPlainFileName(name + ".tmx"))
        return tr("It is also the name of a file. Use small letters, digits, - and _.");
    if (m_world.world() && m_world.world()->indexOf(name) >= 0)
        return tr("There is a level of that name already.");
    const bool isFree =
        document.project().isFreeName(document.openCart().buffer().path().parent_path(), pathFor(name, beside));
    return isFree ? QString()
                  : tr("There is a file called %1 already.").arg(QString::fromStdString(pathFor(name, beside)));
}

std::string LevelCommands::freeName(std::string stem) const {
    stem.erase(stem.find_last_not_of("0123456789") + 1);
    std::string name;
    for (int count = 1; count < 2000 && (name.empty() || !refusalOf(name, m_world.world()->path).isEmpty()); ++count)
        name = stem + std::to_string(count);
    return name;
}

bool LevelCommands::add(std::optional<QPoint> place) {
    const std::shared_ptr<const World> world = m_world.world();
    if (!world)
        return false;
    LevelDialog dialog(
        {tr("New Level"), freeName("level"), [&](const std::string& name) { return refusalOf(name, world->path); },
         m_world.level() ? m_world.entry()->size() : tiled::MapSize{16, 16}, m_world.gameLayers().all.size()},
        m_window);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QPoint corner = place.value_or(freePlace(dialog.levelSize()));
    const bool isAdded = m_world.edit(tr("Add Level"), [&](WorldEditor& editor) {
        assets::LevelEditor& level = editor.addLevel(dialog.name(), dialog.levelSize(), corner.x(), corner.y());
        for (const std::string& layer :
             m_world.gameLayers().all.empty() ? std::vector{m_world.layer()} : m_world.gameLayers().all)
            level.addLayer(layer, {});
    });
    if (isAdded)
        m_world.openLevel(static_cast<int>(m_world.world()->levels.size()) - 1);
    return isAdded;
}

void LevelCommands::duplicate() {
    if (!m_world.level())
        return;
    const assets::WorldLevel entry = *m_world.entry();
    const std::string path = pathFor(freeName(entry.name), m_world.world()->path);
    const QPoint corner = freePlace(entry.size());
    const std::string text = tiled::withPaths(*entry.level->text, [&](const std::string& spelling) {
        return tiled::pathWithin(path, tiled::pathFrom(entry.path, spelling));
    });
    if (m_world.edit(tr("Duplicate Level"),
                     [&](WorldEditor& editor) { editor.addFile(path, entry.size(), corner.x(), corner.y(), text); }))
        m_world.openLevel(static_cast<int>(m_world.world()->levels.size()) - 1);
}

void LevelCommands::change() {
    if (!m_world.level())
        return;
    const assets::WorldLevel entry = *m_world.entry();
    LevelDialog dialog(
        {tr("Name and Size of the Level"), entry.name,
         [&](const std::string& name) { return name == entry.name ? QString() : refusalOf(name, entry.path); },
         entry.size(), m_world.gameLayers().all.size(), true},
        m_window);
    if (dialog.exec() != QDialog::Accepted || !m_world.level() || m_world.level()->path != entry.path)
        return;
    const bool isRenamed = dialog.name() != entry.name;
    const bool isResized = dialog.levelSize() != entry.size();
    if (!isRenamed && !isResized)
        return;
    document::Document& document = m_world.document();
    const QString step = isResized ? tr("Resize Level") : tr("Rename Level");
    bool isMoved = false;
    bool hasNewSize = false;
    {
        const document::OneStep oneStep(document.history(), step);
        isMoved = isRenamed && common::attempt(m_window, tr("The level was not renamed."), [&] {
                      const std::filesystem::path from = document.openCart().assets().pathOf(entry.path);
                      document.project().renameFile(from, from.parent_path() / (dialog.name() + ".tmx"));
                  });
        hasNewSize = isResized && m_world.edit(step, [&](WorldEditor& editor) {
            editor.resizeLevel(m_world.index(), dialog.levelSize(), dialog.shift().x(), dialog.shift().y());
        });
    }
    if (hasNewSize && m_world.level())
        sayWhatIsCutOff(*entry.level, *m_world.level());
    if (isMoved && document.source()->text().find('"' + entry.name + '"') != std::string::npos)
        emit m_world.refused(tr("The code still has \"%1\". Change that too.").arg(QString::fromStdString(entry.name)));
}

void LevelCommands::sayWhatIsCutOff(const Level& before, const Level& after) {
    const auto tilesIn = [](const Level& level) {
        int count = 0;
        for (const assets::LevelLayer& layer : level.layers)
            count += static_cast<int>(std::ssize(layer.tiles.values) - std::ranges::count(layer.tiles.values, 0));
        return count;
    };
    const QRectF pixels(QPointF(), QSizeF(after.width, after.height) * cart::spriteSide);
    const auto outside = std::ranges::count_if(
        after.entities, [&](const Entity& entity) { return !pixels.contains(rectOf(entity.box).center()); });
    if (const int lost = tilesIn(before) - tilesIn(after); lost > 0 || outside > 0)
        emit m_world.refused(tr("Tiles that were cut off: %1. Entities that now lie outside: %2. Undo goes back.")
                                 .arg(lost)
                                 .arg(outside));
}

void LevelCommands::remove() {
    if (!m_world.entry())
        return;
    const QString path = QString::fromStdString(m_world.entry()->path);
    if (m_world.edit(tr("Remove Level"), [&](WorldEditor& editor) { editor.removeLevel(m_world.index()); }))
        emit m_world.refused(tr("The world no longer has it. Its file, %1, stays.").arg(path));
}

void LevelCommands::reorder(int way) {
    if (const int other = m_world.index() + way;
        m_world.entry() && other >= 0 && other < std::ssize(m_world.world()->levels))
        m_world.edit(tr("Renumber Level"), [&](WorldEditor& editor) { editor.swapLevels(m_world.index(), other); });
}

} // namespace world
