#include "sprite/sprite_page.h"

#include "canvas/art_code.h"
#include "canvas/flag_bar.h"
#include "canvas/shapes.h"
#include "canvas/sheet_picker.h"
#include "canvas/sprite_sheet.h"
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
#include <QMenu>
#include <QPainter>

namespace sprite {
namespace {

using namespace canvas;
using common::Theme;

constexpr int firstSharedLine = cart::layout::side / 2;

/// Of what a click on the sheet may open, in sprites a side.
constexpr std::array clickSides{1, 2, 3, 4, 8};

QBrush chequerBrush() {
    constexpr int side = 2 * common::grid;
    QImage image(2, 2, QImage::Format_RGB32);
    for (int at = 0; at < 4; ++at)
        image.setPixel(at % 2, at / 2, at % 3 ? 0xff3b3e4e : 0xff4f5266);
    return image.scaled(2 * side, 2 * side);
}

} // namespace

SpritePage::SpritePage(const ArtContext& context)
    : PixelPage(context, new DataStore(Surface::Sheet, context.document, context.memory, context.colours),
                newSpriteSheet(context, true), new Swatches(&context.colours)),
      m_flagBar(new FlagBar(context.document, "Alt+")), m_uses(new UsesPanel(context, picker())),
      m_animation(new AnimationStrip(context, *this)), m_files(new SheetFiles(context, *this, editedBoard())),
      m_sizes(choice(tr("Canvas size"), {}, tr("How much a click on the sheet opens. A drag opens any block."))),
      m_title(new Caption) {
    addSheetCommands();
    layOutOptions();
    for (const int side : clickSides)
        m_sizes->addItem(tr("%1 px").arg(side * cart::spriteSide), QSize(side, side));
    connect(m_sizes, &QComboBox::activated, this, [this] {
        chooseSize(m_sizes->currentData().toSize());
        picker().pick({picker().block().topLeft(), picker().clickSize()});
    });
    connect(&picker(), &SheetPicker::spanned, this, [this](const QRect& block) { chooseSize(block.size()); });
    connect(m_animation, &AnimationStrip::frameOpened, this, &SpritePage::chooseSize);
    connect(m_uses, &UsesPanel::showCells, this, &SpritePage::showCells);
    connect(&board(), &Board::changed, this, &SpritePage::showBlock);
    followCart();
}

void SpritePage::followCart() {
    document::Document& document = context().document;
    const auto readNames = [this, &document] {
        m_names = namedSprites(document);
        showBlock();
    };
    const auto start = [this, &document] {
        const QVariantMap& places = document.openCart().places();
        resetBrush();
        chooseSize(QSize(1, 1) * places.value("spriteSize", 1).toInt());
        openSprite(places.value("sprite", 1).toInt() & 255);
    };
    connect(&document, &document::Document::leaving, this, [this, &document] {
        document.openCart().places().insert(
            {{"sprite", spriteAt(picker().block().topLeft())}, {"spriteSize", picker().clickSize().width()}});
    });
    onNotesChanged(document, this, readNames);
    connect(&document, &document::Document::opened, this, start);
    readNames();
    start();
}

void SpritePage::chooseSize(QSize sprites) {
    if (const int index = m_sizes->findData(sprites); index >= 0) {
        m_sizes->setCurrentIndex(index);
        picker().setClickSize(sprites);
    }
}

void SpritePage::askForName() {
    const QRect block = picker().block();
    const int sprite = spriteAt(block.topLeft());
    if (const QString name = askName(this, tr("Name Sprite"), m_names.value(sprite).name); !name.isNull())
        nameSprite(context().document, sprite, {name, block.size()}, tr("Name Sprite"));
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
    addCommand("name", tr("Name the Sprite, for the Code…"), {"F2"}, "art-pencil", [this] { askForName(); });
    addCommand("toCode", tr("Put the Sprite in the Code"), {}, {}, [this] {
        const ArtCode code = codeOfSprites(picker().block());
        emit context().links.insertCode(code.number, code.value, code.statement);
    });
    addCommand("backdrop", tr("Transparent Colour and Backdrop…"), {}, "art-backdrop",
               [this] { swatches().offerBackdrops(); });
    addCommand("nameFlags", tr("Name Flags…"), {}, "art-pencil", [this] { m_flagBar->askNames(); });
    for (int flag = 0; flag < FlagBar::flagCount; ++flag)
        addCommand(QStringLiteral("flag%1").arg(flag), tr("Toggle Flag %1").arg(flag),
                   {QStringLiteral("Alt+%1").arg(flag)}, {}, [this, flag] { toggleFlag(flag); });
    connect(m_flagBar, &FlagBar::toggled, this, &SpritePage::toggleFlag);
    connect(&picker(), &SheetPicker::picked, this, &SpritePage::openBlock);
    connect(&picker(), &SheetPicker::dropped, this, &SpritePage::moveBlock);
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

void SpritePage::layOutOptions() {
    addButtons(options(), commands({"wholeSheet", "tiled", "grid", "hex"}));
    options()->addStretch();
    addButtons(options(), commands({"import", "unfollow", "exportSheet"}));

    QBoxLayout* colours = heading(new Caption(tr("Colours")));
    colours->addWidget(makePaletteChoice());
    colours->addSpacing(common::grid);
    addButtons(colours, commands({"backdrop"}));
    addColours(colours);
    side()->addLayout(heading(m_title, commands({"name"})));
    auto* sheet = new QHBoxLayout;
    sheet->setSpacing(0);
    sheet->addWidget(m_sizes);
    sheet->addStretch();
    addButtons(sheet, commands({"moveSprites"}));

    auto* below = new QWidget;
    auto* column = new QVBoxLayout(below);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading(new Caption(tr("Flags")), commands({"nameFlags"})));
    column->addWidget(m_flagBar);
    column->addLayout(heading(new Caption(tr("Where it is used")), commands({"unused"})));
    column->addWidget(m_uses, 1);
    addPicker(sheet, below);
    setStrip(m_animation);
    picker().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&picker(), &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu::exec(commands({"name", "toCode", "addFrame", "exportSelection"}), picker().mapToGlobal(at), nullptr,
                    this);
    });
}

void SpritePage::openSprite(int number) {
    number = std::clamp(number, 0, cart::spriteCount - 1);
    const QSize size = m_names.contains(number) ? m_names[number].size : picker().clickSize();
    const QRect block(placeOf(number), size);
    picker().pick(block & spritesOf(extentOf(Surface::Sheet)));
}

void SpritePage::importFile(const QString& path) {
    m_files->importFile(path);
}

void SpritePage::openBlock() {
    const QRect pixels = pixelsOf(picker().block());
    openPixels(isOn("wholeSheet") ? extentOf(Surface::Sheet) : pixels, isOn("tiled"));
    if (isOn("wholeSheet") && !view().visibleCells().intersects(pixels))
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
    const QString title = block.size() == QSize(1, 1)
                              ? tr("Sprite %1").arg(first)
                              : tr("Sprite %1, %2 × %3").arg(first).arg(block.width()).arg(block.height());
    const QString name = m_names.value(spriteAt(block.topLeft())).name;
    m_title->setText(name.isEmpty() ? title : title + QStringLiteral("  ·  ") + name);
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
    if (const std::optional<QString> notice = rearrange(context(), block, corner, this)) {
        picker().pick({corner, block.size()});
        emit noticed(*notice);
    }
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
    const Colours& colours = context().colours;
    const bool hasChequers = colours.backdrop() == Colours::chequers;
    const QImage image = colours.image(cart::sheetBitmap(board().data()), !hasChequers);
    const int copies = board().wraps() ? 1 : 0;
    if (const QSize more = board().bounds().size() * copies; hasChequers)
        painter.fillRect(
            view().place(board().bounds().adjusted(-more.width(), -more.height(), more.width(), more.height())) &
                QRectF(view().rect()),
            chequerBrush());
    for (int y = -copies; y <= copies; ++y)
        for (int x = -copies; x <= copies; ++x)
            drawCells(painter, image, {x * board().bounds().width(), y * board().bounds().height()});
    if (isOn("onion"))
        paintOnionSkin(painter);
    paintGuides(painter);
    if (isOn("wholeSheet"))
        view().drawFrame(painter, pixelsOf(picker().block()), Theme::of(Theme::Kind::Dark).muted);
    paintSharing(painter);
}

/// Where the frame before differs from the open one it shows in red, and the one after in blue, with its own colour in
/// the middle. They are drawn smaller than pixels, so as not to be taken for any.
void SpritePage::paintOnionSkin(QPainter& painter) const {
    const DraftData sheet{board().data(), Surface::Sheet};
    const QPoint corner = pixelsOf(picker().block()).topLeft();
    const QRect seen = view().visibleCells().toAlignedRect() & board().bounds();
    for (const auto& [way, tint] : {std::pair(-1, QColor(255, 0, 77)), {1, QColor(41, 173, 255)}}) {
        const QRect other = pixelsOf(m_animation->neighbour(way));
        for (const QPoint source : rectangle(other)) {
            const QPoint cell = source - other.topLeft() + corner;
            if (sheet.at(source) == sheet.at(cell) || !seen.contains(cell))
                continue;
            const QRectF mark = view().place({cell + QPointF(1, 1) * (0.34 + way * 0.18), QSizeF(0.32, 0.32)});
            const double rim = std::max(1.0, mark.width() / 6);
            painter.fillRect(mark, tint);
            if (mark.width() > 4 * rim)
                painter.fillRect(mark.adjusted(rim, rim, -rim, -rim),
                                 QColor(context().colours.seen()[sheet.at(source)]));
        }
    }
}

void SpritePage::paintSharing(QPainter& painter) const {
    const Theme theme = Theme::of(Theme::Kind::Dark);
    const QRect bounds = board().bounds();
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
