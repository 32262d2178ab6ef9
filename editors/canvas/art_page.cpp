#include "canvas/art_page.h"

#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace canvas {
namespace {

using common::grid;

bool paints(Tool tool) {
    return tool <= Tool::Replace;
}

} // namespace

ArtPage::ArtPage(const ArtContext& context, Surface surface)
    : m_context(context), m_board(context.document, context.memory, surface),
      m_view(new View(m_board, surface == Surface::Map ? cart::spriteSide : 1,
                      [this](QPainter& painter) { paint(painter); })),
      m_picker(new SheetPicker(context, surface == Surface::Sheet)), m_layout(new QGridLayout(this)),
      m_options(new QHBoxLayout), m_side(new QVBoxLayout), m_sidePanel(new QWidget), m_readout(new QLabel),
      m_hint(new Caption), m_zoom(new QLabel) {
    // A click on any control that takes no keys leaves them with the canvas.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_view);
    addTools();
    addEditCommands();
    addViewCommands();
    layOut();
    m_view->setAccessibleName(surface == Surface::Map ? tr("Map canvas") : tr("Sprite canvas"));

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

    auto* tools = new QVBoxLayout;
    tools->setContentsMargins(grid, grid, grid, grid);
    tools->setSpacing(grid / 2);
    addButtons(tools, m_tools);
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

    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addLayout(m_options, 0, 0, 1, 3);
    m_layout->addLayout(tools, 1, 0, 3, 1);
    m_layout->addWidget(m_view, 1, 1);
    m_layout->addLayout(footer, 2, 1);
    m_layout->addWidget(m_sidePanel, 1, 2, 3, 1);
    m_layout->setRowMinimumHeight(0, 8 * grid);
    m_layout->setRowStretch(1, 1);
    m_layout->setColumnStretch(1, 1);
}

void ArtPage::setSwitch(QWidget* control) {
    m_options->insertWidget(0, control);
    m_options->insertSpacing(1, 4 * grid);
}

void ArtPage::setStrip(QWidget* strip) {
    m_layout->addWidget(strip, 3, 1);
    connect(command("fullView"), &QAction::toggled, strip, &QWidget::setHidden);
}

void ArtPage::resizeEvent(QResizeEvent*) {
    const int side = (width() >= 1200 && height() >= 860 ? 3 : 2) * cart::layout::side;
    m_picker->setFixedSize(side, side);
    m_sidePanel->setFixedWidth(side + 4 * grid);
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
    if (paints(tool) && tool != Tool::Eraser)
        m_paintingTool = tool;
    m_tools[static_cast<int>(tool)]->setChecked(true);
    m_view->setPanning(tool == Tool::Pan);
    m_view->update();
    showStatus();
}

void ArtPage::startPainting() {
    setTool(m_paintingTool);
}

void ArtPage::press(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, bool isDoubleClick) {
    if (button != Qt::LeftButton && button != Qt::RightButton)
        return;
    if (isDoubleClick && button == Qt::LeftButton && cell == m_lastPress && m_board.surface() == Surface::Map) {
        if (std::exchange(m_lastPressPainted, false))
            m_board.cancel();
        if (openCell(cell))
            return;
    }
    Tool tool = button == Qt::RightButton ? Tool::Picker : m_tool;
    const bool drawsOneCell = tool == Tool::Pencil && brush().nib().values.size() == 1;
    if (tool == Tool::Pencil && modifiers.testFlag(Qt::ShiftModifier))
        tool = Tool::Select;
    else if ((drawsOneCell || tool == Tool::Fill) && modifiers.testFlag(Qt::ControlModifier))
        tool = Tool::Replace;
    m_lastPress = cell;
    m_lastPressPainted = paints(tool);
    m_gesture =
        startGesture({tool, m_tools[static_cast<int>(tool)]->iconText(), cell, isOn("filled")}, m_board, brush());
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
    else if (m_picker->cancelDrag())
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
    const int pixels = surface.width() / extentOf(m_board.surface()).width();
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
    if (!pointer || m_gesture || m_tool == Tool::Pan || !m_board.bounds().contains(m_board.draft().wrapped(*pointer)))
        return;
    QRect cells(*pointer, *pointer);
    if (m_tool < Tool::Fill) {
        const Block nib = brush().nib();
        cells = {Brush::cornerOf(nib, *pointer), sizeOf(nib)};
        if (m_tool != Tool::Eraser) {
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
    m_hint->setText(m_hints[static_cast<int>(m_tool)]);
    const double scale = m_view->scale() / devicePixelRatio();
    m_zoom->setText(tr("%1×").arg(scale, 0, 'g', scale < 1 ? 2 : 3));
}

} // namespace canvas
