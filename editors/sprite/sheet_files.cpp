#include "sprite/sheet_files.h"

#include "canvas/art_page.h"
#include "canvas/shapes.h"
#include "canvas/sheet_picker.h"
#include "canvas/widgets.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/palette.h"
#include "common/condition.h"
#include "common/glyph_text.h"
#include "document/paths.h"
#include "sprite/clipboard.h"
#include "sprite/sprite_uses.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace sprite {
namespace {

using namespace canvas;

std::vector<uint32_t> standardColours() {
    return {cart::palette.begin(), cart::palette.begin() + 16};
}

bool needsNoFitting(const cart::Image& image) {
    const std::vector<uint32_t> colours = standardColours();
    return std::max(image.width, image.height) <= cart::layout::side &&
           std::ranges::all_of(image.pixels, [&](cart::Rgba pixel) {
               return pixel.alpha == 0 || std::ranges::find(colours, pixel.rgb()) != colours.end();
           });
}

} // namespace

SheetFiles::SheetFiles(const ArtContext& context, ArtPage& page, Board& board)
    : QObject(&page), m_context(context), m_page(page), m_board(board) {
    QAction* importing = page.addCommand("import", tr("Sprites from PNG…"), {"Ctrl+I"}, "art-import", [this] {
        const QString path = askPicturePath(&m_page, tr("Import Sprites"), m_context.document.folder());
        if (!path.isEmpty())
            importFile(path);
    });
    importing->setToolTip(tr("Import a PNG  (%1). You can also drop or paste one.").arg(common::keyText(importing)));
    const common::Condition isFollowing(*this, &SheetFiles::followedChanged, [this] { return !m_followed.isEmpty(); });
    isFollowing.govern(
        page.addCommand("unfollow", tr("Stop Following the PNG"), {}, "art-follow", [this] { follow({}); }));
    page.addCommand("exportSheet", tr("Sprite Sheet as PNG…"), {}, "art-export",
                    [this] { exportPixels(extentOf(Surface::Sheet), ".sheet.png"); })
        ->setToolTip(tr("Export the Sheet as PNG"));
    page.addCommand("exportSelection", tr("Selected Pixels or Open Sprites as PNG…"), {}, {}, [this] {
        exportPixels(m_board.target(), QStringLiteral(".%1.png").arg(spriteAt(spritesOf(m_board.target()).topLeft())));
    });

    m_retry.setSingleShot(true);
    m_retry.setInterval(quietMilliseconds);
    connect(&m_retry, &QTimer::timeout, this, &SheetFiles::importFollowed);
    connect(&m_watcher, &document::FileWatcher::touched, this, &SheetFiles::importFollowed);
    connect(&context.document.project(), &document::Project::restarted, this, [this] { follow({}); });
    connect(&context.document, &document::Document::opened, &m_retry, qOverload<>(&QTimer::start));
    follow({});
}

void SheetFiles::importFile(const QString& path) {
    attempt(&m_page, tr("Nothing was imported."), [&] { importImage(readPicture(path), path); });
}

void SheetFiles::importImage(const cart::Image& image, const QString& path) {
    QList<PictureImportDialog::Palette> palettes{{tr("PICO-8's 16"), standardColours()}};
    if (!m_context.colours.isStandard()) {
        palettes.append({tr("The palette being previewed"), {}});
        for (const uint8_t shown : m_context.colours.palette())
            palettes.back().colours.push_back(cart::palette[shown % cart::palette.size()]);
    }
    emit m_page.wanted();
    PictureImportDialog dialog({tr("Import Sprites"), image, cart::sheetBitmap(m_context.data()), palettes,
                                pixelsOf(m_page.picker().block()).topLeft(), !path.isEmpty(), m_board.empty(),
                                coverWarning()},
                               &m_page);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Fitting fitting = dialog.fitting();
    const cart::Image part = fitting.cropped(cart::shrunk(image, fitting.shrink));
    if (!write(fitting.applied(part, cart::sheetBitmap(m_context.data())), tr("Import Sprites")))
        return;
    m_page.picker().pick(spritesOf({fitting.corner, QSize(part.width, part.height)}));
    if (dialog.follows()) {
        m_fitting = fitting;
        m_followedBytes = cart::readFile(document::nativePath(path));
        follow(path);
    }
}

bool SheetFiles::write(const Block& sheet, const QString& step) {
    DraftData result{m_context.data(), Surface::Sheet};
    result.write(sheet, {});
    return m_board.edit(step, result.data);
}

void SheetFiles::follow(const QString& path) {
    m_followed = path;
    m_follower = &m_context.document.openCart();
    m_watcher.clear();
    m_watcher.add(path);
    QAction* stop = m_page.command("unfollow");
    emit followedChanged();
    stop->setToolTip(path.isEmpty() ? tr("No PNG is being followed. Import one to start.")
                                    : plainTip(tr("Following %1. Click to stop.").arg(QFileInfo(path).fileName())));
}

void SheetFiles::importFollowed() {
    if (!QFileInfo::exists(m_followed) || m_follower != &m_context.document.openCart())
        return;
    // Neither a stroke nor a question is cut short.
    if (QApplication::activeModalWidget() || m_board.isEditing())
        return m_retry.start();
    const QString name = QFileInfo(m_followed).fileName();
    try {
        const std::string bytes = cart::readFile(document::nativePath(m_followed));
        if (std::exchange(m_followedBytes, bytes) == bytes)
            return;
        const cart::Image small = cart::shrunk(cart::decodePng(bytes, name.toStdString()), m_fitting.shrink);
        if (write(m_fitting.applied(small, cart::sheetBitmap(m_context.data())), tr("Import Followed PNG")))
            emit m_page.noticed(tr("Imported %1 again").arg(name));
    } catch (const cart::Error& error) {
        emit m_page.noticed(common::translated(error.message()));
    }
}

void SheetFiles::exportPixels(const QRect& pixels, const QString& ending) {
    emit m_page.noticed(exportPng(&m_page, m_context.document, tr("Export Sprites"), ending,
                                  cart::encodePng(DraftData{m_context.data(), Surface::Sheet}.read(pixels))));
}

std::function<QString(const Block&)> SheetFiles::coverWarning() const {
    return [used = spritesInUse(m_context), before = cart::sheetBitmap(m_context.data()),
            empty = m_board.empty()](const Block& after) {
        Sprites changed;
        Sprites drawn;
        for (const QPoint pixel : rectangle(extentOf(Surface::Sheet))) {
            const int sprite = spriteAt(spritesOf({pixel, pixel}).topLeft());
            const uint8_t colour = before.at(pixel.x(), pixel.y());
            changed[sprite] = changed[sprite] || colour != after.at(pixel.x(), pixel.y());
            drawn[sprite] = drawn[sprite] || (colour != 0 && colour != empty);
        }
        QStringList lines;
        if ((changed & used).any())
            lines << tr("It covers sprites that are in use: %1.").arg(rangesOf(changed & used));
        if (const Sprites others = changed & drawn & ~used; others.any())
            lines << tr("It covers drawn sprites of which no use was found: %1.").arg(rangesOf(others));
        return lines.join(' ');
    };
}

std::optional<Block> SheetFiles::takeClipboard() {
    std::optional<Block> pixels;
    if (const QMimeData* clipboard = QApplication::clipboard()->mimeData())
        attempt(&m_page, tr("Nothing was pasted."), [&] { pixels = take(*clipboard); });
    return pixels;
}

std::optional<Block> SheetFiles::take(const QMimeData& clipboard) {
    if (std::optional<Block> pixels = cart::fromGfxText(clipboard.text().toStdString()))
        return pixels;
    std::optional<cart::Image> image = pictureIn(clipboard);
    if (image && needsNoFitting(*image))
        return Fitting{.corner = {}, .colours = standardColours(), .clear = m_board.empty()}.applied(
            *image, Block(image->width, image->height));
    if (image)
        importImage(*image, {});
    else if (const QString path = clipboard.urls().value(0).toLocalFile(); !path.isEmpty())
        importFile(path);
    else
        emit m_page.noticed(tr("The clipboard holds neither a picture nor [gfx] text."));
    return {};
}

} // namespace sprite
