#pragma once

#include "canvas/context.h"
#include "world/open_world.h"

#include <QStackedWidget>
#include <QTabBar>

namespace asset {
class AssetMaker;
class AssetPage;
} // namespace asset
namespace canvas {
class ArtPage;
}
namespace font {
class FontPage;
}
namespace map {
class MapPage;
}
namespace sprite {
class LabelPage;
class SpritePage;
} // namespace sprite
namespace world {
class LevelPage;
}

namespace studio {

/// The editor of the Art workspace: the sprites, the map, any world, the label, the font and any assets, one at a time.
class ArtEditor : public QStackedWidget {
    Q_OBJECT

public:
    ArtEditor(document::Document& document, document::Links& links, common::ActionRegistry& actions);
    ~ArtEditor() override;

    canvas::Colours& colours() { return m_colours; }
    sprite::SpritePage& sprites() const { return *m_sprites; }
    map::MapPage& map() const { return *m_map; }
    world::LevelPage& levels() const { return *m_levels; }
    sprite::LabelPage& label() const { return *m_label; }
    font::FontPage& fontPage() const { return *m_font; }
    asset::AssetPage& assets() const { return *m_assets; }

signals:
    /// Something has happened here that the user should see.
    void wanted();
    void noticed(const QString& text);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPage(canvas::ArtPage* page);
    void addSwitches();
    void addMakers();
    /// A page of worlds or assets has a tab only while the cart has any.
    bool isOfUse(const QWidget* page) const;
    void showTabs();
    void showPage(QWidget* page);
    void showUndoneNotes();
    void importFile(const QString& path);

    canvas::Colours m_colours;
    canvas::SharedMemory m_memory;
    canvas::ArtContext m_context;
    world::OpenWorld m_world;
    sprite::SpritePage* m_sprites;
    map::MapPage* m_map;
    world::LevelPage* m_levels;
    sprite::LabelPage* m_label;
    font::FontPage* m_font;
    asset::AssetMaker* m_maker;
    asset::AssetPage* m_assets;
    /// The sprites that were last drawn on, until the map has taken them up.
    QRect m_drawn;
    QList<QAction*> m_switches;
    /// Of each page.
    QList<QTabBar*> m_tabs;
    /// What the step being done or undone has changed so far, and where the history stood before it.
    QWidget* m_changedPage = nullptr;
    bool m_changedData = false;
    int m_historyIndex = 0;
};

} // namespace studio
