#pragma once

#include "compare/cart_content.h"

#include <QDateTime>

namespace document {

/// Why a version was kept. The last is before a running cart wrote to it.
enum class Occasion { Opened, Saved, Run, Merged, Discarded, Overwritten, Written };

struct Version {
    /// A BackupFile.
    QString file;
    QDateTime time;
    Occasion occasion;
};

/// The earlier versions of every cart. Untitled carts, whose path is empty, share one list.
class Versions {
public:
    static constexpr qint64 usualRoom = 64 << 20;

    /// `room` is in bytes, for each cart.
    explicit Versions(QString folder, qint64 room = usualRoom) : m_folder(std::move(folder)), m_room(room) {}

    /// Newest first.
    QList<Version> of(const QString& cart) const;
    /// Content that equals the newest takes its place. Older ones are thinned. Throws cart::Error.
    void keep(const QString& cart, const compare::CartContent& content, Occasion occasion,
              QDateTime now = QDateTime::currentDateTime()) const;

    /// Where a cart may have been until it was moved or renamed: the path of one that is no longer there, and whose
    /// last versions are much like `content`. Empty if there is none.
    QString formerPathOf(const QString& cart, const compare::CartContent& content) const;
    /// Gives a cart the versions of another too.
    void inherit(const QString& cart, const QString& former) const;

private:
    QString folderOf(const QString& cart) const;
    void thin(const QString& cart, const QDateTime& now) const;

    QString m_folder;
    qint64 m_room;
};

} // namespace document
