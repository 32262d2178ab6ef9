#include "sprite/pixel_page.h"

#include "canvas/shapes.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/theme.h"
#include "sprite/clipboard.h"
#include "sprite/swatches.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QSpinBox>

namespace sprite {
namespace {

using namespace canvas;

QIcon iconOf(uint16_t pattern) {
    QImage image(8, 8, QImage::Format_RGB32);
    for (int index = 0; index < 64; ++index)
        image.setPixel(index % 8, index / 8,
                       pattern << (index / 8 % 4 * 4 + index % 4) & 0x8000 ? 0xffc2c3c7 : 0xff1d2b53);
    QIcon icon;
    for (const int side : {16, 32})
        icon.addPixmap(QPixmap::fromImage(image.scaled(side, side)));
    return icon;
}

} // namespace

PixelPage::PixelPage(const ArtContext& context, Store* store, SheetPicker* picker, Swatches* swatches)
    : ArtPage(context, store, picker), m_swatches(swatches),
      m_size(numberField(tr("Brush size"), 1, PixelBrush::maxSize, tr(" px"), this)) {
    addBrushCommands();
    if (swatches) {
        addColourCommands();
        options()->addWidget(m_size);
        options()->addWidget(makePatternChoice());
    } else {
        m_size->setParent(this);
        m_size->hide();
    }
    addButtons(options(), commands({"perfect", "filled", "mirrorAcross", "mirrorDown", "outline", ""}));
    setColour(swatches ? m_brush.colour : 1);
}

void PixelPage::addBrushCommands() {
    addOption("perfect", tr("Pixel-Perfect Pencil"), {"Shift+P"}, "art-perfect");
    addOption("mirrorAcross", tr("Mirror Left and Right"), {"X"}, "art-mirror-across");
    addOption("mirrorDown", tr("Mirror Top and Bottom"), {"Y"}, "art-mirror-down");
    addCommand("outline", tr("Outline in the Current Colour"), {"Shift+L"}, "art-outline", [this] { outline(false); });
    addCommand("outlineCorners", tr("Outline with Corners"), {"Ctrl+Shift+L"}, {}, [this] { outline(true); });
    for (const QAction* option : commands({"perfect", "mirrorAcross", "mirrorDown"})) {
        connect(option, &QAction::toggled, this, [this] {
            m_brush.isPerfect = isOn("perfect");
            m_brush.mirrors.setFlag(Qt::Horizontal, isOn("mirrorAcross")).setFlag(Qt::Vertical, isOn("mirrorDown"));
        });
    }
    m_brush.onTaken = [this] {
        if (m_swatches)
            m_swatches->setCurrent(m_brush.stamp ? -1 : m_brush.colour);
        else
            m_brush.colour = 1;
        if (m_brush.stamp)
            emit noticed(tr("The brush is now these pixels. Hold Ctrl to leave out the transparent ones; Esc goes back "
                            "to one colour."));
        view().update();
    };
}

void PixelPage::addColourCommands() {
    addCommand("previousColour", tr("Previous Colour"), {"1"}, {}, [this] { setColour(m_brush.colour - 1); });
    addCommand("nextColour", tr("Next Colour"), {"2"}, {}, [this] { setColour(m_brush.colour + 1); });
    addCommand("smaller", tr("Smaller Brush"), {"["}, {}, [this] { m_size->setValue(m_brush.size - 1); });
    addCommand("larger", tr("Larger Brush"), {"]"}, {}, [this] { m_size->setValue(m_brush.size + 1); });
    m_size->setToolTip(tr("Brush size  ([ and ])"));
    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        m_brush.size = size;
        resetBrush();
    });
    connect(m_swatches, &Swatches::chosen, this, [this](int colour) {
        setColour(colour);
        startPainting();
    });
    connect(m_swatches, &Swatches::rampEdited, command("shade"), &QAction::trigger);
    connect(command("shade"), &QAction::toggled, m_swatches, &Swatches::setShading);
    m_brush.shading = [this](bool lightens) {
        const int empty = board().surface() == Surface::Sheet ? board().empty() : -1;
        return shadingOf(m_swatches->ramp(), m_swatches->shown(), lightens, empty);
    };
}

QComboBox* PixelPage::makePatternChoice() {
    const std::initializer_list<std::pair<QString, uint16_t>> patterns{{tr("Solid"), PixelBrush::solid},
                                                                       {tr("75%"), 0xfafa},
                                                                       {tr("50%"), 0xa5a5},
                                                                       {tr("25%"), 0xa0a0},
                                                                       {tr("12%"), 0x8020},
                                                                       {tr("Rows"), 0xf0f0},
                                                                       {tr("Columns"), 0xaaaa},
                                                                       {tr("Diagonal"), 0x1248}};
    QComboBox* box = choice(tr("Dither pattern"), {}, tr("Dither pattern  (Shift+D)"));
    for (const auto& [name, pattern] : patterns)
        box->addItem(iconOf(pattern), name, pattern);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] { m_brush.pattern = box->currentData().toInt(); });
    addCommand("nextPattern", tr("Next Dither Pattern"), {"Shift+D"}, {},
               [box] { box->setCurrentIndex((box->currentIndex() + 1) % box->count()); });
    return box;
}

void PixelPage::addColours(QBoxLayout* heading) {
    side()->addLayout(heading);
    side()->addWidget(m_swatches);
    side()->addWidget(m_swatches->rampChoice());
}

void PixelPage::setColour(int colour) {
    m_brush.take(Block(1, 1, m_swatches ? colour & (m_swatches->shown().size() - 1) : 1));
}

void PixelPage::openPixels(const QRect& bounds, bool wraps) {
    const QRect before = board().bounds();
    const bool keepsZoom = before.size() == bounds.size() && board().wraps() == wraps;
    m_brush.frame = bounds;
    editedBoard().setWraps(wraps);
    editedBoard().setBounds(bounds);
    if (!keepsZoom)
        fitView();
    else if (bounds != before)
        view().shift(bounds.topLeft() - before.topLeft());
}

void PixelPage::outline(bool withCorners) {
    DraftData all = board().draft();
    all.clip = board().bounds();
    all.only = {};
    const Cells cells = outlineOf(all, board().targetArea(), withCorners);
    if (cells.empty() || m_brush.colour == all.empty)
        return emit noticed(tr("An outline needs a colour in hand, and a figure with transparent pixels around it."));
    for (const QPoint cell : cells)
        all.set(cell, m_brush.colour);
    editedBoard().select({});
    editedBoard().edit(tr("Outline"), all.data);
}

void PixelPage::copyToClipboard(const Block& block) {
    copyPixels(block);
}

void PixelPage::paintGuides(QPainter& painter) const {
    const common::Theme theme = common::Theme::of(common::Theme::Kind::Dark);
    const QRectF area = view().place(board().bounds());
    if (isOn("grid") && !board().wraps()) {
        view().drawGrid(painter, 1, QColor(128, 128, 128, 45));
        if (board().surface() != Surface::Label)
            view().drawGrid(painter, cart::spriteSide, QColor(160, 160, 160, 130));
    }
    view().drawFrame(painter, board().bounds(), theme.border);
    painter.setPen(QPen(theme.accent, 1, Qt::DashLine));
    if (isOn("mirrorAcross"))
        painter.drawLine(QLineF(area.center().x(), area.top(), area.center().x(), area.bottom()));
    if (isOn("mirrorDown"))
        painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
}

} // namespace sprite
