#include "document/disk_watcher.h"

#include "document/document.h"

#include <QFileInfo>

namespace document {

DiskWatcher::DiskWatcher(const Document& document) : m_document(document) {
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&document, &Document::pathChanged, this, &DiskWatcher::watch);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    // A file that was deleted or replaced is no longer watched; its folder tells when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_settle.start();
    });
    connect(&m_settle, &QTimer::timeout, this, [this] {
        watch();
        const bool exists = m_document.path().isEmpty() || QFileInfo::exists(m_document.path());
        if (m_document.changedOnDisk())
            emit changed();
        else if (std::exchange(m_exists, exists) && !exists)
            emit vanished();
    });
    watch();
}

void DiskWatcher::watch() {
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(path);
    for (const QString& path : {m_document.path(), m_document.folder()}) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

} // namespace document
