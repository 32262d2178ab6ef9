#pragma once

#include "canvas/store.h"
#include "world/open_world.h"

namespace world {

/// The layer in hand, of the open level.
class LevelStore : public canvas::Store {
    Q_OBJECT

public:
    explicit LevelStore(OpenWorld& world);

    /// Why the layer in hand, or the entities, take no edits; or nothing.
    QString refusal() const;

    /// The cart's, whose sprites the tiles are.
    const cart::Data& bytes() const override { return m_world.document().cart().data; }
    void write(const cart::Data&, const document::Step&) override {}
    const canvas::Block& cells() const override { return m_cells; }
    void writeCells(const canvas::Block& cells, const document::Step& step) override;

private:
    void read();

    OpenWorld& m_world;
    canvas::Block m_cells{1, 1};
    /// What they are of.
    std::shared_ptr<const Level> m_level;
    std::string m_layer;
};

} // namespace world
