#pragma once

#include "document/code_meter.h"
#include "world/open_world.h"

#include <QTreeWidget>

namespace world {

/// The levels of the open world in their order, with what each costs.
class LevelCosts : public QTreeWidget {
    Q_OBJECT

public:
    explicit LevelCosts(OpenWorld& world);

    /// About the open level, in one line.
    QString summary() const;
    /// What keeps the open level, or the whole world, out of the game or the cart; or nothing.
    QString problem() const;
    /// What the game does not get of the open level.
    QStringList leftOut() const;

signals:
    /// Any of those three may be different.
    void costed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Null until it has been packed.
    const assets::LevelCost* costOf(const assets::WorldLevel& entry) const;
    void refresh();

    OpenWorld& m_world;
    /// Made for the first world.
    std::optional<document::CodeMeter> m_meter;
    std::optional<cart::Message> m_excess;
};

} // namespace world
