#pragma once

#include "canvas/sheet_picker.h"
#include "canvas/surface.h"
#include "document/latest_job.h"
#include "sprite/sprite_uses.h"

#include <QTimer>

namespace canvas {
class List;
}

namespace sprite {

/// Lists where the picked sprites are used, and marks the unused and the duplicates on the sheet.
class UsesPanel : public QWidget {
    Q_OBJECT

public:
    UsesPanel(const canvas::ArtContext& context, canvas::SheetPicker& picker);

    void setMarking(bool marking);

    /// Empty unless marking.
    const std::vector<canvas::SheetPicker::Badge>& badges() const { return m_badges; }

signals:
    void showCells(const canvas::Cells& cells);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void readCode();
    void refresh();
    void listAssetUses(const Sprites& picked);
    void listUses(const std::vector<int>& twins);
    void mark(const std::vector<int>& twins);
    void pickNextMarked();
    void addRow(const QString& text, const QString& tip, std::function<void()> open);
    canvas::Cells cellsWith(const Sprites& sprites) const;

    const canvas::ArtContext& m_context;
    canvas::SheetPicker& m_picker;
    canvas::List* m_list;
    /// What a click on each row does.
    std::vector<std::function<void()>> m_openers;
    std::vector<canvas::SheetPicker::Badge> m_badges;
    SpriteUses m_code;
    bool m_isMarking = false;
    bool m_isCodeStale = true;
    QTimer m_delay;
    document::LatestJob m_reading;
};

} // namespace sprite
