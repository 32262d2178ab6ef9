#include "document/journal.h"

#include "cart/model/error.h"
#include "document/backup_file.h"
#include "document/project.h"

#include <QDir>
#include <QUuid>

namespace document {
namespace {

constexpr int delayMilliseconds = 500;

QString lockOf(const QString& file) {
    return file + ".lock";
}

BackupFile backupOf(const OpenCart& cart) {
    return {cart.path(), cart.content(), cart.knownDisk()};
}

/// The first cart, which leads to the rest of the project, and those that hold the edits.
BackupFile backupOf(Project& project) {
    OpenCart& first = project.firstCart();
    BackupFile file = backupOf(first);
    for (const OpenCart* cart : project.cartsWithEdits()) {
        if (cart != &first)
            file.others.push_back(backupOf(*cart));
    }
    return file;
}

} // namespace

Journal::Journal(Project& project, QString folder)
    : m_project(project), m_folder(std::move(folder)),
      m_file(m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".work"), m_lock(lockOf(m_file)) {
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Journal::write);
    // An edit does not restart the delay, or steady typing would never be written.
    connect(&project.history(), &QUndoStack::indexChanged, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&project, &Project::modifiedChanged, this, [this] {
        if (!m_project.isModified())
            discard();
        else
            m_delay.start();
    });
    // A save of some carts leaves fewer edits, and another state of the disk.
    connect(&project, &Project::saved, this, &Journal::write);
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

void Journal::catchUp() {
    write();
    m_writer.waitForDone();
}

void Journal::discard() {
    m_delay.stop();
    m_writer.start([this] {
        QFile::remove(m_file);
        m_lock.unlock();
    });
}

void Journal::write() {
    if (!m_project.isModified())
        return;
    m_writer.start([this, file = backupOf(m_project)] {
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
