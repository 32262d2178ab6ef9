#include "document/journal.h"

#include "cart/model/error.h"
#include "document/backup_file.h"
#include "document/document.h"

#include <QDir>
#include <QUuid>

namespace document {
namespace {

constexpr int delayMilliseconds = 500;

QString lockOf(const QString& file) {
    return file + ".lock";
}

} // namespace

Journal::Journal(Document& document, QString folder)
    : m_document(document), m_folder(std::move(folder)),
      m_file(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".work"), m_lock(lockOf(m_file)) {
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Journal::write);
    // An edit does not restart the delay, or steady typing would never be written.
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&document, &Document::modifiedChanged, this, [this](bool isModified) {
        if (!isModified)
            discard();
        else
            m_delay.start();
    });
}

Journal::~Journal() {
    if (m_delay.isActive())
        write();
}

QFileInfoList Journal::leftBehind() const {
    QFileInfoList files = QDir(m_folder).entryInfoList({"*.work"}, QDir::Files, QDir::Time);
    files.removeIf([](const QFileInfo& file) {
        QLockFile lock(lockOf(file.filePath()));
        lock.setStaleLockTime(0); // only the end of its process frees a lock
        return !lock.tryLock();
    });
    return files;
}

void Journal::takeOver(const QString& file) {
    write();
    m_writer.start([this, file] {
        if (!m_isFailing)
            QFile::remove(file);
    });
}

void Journal::discard() {
    m_delay.stop();
    m_writer.start([this] {
        QFile::remove(m_file);
        m_lock.unlock();
    });
}

void Journal::write() {
    if (!m_document.isModified())
        return;
    m_writer.start([this, file = BackupFile{m_document.path(), m_document.openCart().content(),
                                            m_document.openCart().knownDisk()}] {
        try {
            if (!m_lock.isLocked() && QDir().mkpath(m_folder))
                m_lock.tryLock();
            file.write(m_file);
            m_isFailing = false;
        } catch (const cart::Error& error) {
            if (!std::exchange(m_isFailing, true))
                QMetaObject::invokeMethod(this, [this, message = error.message()] { emit failed(message); });
        }
    });
}

} // namespace document
