#pragma once

#include "canvas/board.h"
#include "canvas/context.h"
#include "canvas/tools.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;
class QLabel;

namespace common {
class Splitter;
}

namespace canvas {

class SheetPicker;
class View;

/// What the art editors all are: tools to the left of a canvas, options above it, and a column beside it. The ids of
/// its actions start with the name of its surface, as in "sprites.pencil".
class ArtPage : public QWidget {
    Q_OBJECT

public:
    ~ArtPage() override;

    const Board& board() const { return m_board; }
    View& view() const { return *m_view; }
    /// Not for the label or the assets, which have none.
    SheetPicker& picker() const { return *m_picker; }

    /// `keys` are as for QKeySequence.
    QAction* addCommand(const QString& name, const QString& text, const QStringList& keys, const QString& icon,
                        const std::function<void()>& run);
    /// A command that is on or off.
    QAction* addOption(const QString& name, const QString& text, const QStringList& keys, const QString& icon,
                       bool isOn = false);
    bool isOn(const QString& option) const { return command(option)->isChecked(); }
    /// In decimal or hex, as the user chose.
    QString number(int value) const;
    QAction* command(const QString& name) const;
    /// Null for each name that is no command's.
    QList<QAction*> commands(const QStringList& names) const;
    /// Puts the control that leads to the other pages at the start of the options.
    void setSwitch(QWidget* control);

signals:
    /// A command or an undo has done something here, which the user should see.
    void wanted();
    void noticed(const QString& text);

protected:
    /// It owns both. `picker` may be null.
    ArtPage(const ArtContext& context, Store* store, SheetPicker* picker);

    const ArtContext& context() const { return m_context; }
    Board& editedBoard() { return m_board; }
    QBoxLayout* options() const { return m_options; }
    QBoxLayout* side() const { return m_side; }
    /// Puts a strip below the canvas.
    void setStrip(QWidget* strip);
    void setRulers(QWidget* across, QWidget* down);
    /// Shows that in place of all but the switch; or with null, the editor again.
    void setCover(QWidget* cover);
    /// The picker under a row of its own buttons, which `first` leads, and then `below`.
    /// Returns the widget that holds all that.
    QWidget* addPicker(QBoxLayout* first, QWidget* below);

    /// Takes up the pencil, unless the tool in hand paints already.
    void startPainting();
    /// Floats a block over the selection, the pointer, or the corner of what is in view.
    void paste(const Block& block);
    void drawCells(QPainter& painter, const QImage& surface, QPoint offset = {}) const;
    void fitView();
    void showStatus();

    virtual Brush& brush() = 0;
    virtual void paintSurface(QPainter& painter) = 0;
    /// Empty cells are transparent.
    virtual QImage imageOf(const Block& block) const = 0;
    /// For the read-out.
    virtual QString describe(QPoint cell) const = 0;
    virtual void copyToClipboard(const Block& block) = 0;
    virtual void pasteFromClipboard() = 0;
    /// Brings what an undo or a redo changed into view.
    virtual void reveal(const QRect& cells, const document::DataEdit& edit);
    /// True if the double click was used, and is no press.
    virtual bool openCell(QPoint) { return false; }
    /// Esc, when there is no gesture or selection to end.
    virtual void resetBrush() {}
    /// A page that has more than cells takes a press by giving a gesture of its own; and a command, by its name.
    virtual std::unique_ptr<Gesture> ownGesture(const Press&, Qt::MouseButton) { return nullptr; }
    virtual bool takesCommand(const QString&) { return false; }
    /// Without this, no tool is in hand, and the footer has that hint.
    void setToolsInUse(bool areInUse, const QString& hint = {});

    void hideEvent(QHideEvent*) override;
    void showEvent(QShowEvent*) override;

private:
    void addTools();
    void addEditCommands();
    void addViewCommands();
    void layOut();
    /// As large as the page has room for, in whole pixels.
    int usualSheetSide() const;

    void setTool(Tool tool);
    void press(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, bool isDoubleClick);
    void finishGesture();
    void escape();
    void paint(QPainter& painter);
    void showReplayed(const document::DataEdit& edit);

    /// With no selection, commands work on the whole canvas; but never on the whole map.
    bool hasTarget() const { return !hasTiles(m_board.surface()) || !m_board.selection().isNull(); }
    void copyTarget();
    bool checkTarget();
    void transform(const QString& name, const std::function<Block(const Block&)>& change);
    void nudge(QPoint way, bool wraps);

    const ArtContext& m_context;
    Board m_board;
    View* m_view;
    SheetPicker* m_picker;
    QBoxLayout* m_top;
    QWidget* m_optionsBar;
    QWidget* m_cover = nullptr;
    common::Splitter *m_across, *m_down;
    QGridLayout* m_canvas;
    QBoxLayout* m_options;
    QBoxLayout* m_side;
    QWidget* m_sidePanel;
    QLabel* m_readout;
    QLabel* m_hint;
    QLabel* m_zoom;
    QHash<QString, QAction*> m_commands;
    /// By Tool; null for one that this surface lacks.
    QList<QAction*> m_tools;
    QStringList m_hints;
    /// Set while no tool is in use.
    std::optional<QString> m_ownHint;
    Tool m_tool = Tool::Pencil;
    Tool m_paintingTool = Tool::Pencil;
    std::unique_ptr<Gesture> m_gesture;
    QPoint m_lastPress;
    /// Of the last copy, from the corner of the bounds.
    QRect m_copied;
    /// Whether the last press began an edit, which a double click would take back.
    bool m_lastPressPainted = false;
};

} // namespace canvas
