#include "sprite/sheet_files.h"

#include "assets/building/sheet_links.h"
#include "canvas/art_page.h"
#include "canvas/exporting.h"
#include "canvas/notes.h"
#include "canvas/shapes.h"
#include "canvas/shared_memory.h"
#include "canvas/sheet_picker.h"
#include "canvas/widgets.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/palette.h"
#include "common/condition.h"
#include "common/glyph_text.h"
#include "common/plain_tip.h"
#include "common/question.h"
#include "document/links.h"
#include "document/paths.h"
#include "sprite/sprite_uses.h"

#include <QFileInfo>
#include <QUrl>

namespace sprite {
namespace {

using namespace canvas;

} // namespace

SheetFiles::SheetFiles(const ArtContext& context, ArtPage& page, Board& board)
    : QObject(&page), m_context(context), m_page(page), m_board(board) {
    QAction* importing =
        page.addCommand("import", tr("Sprites from PNG or Aseprite…"), {"Ctrl+I"}, "art-import", [this] {
            const QString path = askPicturePath(&m_page, tr("Import Sprites"), m_context.document.folder());
            if (!path.isEmpty())
                importFile(path);
        });
    importing->setToolTip(
        tr("Import a PNG or an Aseprite file  (%1). You can also drop or paste one.").arg(common::keyText(importing)));
    const common::Condition isFollowing(*this, &SheetFiles::followedChanged,
                                        [this] { return linkInView().has_value(); });
    isFollowing.govern(page.addCommand("unfollow", tr("Stop Following the File"), {}, "art-follow", [this] {
        m_context.document.setNote(QString::fromStdString(linkInView()->key()), {}, tr("Stop Following"));
    }));
    page.addCommand("exportSheet", tr("Sprite Sheet as PNG…"), {}, "art-export",
                    [this] { exportPixels(extentOf(Surface::Sheet), ".sheet.png"); })
        ->setToolTip(tr("Export the Sheet as PNG"));
    page.addCommand("exportSelection", tr("Selected Pixels or Open Sprites as PNG…"), {}, {}, [this] {
        exportPixels(m_board.target(), QStringLiteral(".%1.png").arg(spriteAt(spritesOf(m_board.target()).topLeft())));
    });

    onNotesChanged(context.document, this, [this] { showLinks(); });
    connect(&page.picker(), &SheetPicker::picked, this, &SheetFiles::showLinks, Qt::QueuedConnection);
    connect(&context.links, &document::Links::linkToSheet, this,
            [this](const QString& path) { importFile(path, true); });
    showLinks();
}

void SheetFiles::importFile(const QString& path, bool follows) {
    common::attempt(&m_page, tr("Nothing was imported."), [&] { importArtwork(readArtwork(path), path, follows); });
}

void SheetFiles::importArtwork(const assets::Artwork& art, const QString& path, bool follows) {

    emit m_page.wanted();
    PictureImportDialog dialog({tr("Import Sprites"), art.image, cart::sheetBitmap(m_context.data()),
                                PictureImportDialog::palettesOf(m_context.colours),
                                pixelsOf(m_page.picker().block()).topLeft(), path, m_board.empty(), coverWarning()},
                               &m_page);
    dialog.setFollows(follows || project::isAsepriteName(document::nativePath(path)));
    const int choice = dialog.exec();
    if (choice == PictureImportDialog::AsAsset)
        emit m_context.links.addAsset(path);
    else if (choice == PictureImportDialog::AsTiles)
        emit m_context.links.cutIntoTiles(path);
    if (choice != QDialog::Accepted)
        return;
    document::OpenCart& open = m_context.document.openCart();
    project::SheetLink link{0, project::listedPathOf(open.buffer().path().parent_path(), document::nativePath(path)),
                            dialog.fitting()};
    cart::Cart wanted = open.cart();
    // A file has one link.
    for (const project::SheetLink& other : open.assets().list().links) {
        if (other.path == link.path)
            wanted.notes.erase(other.key());
    }
    while (wanted.notes.contains(link.key()))
        ++link.number;
    if (dialog.follows() && std::cmp_greater_equal(link.number, project::mostAssets))
        throw cart::Error(cart::Message::tr("a cart follows at most %1 files").arg(project::mostAssets));
    dialog.follows() ? assets::takeLinked(wanted, link, art) : assets::putOnSheet(wanted, link.path, link.fitting, art);
    if (m_context.memory.threatened(Surface::Sheet, open.cart().data, wanted.data).any() &&
        !m_context.memory.permits(Surface::Sheet, wanted.data))
        return;
    open.takeArt(wanted, {tr("Import Sprites"), nameOf(Surface::Sheet)});
    const cart::Image part = link.fitting.cropped(cart::shrunk(art.image, link.fitting.shrink));
    m_page.picker().pick(spritesOf({link.fitting.left, link.fitting.top, part.width, part.height}));
    if (!art.remarks.empty())
        emit m_page.noticed(common::translated(art.remarks.front()));
}

std::optional<project::SheetLink> SheetFiles::linkInView() const {
    const std::vector<project::SheetLink>& links = m_context.document.openCart().assets().list().links;
    const auto found = std::ranges::find_if(links, [this](const project::SheetLink& link) {
        return m_board.bounds().intersects({link.fitting.left, link.fitting.top, link.width, link.height});
    });
    return links.empty() ? std::nullopt : std::optional(found == links.end() ? links.back() : *found);
}

void SheetFiles::showLinks() {
    const std::optional<project::SheetLink> link = linkInView();
    emit followedChanged();
    m_page.command("unfollow")
        ->setToolTip(link ? common::plainTip(tr("Following %1. Click to stop.").arg(QString::fromStdString(link->path)))
                          : tr("No file is being followed. Import one to start."));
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
    common::attempt(&m_page, tr("Nothing was pasted."), [&] { pixels = take(readClipboard()); });
    return pixels;
}

std::optional<Block> SheetFiles::take(const ClipboardArt& art) {
    const auto& [pixels, image, path] = art;
    if (pixels)
        return pixels;
    if (image && !needsFitting(*image))
        return Fitting{.clear = m_board.empty()}.alone(*image);
    if (image)
        importArtwork({*image}, {}, false);
    else if (!path.isEmpty())
        importFile(path);
    else
        emit m_page.noticed(tr("The clipboard holds neither a picture nor [gfx] text."));
    return {};
}

} // namespace sprite
