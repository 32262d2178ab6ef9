#pragma once

#include "project/asset_list.h"
#include "sprite/clipboard.h"
#include "sprite/picture_files.h"
#include "sprite/picture_import_dialog.h"

namespace canvas {
class Board;
struct ArtContext;
class ArtPage;
} // namespace canvas

namespace sprite {

/// Pictures into and out of the sheet: files, links to files, and the clipboard.
class SheetFiles : public QObject {
    Q_OBJECT

public:
    /// Adds its commands to `page`.
    SheetFiles(const canvas::ArtContext& context, canvas::ArtPage& page, canvas::Board& board);

    /// With `follows`, the dialog offers to link it.
    void importFile(const QString& path, bool follows = false);

    /// Pixels to paste as they are. A picture that needs fitting is imported instead.
    std::optional<canvas::Block> takeClipboard();

signals:
    void followedChanged();

private:
    std::optional<canvas::Block> take(const ClipboardArt& art);
    void importArtwork(const assets::Artwork& art, const QString& path, bool follows);
    /// What the user should know of the sprites that would change. Empty if they are all blank and unused.
    std::function<QString(const canvas::Block&)> coverWarning() const;
    void exportPixels(const QRect& pixels, const QString& ending);
    /// The link at the open sprites, or else the last. Empty if the cart has none.
    std::optional<project::SheetLink> linkInView() const;
    void showLinks();

    const canvas::ArtContext& m_context;
    canvas::ArtPage& m_page;
    canvas::Board& m_board;
};

} // namespace sprite
