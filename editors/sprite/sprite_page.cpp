#include "sprite/sprite_page.h"

#include "canvas/flag_bar.h"
#include "canvas/shapes.h"
#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/theme.h"
#include "sprite/animation_strip.h"
#include "sprite/rearrange.h"
#include "sprite/sheet_files.h"
#include "sprite/swatches.h"
#include "sprite/uses_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QSpinBox>

namespace sprite {
namespace {

using namespace canvas;
using common::Theme;

constexpr int firstSharedLine = cart::layout::side / 2;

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

SpritePage::SpritePage(const ArtContext& context)
    : ArtPage(context, Surface::Sheet), m_swatches(new Swatches(context.colours)),
      m_flagBar(new FlagBar(context.document, "Alt+")), m_uses(new UsesPanel(context, picker())),
      m_animation(new AnimationStrip(context, *this)), m_files(new SheetFiles(context, *this, editedBoard())),
      m_size(numberField(tr("Brush size"), 1, PixelBrush::maxSize, tr(" px"), this)), m_title(new Caption) {
    addBrushCommands();
    addSheetCommands();
    layOutOptions();
    connect(m_uses, &UsesPanel::showCells, this, &SpritePage::showCells);
    connect(&board(), &Board::changed, this, &SpritePage::showBlock);
    document::Document& document = context.document;
    const auto start = [this, &document] {
        resetBrush();
        openSprite(document.openCart().places().value("sprite", 1).toInt() & 255);
    };
    connect(&document, &document::Document::leaving, this,
            [this, &document] { document.openCart().places()["sprite"] = spriteAt(picker().block().topLeft()); });
    connect(&context.document, &document::Document::opened, this, start);
    start();
}

void SpritePage::addBrushCommands() {
    addCommand("previousColour", tr("Previous Colour"), {"1"}, {}, [this] { setColour(m_brush.colour - 1); });
    addCommand("nextColour", tr("Next Colour"), {"2"}, {}, [this] { setColour(m_brush.colour + 1); });
    addCommand("smaller", tr("Smaller Brush"), {"["}, {}, [this] { m_size->setValue(m_brush.size - 1); });
    addCommand("larger", tr("Larger Brush"), {"]"}, {}, [this] { m_size->setValue(m_brush.size + 1); });
    addOption("perfect", tr("Pixel-Perfect Pencil"), {"Shift+P"}, "art-perfect");
    addOption("mirrorAcross", tr("Mirror Left and Right"), {"X"}, "art-mirror-across");
    addOption("mirrorDown", tr("Mirror Top and Bottom"), {"Y"}, "art-mirror-down");
    for (const QAction* option : commands({"perfect", "mirrorAcross", "mirrorDown"})) {
        connect(option, &QAction::toggled, this, [this] {
            m_brush.isPerfect = isOn("perfect");
            m_brush.mirrors.setFlag(Qt::Horizontal, isOn("mirrorAcross")).setFlag(Qt::Vertical, isOn("mirrorDown"));
        });
    }
    m_size->setToolTip(tr("Brush size  ([ and ])"));
    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        m_brush.size = size;
        resetBrush();
    });
    connect(m_swatches, &Swatches::picked, this, [this](int colour) {
        setColour(colour);
        startPainting();
    });
    m_brush.onTaken = [this] {
        m_swatches->setCurrent(m_brush.stamp ? -1 : m_brush.colour);
        if (m_brush.stamp)
            emit noticed(
                tr("The brush is now these pixels. Hold Ctrl to leave out colour 0; Esc goes back to one colour."));
        view().update();
    };
}

void SpritePage::addSheetCommands() {
    addOption("wholeSheet", tr("Whole Sheet"), {"Shift+W"}, "art-sheet");
    addOption("tiled", tr("Tiled Preview"), {"T"}, "art-tiled");
    for (const QAction* option : commands({"wholeSheet", "tiled"}))
        connect(option, &QAction::toggled, this, &SpritePage::openBlock);
    connect(command("hex"), &QAction::toggled, this, &SpritePage::showBlock);
    connect(addOption("moveSprites", tr("Move Sprites by Dragging"), {"Shift+M"}, "art-swap"), &QAction::toggled,
            &picker(), &SheetPicker::setMoving);
    connect(addOption("unused", tr("Mark Unused and Duplicate Sprites"), {"Ctrl+U"}, "art-unused"), &QAction::toggled,
            m_uses, &UsesPanel::setMarking);
    addCommand("nameFlags", tr("Name Flags…"), {}, "art-pencil", [this] { m_flagBar->askNames(); });
    for (int flag = 0; flag < FlagBar::flagCount; ++flag)
        addCommand(QStringLiteral("flag%1").arg(flag), tr("Toggle Flag %1").arg(flag),
                   {QStringLiteral("Alt+%1").arg(flag)}, {}, [this, flag] { toggleFlag(flag); });
    connect(m_flagBar, &FlagBar::toggled, this, &SpritePage::toggleFlag);
    connect(&picker(), &SheetPicker::picked, this, &SpritePage::openBlock);
    connect(&picker(), &SheetPicker::dropped, this, &SpritePage::moveBlock);
}

QComboBox* SpritePage::makePatternChoice() {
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

QComboBox* SpritePage::makePaletteChoice() {
    Colours& colours = context().colours;
    QComboBox* box =
        choice(tr("Preview palette"), {tr("Standard"), tr("Hidden 16"), tr("Custom"), tr("Running game's")},
               tr("The palette to preview with. The cart's pixels stay as they are."));
    connect(box, &QComboBox::activated, this,
            [&colours](int index) { colours.setSource(static_cast<Colours::Source>(index)); });
    connect(&colours, &Colours::changed, box,
            [&colours, box] { box->setCurrentIndex(static_cast<int>(colours.source())); });
    return box;
}

QComboBox* SpritePage::makeSizeChoice() {
    QComboBox* box = choice(tr("Canvas size"), {}, tr("How much a click on the sheet opens. A drag opens any block."));
    for (const int side : {8, 16, 32, 64})
        box->addItem(tr("%1 px").arg(side));
    connect(box, &QComboBox::activated, this, [this](int index) { picker().setClickSize(QSize(1, 1) * (1 << index)); });
    return box;
}

void SpritePage::layOutOptions() {
    options()->addWidget(m_size);
    options()->addWidget(makePatternChoice());
    addButtons(options(),
               commands({"perfect", "filled", "mirrorAcross", "mirrorDown", "", "wholeSheet", "tiled", "grid", "hex"}));
    options()->addStretch();
    addButtons(options(), commands({"import", "unfollow", "exportSheet"}));

    QBoxLayout* colours = heading(new Caption(tr("Colours")));
    colours->addWidget(makePaletteChoice());
    QBoxLayout* sheet = heading(m_title);
    sheet->addWidget(makeSizeChoice());
    sheet->addSpacing(common::grid);
    addButtons(sheet, commands({"moveSprites"}));
    side()->addLayout(colours);
    side()->addWidget(m_swatches);
    side()->addLayout(sheet);
    side()->addWidget(&picker());
    side()->addLayout(heading(new Caption(tr("Flags")), commands({"nameFlags"})));
    side()->addWidget(m_flagBar);
    side()->addLayout(heading(new Caption(tr("Where it is used")), commands({"unused"})));
    side()->addWidget(m_uses, 1);
    setStrip(m_animation);
}

void SpritePage::openSprite(int number) {
    picker().pick({placeOf(std::clamp(number, 0, cart::spriteCount - 1)), QSize(1, 1)});
}

void SpritePage::setColour(int colour) {
    m_brush.take(Block(1, 1, colour & (colourCount - 1)));
}

void SpritePage::importFile(const QString& path) {
    m_files->importFile(path);
}

void SpritePage::openBlock() {
    const QRect pixels = pixelsOf(picker().block());
    const QRect before = board().bounds();
    const QRect bounds = isOn("wholeSheet") ? extentOf(Surface::Sheet) : pixels;
    const bool keepsZoom = before.size() == bounds.size() && board().wraps() == isOn("tiled");
    m_brush.frame = bounds;
    editedBoard().setWraps(isOn("tiled"));
    editedBoard().setBounds(bounds);
    if (!keepsZoom)
        fitView();
    else if (bounds != before)
        view().shift(bounds.topLeft() - before.topLeft());
    else if (isOn("wholeSheet") && !view().visibleCells().intersects(pixels))
        view().centreOn(QRectF(pixels).center());
}

void SpritePage::showBlock() {
    const QRect block = picker().block();
    uint8_t all = 0xff;
    uint8_t some = 0;
    for (const uint8_t sprite : numbersOf(block)) {
        all &= board().data()[cart::layout::flags + sprite];
        some |= board().data()[cart::layout::flags + sprite];
    }
    m_flagBar->setLit(all, some);
    const QString first = number(spriteAt(block.topLeft()));
    m_title->setText(block.size() == QSize(1, 1)
                         ? tr("Sprite %1").arg(first)
                         : tr("Sprite %1, %2 × %3").arg(first).arg(block.width()).arg(block.height()));
}

void SpritePage::toggleFlag(int flag) {
    cart::Data edited = board().data();
    const std::span flags = std::span(edited).subspan(cart::layout::flags, cart::spriteCount);
    const std::vector<uint8_t> sprites = numbersOf(picker().block());
    const int bit = 1 << flag;
    const bool clears = std::ranges::all_of(sprites, [&](uint8_t sprite) { return flags[sprite] & bit; });
    for (const uint8_t sprite : sprites)
        flags[sprite] = clears ? flags[sprite] & ~bit : flags[sprite] | bit;
    editedBoard().edit(clears ? tr("Clear Flag") : tr("Set Flag"), edited);
}

void SpritePage::moveBlock(QPoint corner) {
    const QRect block = picker().block();
    const Renumbering numbers = renumbering(block, corner);
    if (!rearrange(context(), block, corner, this))
        return;
    picker().pick({corner, block.size()});
    Sprites moved;
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite)
        moved[sprite] = numbers[sprite] != sprite;
    const auto uses = std::ranges::count_if(m_uses->codeUses().uses,
                                            [&](const SpriteUse& use) { return (use.sprites & moved).any(); });
    emit noticed(
        uses ? tr("Moved the sprites and repaired the map. Places in the code that still use the old numbers: %1")
                   .arg(uses)
             : tr("Moved the sprites and repaired the map"));
}

void SpritePage::reveal(const QRect& cells, const document::DataEdit& edit) {
    if (!edit.place.isNull()) {
        picker().pick(edit.place);
        view().reveal(pixelsOf(edit.place));
        return;
    }
    QRect pixels;
    for (const int address : edit.addresses) {
        if (const int sprite = address - cart::layout::flags; sprite >= 0 && sprite < cart::spriteCount)
            pixels |= pixelsOf({placeOf(sprite), QSize(1, 1)});
    }
    const bool isOpen = (cells.isNull() ? pixelsOf(picker().block()) : board().bounds()).contains(pixels | cells);
    pixels |= cells;
    if (pixels.isNull())
        return;
    if (!isOpen)
        picker().pick({spritesOf(pixels).topLeft(), spritesOf(pixels).size().expandedTo(picker().block().size())});
    view().reveal(pixels);
}

void SpritePage::copyToClipboard(const Block& block) {
    m_files->copy(block);
}

void SpritePage::pasteFromClipboard() {
    const std::optional<Block> pixels = m_files->takeClipboard();
    if (!pixels)
        return;
    // As in PICO-8, what is larger than the canvas goes on into the sprites beside it.
    if (const QSize room = board().bounds().size(); room.expandedTo(sizeOf(*pixels)) != room)
        picker().pick({picker().block().topLeft(), spritesOf({{}, room.expandedTo(sizeOf(*pixels))}).size()});
    paste(*pixels);
}

QImage SpritePage::imageOf(const Block& block) const {
    return context().colours.image(block, block.values.size() == 1);
}

QString SpritePage::describe(QPoint cell) const {
    return tr("sprite %1  ·  colour %2")
        .arg(number(spriteAt(spritesOf({cell, cell}).topLeft())),
             number(cart::sheetPixel(board().data(), cell.x(), cell.y())));
}

void SpritePage::paintSurface(QPainter& painter) {
    const QImage image = context().colours.sheet(board().data());
    const int copies = board().wraps() ? 1 : 0;
    for (int y = -copies; y <= copies; ++y)
        for (int x = -copies; x <= copies; ++x)
            drawCells(painter, image, {x * board().bounds().width(), y * board().bounds().height()});
    if (isOn("onion"))
        paintOnionSkin(painter);
    paintGuides(painter);
}

/// Where the open frame is empty, the frame before shows in red and the one after in blue. They are drawn smaller than
/// pixels, so as not to be taken for any.
void SpritePage::paintOnionSkin(QPainter& painter) const {
    const DraftData sheet{board().data(), Surface::Sheet};
    const QPoint corner = pixelsOf(picker().block()).topLeft();
    for (const auto& [way, tint] : {std::pair(-1, QColor(255, 0, 77, 150)), {1, QColor(41, 173, 255, 150)}}) {
        const QRect other = pixelsOf(m_animation->neighbour(way));
        for (const QPoint source : rectangle(other)) {
            const QPoint cell = source - other.topLeft() + corner;
            if (sheet.at(source) && !sheet.at(cell) && board().bounds().contains(cell))
                painter.fillRect(view().place({cell + QPointF(0.3 + way * 0.1, 0.3 + way * 0.1), QSizeF(0.4, 0.4)}),
                                 tint);
        }
    }
}

void SpritePage::paintGuides(QPainter& painter) const {
    const Theme theme = Theme::of(Theme::Kind::Dark);
    const QRect bounds = board().bounds();
    const QRectF area = view().place(bounds);
    if (isOn("grid") && !board().wraps()) {
        view().drawGrid(painter, 1, QColor(128, 128, 128, 45));
        view().drawGrid(painter, cart::spriteSide, QColor(160, 160, 160, 130));
    }
    view().drawFrame(painter, bounds, theme.border);
    if (isOn("wholeSheet"))
        view().drawFrame(painter, pixelsOf(picker().block()), theme.muted);
    painter.setPen(QPen(theme.accent, 1, Qt::DashLine));
    if (isOn("mirrorAcross"))
        painter.drawLine(QLineF(area.center().x(), area.top(), area.center().x(), area.bottom()));
    if (isOn("mirrorDown"))
        painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
    if (bounds.bottom() < firstSharedLine)
        return;
    const int top = std::max(bounds.top(), firstSharedLine);
    const QRectF shared = view().place(QRect(QPoint(bounds.left(), top), bounds.bottomRight()));
    painter.setPen(QPen(theme.warning, 1, Qt::DashLine));
    painter.drawLine(shared.topLeft(), shared.topRight());
    if (const QRectF seen = shared & QRectF(view().rect()); !seen.isEmpty())
        view().drawTag(painter, seen.topLeft() + QPointF(0, 1),
                       tr("Also map rows %1–%2").arg(top / 2).arg(bounds.bottom() / 2), Theme::current().warning);
}

} // namespace sprite
