#include "document/file_watcher.h"

#include <QFileInfo>
#include <QSet>
#include <QTimeZone>

namespace document {

FileWatcher::Stamp::Stamp(const QString& path) {
    if (const QFileInfo file(path); file.exists()) {
        size = file.size();
        written = file.lastModified(QTimeZone::UTC);
        changed = file.metadataChangeTime(QTimeZone::UTC);
    }
}

FileWatcher::FileWatcher(int quietMilliseconds) {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietMilliseconds);
    m_poll.setInterval(500);
    connect(&m_system, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_system, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_poll, &QTimer::timeout, this, &FileWatcher::poll);
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        watchAfresh();
        emit touched();
    });
}

void FileWatcher::add(const QString& path) {
    if (path.isEmpty() || m_stamps.contains(path))
        return;
    if (m_stamps.insert(path, Stamp(path))->size >= 0)
        m_system.addPath(path);
    if (!m_poll.isActive())
        m_poll.start();
}

void FileWatcher::clear() {
    if (const QStringList watched = m_system.files() + m_system.directories(); !watched.isEmpty())
        m_system.removePaths(watched);
    m_stamps.clear();
    m_poll.stop();
}

void FileWatcher::poll() {
    for (const auto& [path, stamp] : std::as_const(m_stamps).asKeyValueRange()) {
        if (!m_quiet.isActive() && Stamp(path) != stamp)
            m_quiet.start();
    }
}

void FileWatcher::watchAfresh() {
    const QStringList list = m_system.files() + m_system.directories();
    const QSet<QString> watched(list.begin(), list.end());
    for (auto [path, stamp] : m_stamps.asKeyValueRange()) {
        const Stamp before = std::exchange(stamp, Stamp(path));
        if (stamp != before && watched.contains(path))
            m_system.removePath(path);
        if (stamp.size >= 0 && (stamp != before || !watched.contains(path)))
            m_system.addPath(path);
    }
}

} // namespace document
