#pragma once

#include "document/file_watcher.h"
#include "sprite/picture_import_dialog.h"

#include <QTimer>

class QMimeData;

namespace canvas {
class Board;
struct ArtContext;
class ArtPage;
} // namespace canvas

namespace document {
class OpenCart;
}

namespace sprite {

/// Pictures into and out of the sheet: files, the file being followed, and the clipboard.
class SheetFiles : public QObject {
    Q_OBJECT

public:
    /// Adds its commands to `page`.
    SheetFiles(const canvas::ArtContext& context, canvas::ArtPage& page, canvas::Board& board);

    void importFile(const QString& path);

    /// Pixels to paste as they are. A picture that needs fitting is imported instead.
    std::optional<canvas::Block> takeClipboard();

signals:
    void followedChanged();

private:
    /// Long enough for a program to finish writing.
    static constexpr int quietMilliseconds = 150;

    std::optional<canvas::Block> take(const QMimeData& clipboard);
    void importImage(const cart::Image& image, const QString& path);
    bool write(const canvas::Block& sheet, const QString& step);
    /// What the user should know of the sprites that would change. Empty if they are all blank and unused.
    std::function<QString(const canvas::Block&)> coverWarning() const;
    void exportPixels(const QRect& pixels, const QString& ending);
    /// An empty path stops.
    void follow(const QString& path);
    void importFollowed();

    const canvas::ArtContext& m_context;
    canvas::ArtPage& m_page;
    canvas::Board& m_board;
    QString m_followed;
    /// The PNG is imported while this cart is in front.
    const document::OpenCart* m_follower = nullptr;
    std::string m_followedBytes;
    Fitting m_fitting;
    document::FileWatcher m_watcher{quietMilliseconds};
    QTimer m_retry;
};

} // namespace sprite
