#include "canvas/art_page.h"

#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/splitter.h"
#include "common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

namespace canvas {
namespace {

using common::grid;

bool paints(Tool tool) {
    return tool <= Tool::Replace;
}

} // namespace

ArtPage::ArtPage(const ArtContext& context, Store* store, SheetPicker* picker)
    : m_context(context), m_board(context.document, *store),
      m_view(new View(m_board, hasTiles(store->surface()) ? cart::spriteSide : 1,
                      [this](QPainter& painter) { paint(painter); })),
      m_picker(picker), m_top(new QHBoxLayout), m_optionsBar(new QWidget),
      m_across(
          new common::Splitter(Qt::Horizontal, nameOf(store->surface()) + "Side", 1,
                               [this] { return (m_picker ? usualSheetSide() : 2 * cart::layout::side) + 4 * grid; })),
      m_down(new common::Splitter(Qt::Vertical, nameOf(store->surface()) + "Strip", 1,
                                  [this] { return (usualSheetSide() > 2 * cart::layout::side ? 34 : 25) * grid; })),
      m_canvas(new QGridLayout), m_options(new QHBoxLayout(m_optionsBar)), m_side(new QVBoxLayout),
      m_sidePanel(new QWidget), m_readout(new QLabel), m_hint(new Caption), m_zoom(new QLabel) {
    store->setParent(this);
    // A click on any control that takes no keys leaves them with the canvas.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_view);
    addTools();
    addEditCommands();
    addViewCommands();
    layOut();
    const QStringList names{tr("Sprite canvas"), tr("Map canvas"),     tr("Label canvas"),
                            tr("Font canvas"),   tr("Picture canvas"), tr("Level canvas")};
    m_view->setAccessibleName(names[static_cast<int>(store->surface())]);

    connect(m_view, &View::pressed, this, &ArtPage::press);
    connect(m_view, &View::moved, this, [this](QPoint cell, Qt::KeyboardModifiers modifiers) {
        if (m_gesture)
            m_gesture->move(cell, modifiers);
    });
    connect(m_view, &View::released, this, &ArtPage::finishGesture);
    connect(m_view, &View::changed, this, &ArtPage::showStatus);
    connect(&m_board, &Board::changed, this, &ArtPage::showStatus);
    connect(&m_board, &Board::interrupted, this, [this] { m_gesture.reset(); });
    connect(&context.colours, &Colours::changed, m_view, qOverload<>(&QWidget::update));
    connect(&context.document, &document::Document::dataEdited, this, &ArtPage::showReplayed);
}

ArtPage::~ArtPage() {
    // It refers to the board, and must go first.
    delete m_view;
}

void ArtPage::layOut() {
    m_options->setContentsMargins(0, 0, 2 * grid, 0);
    m_options->setSpacing(grid / 2);
    m_side->setContentsMargins(2 * grid, 0, 2 * grid, grid);
    m_side->setSpacing(grid);
    m_sidePanel->setLayout(m_side);

    // Its buttons close up rather than push the window off a small screen, as when the console opens.
    auto* toolColumn = new QWidget;
    toolColumn->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* tools = new QVBoxLayout(toolColumn);
    tools->setContentsMargins(grid, grid, grid, grid);
    tools->setSpacing(grid / 2);
    QList<QAction*> present = m_tools;
    present.removeAll(nullptr);
    addButtons(tools, present);
    addButtons(tools, commands({"", "flipAcross", "flipDown", "rotate", "takeBrush"}));
    tools->addStretch();

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(0, 0, 0, 0);
    footer->setSpacing(0);
    m_readout->setObjectName("readout");
    m_readout->setTextFormat(Qt::PlainText);
    m_readout->setMinimumWidth(1);
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_zoom->setAlignment(Qt::AlignCenter);
    m_zoom->setFixedWidth(11 * grid);
    footer->addWidget(m_readout);
    footer->addSpacing(3 * grid);
    footer->addWidget(m_hint, 1);
    footer->addSpacing(2 * grid);
    addButtons(footer, commands({"zoomOut"}));
    footer->addWidget(m_zoom);
    addButtons(footer, commands({"zoomIn", "fit"}));

    auto* canvas = new QWidget;
    canvas->setLayout(m_canvas);
    m_canvas->setContentsMargins({});
    m_canvas->setSpacing(0);
    m_canvas->addWidget(m_view, 1, 1);
    m_canvas->addLayout(footer, 2, 0, 1, 2);
    m_canvas->setRowStretch(1, 1);
    m_canvas->setColumnStretch(1, 1);
    m_down->addWidget(canvas);

    auto* work = new QWidget;
    auto* row = new QHBoxLayout(work);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(toolColumn);
    row->addWidget(m_down, 1);
    m_across->addWidget(work);
    m_across->addWidget(m_sidePanel);

    m_top->addStrut(8 * grid);
    m_top->addWidget(m_optionsBar, 1);
    m_top->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_top);
    column->addWidget(m_across, 1);
}

int ArtPage::usualSheetSide() const {
    constexpr int side = cart::layout::side;
    return std::clamp(std::min((width() - 150 * grid) / side, (height() - 90 * grid) / side), 2, 6) * side;
}

void ArtPage::setSwitch(QWidget* control) {
    m_top->insertWidget(0, control);
    m_top->insertSpacing(1, 3 * grid);
}

void ArtPage::setStrip(QWidget* strip) {
    m_down->addWidget(strip);
    connect(command("fullView"), &QAction::toggled, strip, &QWidget::setHidden);
}

void ArtPage::setRulers(QWidget* across, QWidget* down) {
    m_canvas->addWidget(across, 0, 1);
    m_canvas->addWidget(down, 1, 0);
}

void ArtPage::setCover(QWidget* cover) {
    if (cover == m_cover)
        return;
    const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
    if (QWidget* before = std::exchange(m_cover, cover))
        before->hide();
    m_across->setVisible(!cover);
    m_optionsBar->setVisible(!cover);
    if (cover) {
        static_cast<QBoxLayout*>(layout())->addWidget(cover, 1);
        cover->show();
    }
    setFocusProxy(cover ? cover : m_view);
    if (hadKeyboard)
        setFocus();
}

QWidget* ArtPage::addPicker(QBoxLayout* first, QWidget* below) {
    addButtons(first, commands({"sheetGrid", "sheetSmaller", "sheetLarger"}));
    auto* splitter = new common::Splitter(Qt::Vertical, nameOf(m_board.surface()) + "Sheet", 0, [this] {
        return (m_sidePanel->width() - 4 * grid) / cart::layout::side * cart::layout::side + grid;
    });
    splitter->addWidget(m_picker);
    splitter->addWidget(below);
    auto* all = new QWidget;
    auto* column = new QVBoxLayout(all);
    column->setContentsMargins({});
    column->setSpacing(grid);
    column->addLayout(first);
    column->addWidget(splitter, 1);
    m_side->addWidget(all, 1);
    return all;
}

void ArtPage::hideEvent(QHideEvent*) {
    if (const auto gesture = std::move(m_gesture))
        gesture->cancel();
}

void ArtPage::showEvent(QShowEvent*) {
    showStatus();
}

void ArtPage::setTool(Tool tool) {
    m_tool = tool;
    if (paints(tool) && tool != Tool::Eraser && tool != Tool::Shade)
        m_paintingTool = tool;
    m_tools[static_cast<int>(tool)]->setChecked(true);
    m_view->setPanning(tool == Tool::Pan);
    m_view->update();
    showStatus();
}

void ArtPage::setToolsInUse(bool areInUse, const QString& hint) {
    m_ownHint = areInUse ? std::nullopt : std::optional(hint);
    m_tools[static_cast<int>(m_tool)]->setChecked(areInUse || m_tool == Tool::Pan);
    m_view->setFine(!areInUse);
    showStatus();
}

void ArtPage::startPainting() {
    setTool(m_paintingTool);
}

void ArtPage::press(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, bool isDoubleClick) {
    if (button != Qt::LeftButton && button != Qt::RightButton)
        return;
    m_gesture = ownGesture({m_tool, {}, cell, false, modifiers, isDoubleClick}, button);
    if (m_gesture) {
        m_lastPressPainted = false;
        return m_gesture->move(cell, modifiers);
    }
    if (isDoubleClick && button == Qt::LeftButton && cell == m_lastPress && hasTiles(m_board.surface())) {
        if (std::exchange(m_lastPressPainted, false))
            m_board.cancel();
        if (openCell(cell))
            return;
    }
    // A font has no colours to pick.
    Tool tool = button != Qt::RightButton ? m_tool : m_board.surface() == Surface::Font ? Tool::Eraser : Tool::Picker;
    const bool drawsOneCell = tool == Tool::Pencil && brush().nib().values.size() == 1;
    if (tool == Tool::Pencil && modifiers.testFlag(Qt::ShiftModifier))
        tool = Tool::Select;
    else if ((drawsOneCell || tool == Tool::Fill) && modifiers.testFlag(Qt::ControlModifier))
        tool = Tool::Replace;
    m_lastPress = cell;
    m_lastPressPainted = paints(tool);
    m_gesture = startGesture({tool, m_tools[static_cast<int>(tool)]->iconText(), cell, isOn("filled"), modifiers},
                             m_board, brush());
    m_gesture->move(cell, modifiers);
}

void ArtPage::finishGesture() {
    if (const auto gesture = std::move(m_gesture)) {
        gesture->finish();
        m_view->update();
        showStatus();
    }
}

void ArtPage::escape() {
    if (const auto gesture = std::move(m_gesture))
        gesture->cancel();
    else if (m_picker && m_picker->cancelDrag())
        return;
    else if (!m_board.selection().isNull())
        m_board.select({});
    else
        resetBrush();
}

void ArtPage::showReplayed(const document::DataEdit& edit) {
    if (!edit.isReplayed || edit.editor != nameOf(m_board.surface()))
        return;
    QRect cells;
    for (const int address : edit.addresses)
        cells |= cellsAt(m_board.surface(), address);
    emit wanted();
    reveal(cells, edit);
}

void ArtPage::reveal(const QRect& cells, const document::DataEdit&) {
    m_view->reveal(cells);
}

void ArtPage::drawCells(QPainter& painter, const QImage& surface, QPoint offset) const {
    const QRect cells = m_view->visibleCells().toAlignedRect().translated(-offset) & m_board.bounds();
    const int pixels = surface.width() / std::max(m_board.extent().width(), 1);
    if (cells.isEmpty())
        return;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_view->scale() < 1);
    painter.drawImage(m_view->place(cells.translated(offset)), surface,
                      QRect(cells.topLeft() * pixels, cells.size() * pixels));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void ArtPage::paint(QPainter& painter) {
    paintSurface(painter);
    const std::optional<QPoint> pointer = m_view->pointer();
    if (!pointer || m_gesture || m_ownHint || m_tool == Tool::Pan ||
        !m_board.bounds().contains(m_board.draft().wrapped(*pointer)))
        return;
    QRect cells(*pointer, *pointer);
    if (m_tool < Tool::Fill) {
        const Block nib = brush().nib();
        cells = {Brush::cornerOf(nib, *pointer), sizeOf(nib)};
        if (m_tool != Tool::Eraser && m_tool != Tool::Shade) {
            painter.setOpacity(0.7);
            painter.drawImage(m_view->place(cells), imageOf(nib));
            painter.setOpacity(1);
        }
    }
    m_view->drawFrame(painter, cells, Qt::white);
}

QString ArtPage::number(int value) const {
    return isOn("hex") ? QStringLiteral("0x%1").arg(value, 2, 16, QChar('0')) : QString::number(value);
}

void ArtPage::showStatus() {
    if (!isVisible())
        return;
    QStringList parts;
    if (const std::optional<QPoint> pointer = m_view->pointer()) {
        if (const QPoint cell = m_board.draft().wrapped(*pointer); m_board.bounds().contains(cell))
            parts << tr("x %1  y %2").arg(number(cell.x()), number(cell.y())) << describe(cell);
    }
    const QRect box = m_gesture && !m_gesture->box().isNull() ? m_gesture->box() : m_board.selection();
    if (!box.isNull())
        parts << tr("%1 × %2").arg(number(box.width()), number(box.height()));
    m_readout->setText(parts.join(QStringLiteral("  ·  ")));
    m_hint->setText(m_ownHint.value_or(m_hints[static_cast<int>(m_tool)]));
    const double scale = m_view->scale() / devicePixelRatio();
    m_zoom->setText(tr("%1×").arg(scale, 0, 'g', scale < 1 ? 2 : 3));
}

} // namespace canvas
