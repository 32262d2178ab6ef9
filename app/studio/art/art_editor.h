#pragma once

#include "canvas/context.h"

#include <QStackedWidget>

namespace map {
class MapPage;
}
namespace sprite {
class LabelPage;
class SpritePage;
} // namespace sprite

namespace studio {

/// The editor of the Art workspace: the sprites, the map and the label, one at a time.
class ArtEditor : public QStackedWidget {
    Q_OBJECT

public:
    ArtEditor(document::Document& document, document::Links& links, common::ActionRegistry& actions);
    ~ArtEditor() override;

    canvas::Colours& colours() { return m_colours; }
    sprite::SpritePage& sprites() const { return *m_sprites; }
    map::MapPage& map() const { return *m_map; }
    sprite::LabelPage& label() const { return *m_label; }

signals:
    /// Something has happened here that the user should see.
    void wanted();
    void noticed(const QString& text);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    template <typename Page>
    void addPage(Page* page);
    void addSwitches();
    void showPage(QWidget* page);
    void showUndoneNotes();
    void importFile(const QString& path);

    canvas::Colours m_colours;
    canvas::SharedMemory m_memory;
    canvas::ArtContext m_context;
    sprite::SpritePage* m_sprites;
    map::MapPage* m_map;
    sprite::LabelPage* m_label;
    QList<QAction*> m_switches;
    /// What the step being done or undone has changed so far, and where the history stood before it.
    QWidget* m_changedPage = nullptr;
    bool m_changedData = false;
    int m_historyIndex = 0;
};

} // namespace studio
