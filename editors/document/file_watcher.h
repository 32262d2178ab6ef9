#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace document {

/// Watches paths, whatever happens to the files and folders that they lead through. The system tells of changes to a
/// file at once, but loses it when it, or a folder above it, is replaced; so the paths are also looked at twice a
/// second.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(int quietMilliseconds);

    /// It need not exist. Add it before reading it, so that no change falls between.
    void add(const QString& path);
    void clear();

signals:
    /// One of them may have changed, and the writing has settled.
    void touched();

private:
    struct Stamp {
        explicit Stamp(const QString& path = {});
        bool operator==(const Stamp&) const = default;

        qint64 size = -1;
        QDateTime written, changed;
    };

    void poll();
    void watchAfresh();

    QHash<QString, Stamp> m_stamps;
    QFileSystemWatcher m_system;
    QTimer m_quiet;
    QTimer m_poll;
};

} // namespace document
