#include "studio/files/crash_recovery.h"

#include "cart/files/cart_file.h"
#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "common/question.h"
#include "document/backup_file.h"
#include "document/paths.h"
#include "studio/shell/listed.h"
#include "studio/shell/studio_folders.h"

#include <QLocale>

namespace studio {
namespace {

using document::BackupFile;

/// As when a studio ended between saving and clearing its journal.
bool isOnDisk(const BackupFile& file) try {
    return !file.path.isEmpty() && compare::CartContent{cart::load(document::nativePath(file.path)),
                                                        file.disk.content.includes} == file.content;
} catch (const cart::Error&) {
    return false;
}

/// The first cart is kept even with no edits.
std::vector<const BackupFile*> editedCartsIn(const BackupFile& file) {
    std::vector<const BackupFile*> carts;
    if (!isOnDisk(file) && (file.others.empty() || file.content != file.disk.content))
        carts.push_back(&file);
    for (const BackupFile& other : file.others) {
        if (!isOnDisk(other))
            carts.push_back(&other);
    }
    return carts;
}

void recover(document::Project& project, const BackupFile& file, std::span<const BackupFile* const> edited) {
    std::vector<document::StoredCart> others;
    others.reserve(file.others.size());
    for (const BackupFile& other : file.others)
        others.push_back({other.path, other.disk.content.cart, other.disk.bytes});
    document::OpenCart& first = project.restart(file.disk.content.cart, file.path, file.disk.bytes, std::move(others));
    const QString step = CrashRecovery::tr("Recover Edits");
    project.history().beginMacro(step);
    for (const BackupFile* cart : edited)
        (cart == &file ? first : project.open(cart->path)).resume(cart->disk, cart->content, step);
    project.history().endMacro();
}

} // namespace

CrashRecovery::CrashRecovery(document::Document& document, VersionKeeper& versions, DiskMerger& merger, QWidget* window)
    : m_document(document), m_versions(versions), m_merger(merger), m_window(window),
      m_journal(document.project(), studioFolder() + "/journal") {
    connect(&m_journal, &document::Journal::failed, this, [this](const cart::Message& message) {
        emit warned(tr("Unsaved edits would not survive a crash. %1").arg(common::translated(message)));
    });
}

void CrashRecovery::offerRecovery(const std::function<bool()>& mayReplace) {
    for (const QFileInfo& found : m_journal.leftBehind()) {
        BackupFile file;
        try {
            file = BackupFile::read(found.filePath());
        } catch (const cart::Error& error) {
            emit warned(tr("Unsaved edits could not be read. %1").arg(common::translated(error.message())));
            continue;
        }
        const std::vector<const BackupFile*> edited = editedCartsIn(file);
        QStringList names;
        for (const BackupFile* cart : edited)
            names << QFileInfo(cart->path).fileName();
        const auto answer =
            edited.empty()
                ? QMessageBox::DestructiveRole
                : common::ask(
                      m_window,
                      file.path.isEmpty() ? tr("Cartwright ended with an untitled cart unsaved.")
                                          : tr("Cartwright ended with edits to %1 unsaved.").arg(listed(names)),
                      tr("They were kept as of %1.")
                          .arg(QLocale().toString(found.lastModified(), QLocale::ShortFormat)),
                      {{tr("&Recover"), QMessageBox::AcceptRole}, {tr("&Discard"), QMessageBox::DestructiveRole}});
        if (answer == QMessageBox::DestructiveRole) {
            for (const BackupFile* cart : edited)
                m_versions.keep(cart->path, cart->content, document::Occasion::Discarded);
            QFile::remove(found.filePath());
        } else if (answer == QMessageBox::AcceptRole && mayReplace()) {
            recover(m_document.project(), file, edited);
            m_journal.takeOver(found.filePath());
            m_merger.mergeDisk();
            return;
        }
    }
}

} // namespace studio
