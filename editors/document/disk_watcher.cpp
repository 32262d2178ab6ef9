#include "document/disk_watcher.h"

#include "document/document.h"

#include <QFileInfo>

namespace document {

DiskWatcher::DiskWatcher(const Document& document) : m_document(document) {
    connect(&document, &Document::pathChanged, this, &DiskWatcher::watch);
    connect(&document, &Document::saved, this, [this] { m_exists = true; });
    connect(&m_watcher, &FileWatcher::touched, this, &DiskWatcher::look);
    watch();
}

void DiskWatcher::watch() {
    m_watcher.clear();
    m_watcher.add(m_document.path());
    m_exists = true;
}

void DiskWatcher::look() {
    const bool exists = m_document.path().isEmpty() || QFileInfo::exists(m_document.path());
    const bool existed = std::exchange(m_exists, exists);
    if (m_document.changedOnDisk())
        emit changed();
    else if (existed && !exists)
        emit vanished();
    else if (exists && !existed)
        emit returned();
}

} // namespace document
