#include "canvas/art_page.h"

#include "canvas/shapes.h"
#include "canvas/sheet_picker.h"
#include "canvas/view.h"

#include <QActionGroup>

namespace canvas {

QAction* ArtPage::command(const QString& name) const {
    return m_commands.value(name);
}

QList<QAction*> ArtPage::commands(const QStringList& names) const {
    QList<QAction*> found;
    for (const QString& name : names)
        found << command(name);
    return found;
}

QAction* ArtPage::addCommand(const QString& name, const QString& text, const QStringList& keys, const QString& icon,
                             const std::function<void()>& run) {
    const common::ActionSpec spec{
        nameOf(m_board.surface()) + '.' + name, text, {keys.begin(), keys.end()}, icon, m_view};
    const bool endsGesture = name != "escape" && !name.startsWith("zoom");
    return m_commands[name] = m_context.actions.add(spec, this, [this, name, run, endsGesture] {
        if (endsGesture)
            finishGesture();
        emit wanted();
        if ((m_gesture && name == "escape") || !takesCommand(name))
            run();
    });
}

QAction* ArtPage::addOption(const QString& name, const QString& text, const QStringList& keys, const QString& icon,
                            bool isOn) {
    QAction* option = addCommand(name, text, keys, icon, [this] { showStatus(); });
    option->setCheckable(true);
    option->setChecked(isOn);
    option->setIconVisibleInMenu(false);
    connect(option, &QAction::toggled, m_view, qOverload<>(&QWidget::update));
    return option;
}

void ArtPage::addTools() {
    struct Entry {
        const char* name;
        QString text;
        QStringList keys;
        QString hint;
    };
    const QString shapeHint = tr("Shift: equal sides · Ctrl: filled");
    const bool isFont = m_board.surface() == Surface::Font;
    const std::initializer_list<Entry> entries{
        {"pencil",
         tr("Pencil"),
         {"B", "D"},
         isFont ? tr("Right button: erase · Shift: select") : tr("Right button: pick · Shift: select · Space: pan")},
        {"eraser", tr("Eraser"), {"E"}, isFont ? QString() : tr("Right button: pick · Space: pan")},
        {"shade", tr("Shade"), {"K"}, tr("A step darker · Ctrl: lighter")},
        {"line", tr("Line"), {"L"}, tr("Shift: even steps")},
        {"rectangle", tr("Rectangle"), {"U"}, shapeHint},
        {"oval", tr("Oval"), {"O"}, shapeHint},
        {"fill", tr("Fill"), {"G"}, tr("Ctrl: replace everywhere")},
        {"replace", tr("Replace"), {"Shift+G"}, tr("Changes all that is like what you click")},
        {"picker", tr("Picker"), {"I"}, tr("Click to pick · Drag to take a brush")},
        {"select", tr("Select"), {"S", "M"}, tr("Drag the selection to move it · Enter: deselect")},
        {"lasso", tr("Lasso"), {"Shift+S"}, tr("Shift: add · Alt: take away")},
        {"wand", tr("Wand"), {"J"}, tr("Ctrl: all that is alike · Shift: add · Alt: take away")},
        {"pan", tr("Pan"), {"H"}, tr("Space pans with any tool")},
    };
    auto* group = new QActionGroup(this);
    for (const Entry& entry : entries) {
        const auto tool = static_cast<Tool>(m_tools.size());
        m_hints << entry.hint;
        if (tool == Tool::Shade && (isFont || hasTiles(m_board.surface()))) {
            m_tools << nullptr;
            continue;
        }
        m_tools << group->addAction(addCommand(entry.name, entry.text, entry.keys, QStringLiteral("art-") + entry.name,
                                               [this, tool] { setTool(tool); }));
        m_tools.back()->setCheckable(true);
    }
    m_tools.front()->setChecked(true);
    addOption("filled", tr("Filled Shapes"), {"Shift+U"}, "art-filled");

    if (!m_picker)
        return;
    connect(addOption("sheetGrid", tr("Grid on the Sheet"), {}, "art-grid"), &QAction::toggled, m_picker,
            &SheetPicker::setGrid);
    addCommand("sheetLarger", tr("Zoom In on the Sheet"), {"Ctrl+Alt+="}, "add", [this] { m_picker->zoom(1); });
    addCommand("sheetSmaller", tr("Zoom Out of the Sheet"), {"Ctrl+Alt+-"}, "art-minus",
               [this] { m_picker->zoom(-1); });
    const auto addStep = [this](const char* name, const QString& text, const QStringList& keys, QPoint way) {
        addCommand(name, text, keys, {}, [this, way] { m_picker->step(way); });
    };
    addStep("previous", tr("Previous Sprite"), {"Q", "-"}, {-1, 0});
    addStep("next", tr("Next Sprite"), {"W", "=", "+"}, {1, 0});
    addStep("above", tr("Sprite Above"), {"A"}, {0, -1});
    addStep("below", tr("Sprite Below"), {"Z"}, {0, 1});
}

void ArtPage::addEditCommands() {
    addCommand("escape", tr("Cancel"), {"Esc"}, {}, [this] { escape(); });
    addCommand("selectAll", tr("Select All"), {"Ctrl+A"}, {}, [this] { m_board.select(m_board.bounds()); });
    addCommand("deselect", tr("Deselect"), {"Return", "Enter", "Ctrl+D"}, {}, [this] { m_board.select({}); });
    addCommand("cut", tr("Cut"), {"Ctrl+X"}, {}, [this] {
        if (!checkTarget())
            return;
        copyTarget();
        m_board.clear(tr("Cut"));
    });
    addCommand("copy", tr("Copy"), {"Ctrl+C"}, {}, [this] {
        if (checkTarget())
            copyTarget();
    });
    addCommand("paste", tr("Paste"), {"Ctrl+V"}, {}, [this] { pasteFromClipboard(); });
    addCommand("clear", tr("Clear"), {"Del", "Backspace"}, {}, [this] {
        if (checkTarget())
            m_board.clear(tr("Clear"));
    });
    addCommand("takeBrush", tr("Brush from Selection"), {"Ctrl+B"}, "art-stamp", [this] {
        if (!checkTarget())
            return;
        brush().take(m_board.lift().block);
        m_board.select({});
        setTool(Tool::Pencil);
    });
    addCommand("flipAcross", tr("Flip Left to Right"), {"F"}, "art-flip-across",
               [this] { transform(tr("Flip"), [](const Block& block) { return flipped(block, Qt::Horizontal); }); });
    addCommand("flipDown", tr("Flip Top to Bottom"), {"V"}, "art-flip-down",
               [this] { transform(tr("Flip"), [](const Block& block) { return flipped(block, Qt::Vertical); }); });
    addCommand("rotate", tr("Rotate Clockwise"), {"R"}, "art-rotate", [this] { transform(tr("Rotate"), rotated); });

    const auto addArrow = [this](const QString& key, const QString& move, const QString& wrap, QPoint way) {
        addCommand("move" + key, move, {key}, {}, [this, way] { nudge(way, false); });
        addCommand("wrap" + key, wrap, {"Shift+" + key}, {}, [this, way] { nudge(way, true); });
    };
    addArrow("Left", tr("Move Left"), tr("Wrap Left"), {-1, 0});
    addArrow("Right", tr("Move Right"), tr("Wrap Right"), {1, 0});
    addArrow("Up", tr("Move Up"), tr("Wrap Up"), {0, -1});
    addArrow("Down", tr("Move Down"), tr("Wrap Down"), {0, 1});
}

void ArtPage::addViewCommands() {
    addCommand("zoomIn", tr("Zoom In"), {">", "Ctrl++", "Ctrl+="}, "add", [this] { m_view->zoom(1); });
    addCommand("zoomOut", tr("Zoom Out"), {"<", "Ctrl+-"}, "art-minus", [this] { m_view->zoom(-1); });
    addCommand("fit", tr("Zoom to Fit"), {"0", "Ctrl+0"}, "art-fit", [this] { fitView(); });
    addOption("grid", tr("Grid"), {"Ctrl+G"}, "art-grid", true);
    addOption("hex", tr("Numbers in Hex"), {"Ctrl+H"}, "art-hex");
    connect(addOption("fullView", tr("Full View"), {"Tab"}, {}), &QAction::toggled, m_sidePanel, &QWidget::setHidden);
}

void ArtPage::fitView() {
    const QRect bounds = m_board.bounds();
    const QSize more = m_board.wraps() ? bounds.size() : QSize(0, 0);
    m_view->fit(bounds.adjusted(-more.width(), -more.height(), more.width(), more.height()));
}

bool ArtPage::checkTarget() {
    if (!hasTarget())
        emit noticed(tr("Select some cells first, with the Select tool or Shift+drag."));
    return hasTarget();
}

void ArtPage::transform(const QString& name, const std::function<Block(const Block&)>& change) {
    if (const Block nib = brush().nib(); !hasTarget() && nib.values.size() > 1) {
        brush().take(change(nib));
        return;
    }
    if (!checkTarget())
        return;
    Board::Floating floating = m_board.lift();
    const Block block = change(floating.block);
    const QSize growth = sizeOf(block) - sizeOf(floating.block);
    const QRect corners = m_board.bounds().adjusted(0, 0, 1 - block.width, 1 - block.height);
    if (growth.isNull()) {
        m_board.reshape(name, change);
    } else if (corners.isEmpty()) {
        emit noticed(tr("Turned, this would not fit in the canvas. Select less, or open more sprites."));
    } else {
        const QPoint corner = floating.area.box.topLeft() - QPoint(growth.width() / 2, growth.height() / 2);
        floating.area = {clamped(corner, corners), change(floating.area.mask)};
        floating.block = block;
        m_board.put(name, floating);
    }
}

void ArtPage::nudge(QPoint way, bool wraps) {
    if (!hasTarget()) {
        m_view->centreOn(m_view->visibleCells().center() + way * (wraps ? 16 : 4));
    } else if (wraps || m_board.selection().isNull()) {
        m_board.reshape(tr("Wrap"), [way](const Block& block) { return shifted(block, way); });
    } else if (m_board.selection().translated(way).intersects(m_board.bounds())) {
        Board::Floating floating = m_board.lift();
        floating.area.box.translate(way);
        floating.isOpaque = false;
        m_board.put(tr("Move"), floating);
    }
}

void ArtPage::copyTarget() {
    m_copied = m_board.target().translated(-m_board.bounds().topLeft());
    copyToClipboard(m_board.lift().block);
}

void ArtPage::paste(const Block& block) {
    const QRect bounds = m_board.bounds();
    const QPointF inView = m_view->visibleCells().topLeft();
    QPoint corner(qCeil(inView.x()), qCeil(inView.y()));
    if (!m_board.selection().isNull())
        corner = m_board.selection().topLeft();
    else if (m_view->pointer() && bounds.contains(*m_view->pointer()))
        corner = *m_view->pointer();
    else if (!hasTiles(m_board.surface()) && m_copied.size() == sizeOf(block))
        corner = bounds.topLeft() + m_copied.topLeft();
    const QSize slack = (bounds.size() - sizeOf(block)).expandedTo({0, 0});
    const QRect box(clamped(corner, {bounds.topLeft(), slack + QSize(1, 1)}), sizeOf(block));
    // What fills the canvas or the selection is meant to take its place, and so is a piece of map.
    m_board.put(tr("Paste"),
                {block, Area(box), m_board.content(), box.contains(m_board.target()) || hasTiles(m_board.surface())});
    setTool(Tool::Select);
}

} // namespace canvas
