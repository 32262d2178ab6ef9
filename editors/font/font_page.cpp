#include "font/font_page.h"

#include "canvas/exporting.h"
#include "canvas/sheet_picker.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "cart/model/palette.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "common/theme.h"
#include "document/page_name.h"
#include "font/font_import_dialog.h"
#include "font/font_store.h"
#include "font/metrics_form.h"
#include "font/sample_text.h"
#include "sprite/picture_files.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace font {
namespace {

using namespace canvas;
using common::grid;

constexpr uint8_t inkColour = 7;
constexpr QRgb inkRgb = 0xff000000 | cart::palette[inkColour];

/// With `showsGaps`, a blank glyph shows the built-in one faintly, to tell which it is.
QImage pictureOfFont(const cart::Data& bytes, bool showsGaps) {
    const FontBytes builtIn = builtInFont();
    QImage image(extentOf(Surface::Font).size(), QImage::Format_RGB32);
    image.fill(Qt::black);
    for (int code = firstCode; code < codeCount; ++code) {
        const bool isGap = showsGaps && std::ranges::max(std::span(bytes).subspan(8 * code, 8)) == 0;
        for (int at = 0; at < 64; ++at) {
            if ((isGap ? builtIn[8 * code + at / 8] : bytes[8 * code + at / 8]) >> at % 8 & 1)
                image.setPixel(placeOf(code) * 8 + QPoint(at % 8, at / 8), isGap ? 0xff33384d : inkRgb);
        }
    }
    return image;
}

QString glyphTitle(int code) {
    return FontPage::tr("Glyph %1: %2")
        .arg(code)
        .arg(code == ' '                ? FontPage::tr("space")
             : code > ' ' && code < 127 ? QString(QChar(code))
                                        : common::glyph(code));
}

Block withInk(Block block, uint8_t ink) {
    for (uint8_t& pixel : block.values)
        pixel = pixel ? ink : 0;
    return block;
}

} // namespace

FontPage::FontPage(const ArtContext& context) : FontPage(context, new FontStore(context.document)) {}

FontPage::FontPage(const ArtContext& context, FontStore* store)
    : PixelPage(context, store,
                new SheetPicker({.name = tr("Glyphs"),
                                 .picture = [store] { return pictureOfFont(store->bytes(), true); },
                                 .tip = glyphTitle,
                                 .firstRow = 1}),
                nullptr),
      m_store(*store), m_fonts(choice(tr("The fonts in the code"), {})), m_title(new Caption), m_cost(new Caption) {
    addFontCommands();
    layOutOptions();
    m_invitation = makeInvitation();
    connect(&picker(), &SheetPicker::picked, this, [this](const QRect& block) {
        openPixels(pixelsOf(block), false);
        m_title->setText(glyphTitle(spriteAt(block.topLeft())));
    });
    connect(m_fonts, &QComboBox::activated, store, &FontStore::choose);
    connect(store, &Store::changed, this, &FontPage::refresh);
    connect(&context.links, &document::Links::showFont, this, &FontPage::open);
    connect(&context.document.project(), &document::Project::codeReplayed, this,
            [this](const QString& editor, const std::string& file, size_t offset) {
                if (editor == nameOf(Surface::Font))
                    open(file, offset);
            });
    picker().pick({placeOf('a'), QSize(1, 1)});
    refresh();
}

void FontPage::addFontCommands() {
    document::Document& document = context().document;
    addCommand("fromBuiltIn", tr("Start from PICO-8's Font"), {}, {},
               [this] { start(builtInFont(), true, tr("Start Font")); });
    addCommand("import", tr("Font from PNG…"), {"Ctrl+I"}, "art-import", [this, &document] {
        if (const QString path = sprite::askPicturePath(this, tr("Import a Font"), document.folder()); !path.isEmpty())
            importFile(path);
    });
    addCommand("fromGame", tr("Take the Running Game's Font"), {}, {}, [this] { emit gameFontWanted(); });
    const auto withFont = [this](const std::function<void()>& run) {
        return [this, run] { m_store.places().empty() ? emit noticed(tr("This cart has no font yet.")) : run(); };
    };
    addCommand("export", tr("Font as PNG…"), {}, "art-export", withFont([this, &document] {
                   const Block pixels = withInk(board().draft().read(extentOf(Surface::Font)), inkColour);
                   emit noticed(exportPng(this, document, tr("Export the Font"), ".font.png", cart::encodePng(pixels)));
               }));
    addCommand("fitWidths", tr("Fit All Widths to the Ink"), {}, "art-flip-across", withFont([this] {
                   cart::Data bytes = board().data();
                   fitWidths(bytes);
                   editedBoard().edit(tr("Fit Widths"), bytes);
               }))
        ->setIconText(tr("Fit Widths"));
    addCommand("showCode", tr("Show the Font's Code"), {}, "code-list",
               withFont([this] { emit context().links.showCode(m_store.places().at(m_store.index())); }));
}

void FontPage::layOutOptions() {
    addButtons(options(), commands({"grid"}));
    options()->addStretch();
    auto* fit = static_cast<QToolButton*>(common::toolButton(command("fitWidths")));
    fit->setToolButtonStyle(Qt::ToolButtonTextOnly);
    options()->addWidget(fit);
    QToolButton* again = described(new QToolButton, tr("Start again from another font"));
    again->setIcon(command("import")->icon());
    again->setFocusPolicy(Qt::NoFocus);
    again->setPopupMode(QToolButton::InstantPopup);
    again->setMenu(new QMenu(again));
    again->menu()->addActions(commands({"fromBuiltIn", "import", "fromGame"}));
    options()->addWidget(again);
    addButtons(options(), commands({"export"}));

    side()->addWidget(m_fonts);
    side()->addLayout(heading(m_cost, commands({"showCode"})));
    addPicker(heading(m_title), new MetricsForm(editedBoard(), this));
    setStrip(new SampleText(board()));
}

QWidget* FontPage::makeInvitation() {
    auto* invitation = new QWidget(this);
    invitation->hide();
    invitation->setFocusPolicy(Qt::ClickFocus);
    auto* column = new QVBoxLayout(invitation);
    auto* text = new QLabel(
        tr("This cart has no font of its own yet.\nOne that you draw here is kept as a line of code, for two tokens."));
    text->setAlignment(Qt::AlignCenter);
    common::setLook(text, "tone", "muted");
    column->addStretch();
    column->addWidget(text);
    column->addSpacing(3 * grid);
    for (QAction* action : commands({"fromBuiltIn", "import", "fromGame"})) {
        QPushButton* button = described(new QPushButton(action->text()), action->iconText());
        button->setMinimumWidth(70 * grid);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        column->addWidget(button, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    return invitation;
}

void FontPage::showEvent(QShowEvent* event) {
    m_store.setInUse(true);
    PixelPage::showEvent(event);
}

void FontPage::hideEvent(QHideEvent* event) {
    PixelPage::hideEvent(event);
    m_store.setInUse(false);
}

void FontPage::open(const std::string& file, size_t offset) {
    context().document.showUserOf(file);
    m_store.chooseAt(file, offset);
    emit wanted();
}

void FontPage::refresh() {
    const std::vector<lang::Position>& places = m_store.places();
    setCover(places.empty() ? m_invitation : nullptr);
    picker().viewport()->update();
    m_cost->setText(tr("%1 tokens, %2 characters").arg(m_store.tokens()).arg(m_store.characters()));
    m_fonts->setVisible(places.size() > 1);
    if (board().isEditing())
        return emit context().links.codeTuned();
    m_fonts->clear();
    for (const lang::Position& place : places)
        m_fonts->addItem(
            tr("%1, line %2").arg(document::pageName(context().document, place), QString::number(place.line)));
    m_fonts->setCurrentIndex(m_store.index());
}

void FontPage::start(const FontBytes& font, bool isForAllText, const QString& stepName) {
    emit wanted();
    if (m_store.places().empty())
        return m_store.add(font, isForAllText, stepName);
    cart::Data bytes = board().data();
    std::ranges::copy(font, bytes.begin());
    editedBoard().edit(stepName, bytes);
}

void FontPage::importFile(const QString& path) {
    common::attempt(this, tr("Nothing was imported."), [&] {
        FontImportDialog dialog(sprite::readPicture(path), this);
        if (dialog.exec() == QDialog::Accepted)
            start(dialog.outcome(), true, tr("Import Font"));
    });
}

void FontPage::pasteFromClipboard() {
    common::attempt(this, tr("Nothing was pasted."), [&] {
        if (const std::optional<Block> pixels = cart::fromGfxText(QGuiApplication::clipboard()->text().toStdString()))
            paste(withInk(*pixels, 1));
        else
            emit noticed(tr("The clipboard holds no pixels. Copy a glyph or a sprite first."));
    });
}

void FontPage::paintSurface(QPainter& painter) {
    const cart::Data& bytes = board().data();
    QImage picture = pictureOfFont(bytes, false);
    // What lies beyond a glyph's width or the font's height is not printed.
    QPainter veil(&picture);
    for (const int code : numbersOf(picker().block())) {
        const QRect cell = pixelsOf({placeOf(code), QSize(1, 1)});
        const QSize printedSize(std::max(metricsOf(bytes, code).width, 0), bytes[Height]);
        for (const QRect& part : QRegion(cell) - QRect(cell.topLeft(), printedSize))
            veil.fillRect(part, QColor(51, 56, 77, 170));
    }
    veil.end();
    drawCells(painter, picture);
    paintGuides(painter);
}

QImage FontPage::imageOf(const Block& block) const {
    QImage image(sizeOf(block), QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(block.values, reinterpret_cast<QRgb*>(image.bits()),
                           [](uint8_t ink) { return ink ? inkRgb : 0; });
    return image;
}

QString FontPage::describe(QPoint cell) const {
    return glyphTitle(spriteAt(spritesOf({cell, cell}).topLeft()));
}

} // namespace font
