#include "studio/files/crash_recovery.h"

#include "cart/files/cart_file.h"
#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "document/backup_file.h"
#include "document/paths.h"
#include "studio/shell/question.h"
#include "studio/shell/settings.h"

#include <QLocale>

namespace studio {
namespace {

/// As when a studio ended between saving and clearing its journal.
bool isOnDisk(const document::BackupFile& file) try {
    return !file.path.isEmpty() && compare::CartContent{cart::load(document::nativePath(file.path)),
                                                        file.disk.content.includes} == file.content;
} catch (const cart::Error&) {
    return false;
}

} // namespace

CrashRecovery::CrashRecovery(document::Document& document, VersionKeeper& versions, DiskMerger& merger, QWidget* window)
    : m_document(document), m_versions(versions), m_merger(merger), m_window(window),
      m_journal(document, studioFolder() + "/journal") {
    connect(&m_journal, &document::Journal::failed, this, [this](const cart::Message& message) {
        emit warned(tr("Unsaved edits would not survive a crash. %1").arg(common::translated(message)));
    });
}

void CrashRecovery::offerRecovery(const std::function<bool()>& mayReplace) {
    for (const QFileInfo& found : m_journal.leftBehind()) {
        document::BackupFile file;
        try {
            file = document::BackupFile::read(found.filePath());
        } catch (const cart::Error& error) {
            emit warned(tr("Unsaved edits could not be read. %1").arg(common::translated(error.message())));
            continue;
        }
        const auto answer =
            isOnDisk(file)
                ? QMessageBox::DestructiveRole
                : ask(m_window,
                      file.path.isEmpty()
                          ? tr("Cartwright ended with an untitled cart unsaved.")
                          : tr("Cartwright ended with edits to %1 unsaved.").arg(QFileInfo(file.path).fileName()),
                      tr("They were kept as of %1.")
                          .arg(QLocale().toString(found.lastModified(), QLocale::ShortFormat)),
                      {{tr("&Recover"), QMessageBox::AcceptRole}, {tr("&Discard"), QMessageBox::DestructiveRole}});
        if (answer == QMessageBox::DestructiveRole) {
            m_versions.keep(file.path, file.content, document::Occasion::Discarded);
            QFile::remove(found.filePath());
        } else if (answer == QMessageBox::AcceptRole && mayReplace()) {
            m_document.project()
                .restart(file.disk.content.cart, file.path, file.disk.bytes)
                .resume(file.disk, file.content, tr("Recover Edits"));
            m_journal.takeOver(found.filePath());
            m_merger.mergeDisk();
            return;
        }
    }
}

} // namespace studio
