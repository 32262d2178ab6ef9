#include "world/level_store.h"

namespace world {

LevelStore::LevelStore(OpenWorld& world) : Store(canvas::Surface::Level), m_world(world) {
    connect(&world, &OpenWorld::levelOpened, this, &LevelStore::read);
    connect(&world, &OpenWorld::changed, this, &LevelStore::read);
    read();
}

void LevelStore::read() {
    const std::shared_ptr<const Level> level = m_world.entry() ? m_world.entry()->level : nullptr;
    if (level == m_level && m_world.layer() == m_layer)
        return;
    m_level = level;
    m_layer = m_world.layer();
    const assets::LevelLayer* const layer = level ? level->layer(m_layer) : nullptr;
    canvas::Block cells = layer   ? layer->tiles
                          : level ? canvas::Block(level->width, level->height)
                                  : canvas::Block(1, 1);
    // A gesture that moves entities goes on.
    const bool goesOn = m_world.isWriting() && cells == m_cells;
    m_cells = std::move(cells);
    if (!goesOn)
        emit changed();
}

QString LevelStore::refusal() const {
    if (!m_level)
        return tr("No level is open.");
    const assets::LevelLayer* const layer = m_level->layer(m_layer);
    if (m_world.isOnEntities() ? m_level->locksEntities : layer && layer->isLocked)
        return tr("This layer is locked. Click its padlock to edit it.");
    if (m_world.isOnEntities() ? !m_level->showsEntities : layer && !layer->isVisible)
        return tr("This layer is hidden. Click its eye to edit it.");
    return {};
}

void LevelStore::writeCells(const canvas::Block& cells, const document::Step& step) {
    if (cells == m_cells || canvas::sizeOf(cells) != canvas::sizeOf(m_cells))
        return;
    if (const QString cause = refusal(); !cause.isEmpty())
        return emit m_world.refused(cause);
    m_world.edit(step, [&](WorldEditor& editor) {
        const assets::LevelLayer* const start = editor.world().levels[m_world.index()].level->layer(m_layer);
        if (start ? start->tiles != cells : std::ranges::max(cells.values) != 0)
            editor.level(m_world.index()).setTiles(m_layer, cells);
    });
}

} // namespace world
