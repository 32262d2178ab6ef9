#include "studio/files/safety_net.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "compare/text.h"
#include "document/backup_file.h"
#include "document/paths.h"
#include "history/conflict_dialog.h"
#include "history/history_dialog.h"
#include "studio/shell/question.h"
#include "studio/shell/settings.h"

#include <QScopedValueRollback>

namespace studio {
namespace {

using compare::CartContent;
using document::Document;
using document::nativePath;
using document::Occasion;

/// As when a studio ended between saving and clearing its journal.
bool isOnDisk(const document::BackupFile& file) try {
    return !file.path.isEmpty() &&
           CartContent{cart::load(nativePath(file.path)), file.disk.content.includes} == file.content;
} catch (const cart::Error&) {
    return false;
}

} // namespace

SafetyNet::SafetyNet(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_watcher(document), m_journal(document, studioFolder() + "/journal"),
      m_versions(studioFolder() + "/history") {
    connect(&m_watcher, &document::DiskWatcher::changed, this, &SafetyNet::mergeDisk, Qt::QueuedConnection);
    connect(&document, &Document::conflictFound, this, &SafetyNet::mergeDisk, Qt::QueuedConnection);
    connect(&m_watcher, &document::DiskWatcher::vanished, this, [this] {
        m_document.history().resetClean();
        emit warned(tr("%1 is no longer on disk. It is all still here: save to put it back.").arg(m_document.name()));
    });
    connect(&m_watcher, &document::DiskWatcher::returned, this, [this] {
        if (m_document.content() == m_document.knownDisk().content)
            m_document.history().setClean();
        emit noticed(tr("%1 is on disk again.").arg(m_document.name()));
    });
    connect(&m_journal, &document::Journal::failed, this, [this](const cart::Message& message) {
        emit warned(tr("Unsaved edits would not survive a crash. %1").arg(common::translated(message)));
    });
    connect(&document, &Document::opened, this, [this] {
        m_lastMerge.reset();
        m_keptIncludes.clear();
        if (!m_document.path().isEmpty())
            keep(Occasion::Opened);
    });
    connect(&document, &Document::saved, this, [this] {
        m_lastMerge.reset();
        keep(Occasion::Saved);
    });
}

void SafetyNet::keep(Occasion occasion) {
    keep(m_document.path(), m_document.content(), occasion);
}

void SafetyNet::keep(const QString& path, const CartContent& content, Occasion occasion) {
    try {
        m_versions.keep(path, content, occasion);
        for (const auto& [name, code] : content.includes)
            m_keptIncludes << qHash(code);
    } catch (const cart::Error& error) {
        emit warned(tr("This version is not in the cart's history. %1").arg(common::translated(error.message())));
    }
}

void SafetyNet::keepReplaced(const document::SavePlan& plan) {
    const auto isNew = [&](const document::SavePlan::File& file) {
        const auto code = plan.replaced.includes.find(file.include);
        return file.before && code != plan.replaced.includes.end() && !m_keptIncludes.contains(qHash(code->second));
    };
    if (std::ranges::any_of(plan.files, &document::SavePlan::File::isForeign))
        m_versions.keep(plan.path, plan.replaced, Occasion::Overwritten);
    else if (std::ranges::any_of(plan.files, isNew))
        keep(plan.path, plan.replaced, Occasion::Overwritten);
}

void SafetyNet::showHistory() {
    history::HistoryDialog(m_document, m_versions.of(m_document.path()), m_window).exec();
}

std::optional<CartContent> SafetyNet::settle(const CartContent* base, const CartContent& mine,
                                             const CartContent& theirs, const QString& cause) {
    const QScopedValueRollback settling(m_isSettling, true);
    history::ConflictDialog dialog(base, mine, theirs, cause, m_window);
    // The merge that is queued by then asks afresh, if it still has to.
    if (base)
        connect(&m_watcher, &document::DiskWatcher::changed, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.merged()) : std::nullopt;
}

bool SafetyNet::mergeDisk() {
    if (m_isSettling) {
        QTimer::singleShot(100, this, &SafetyNet::mergeDisk);
        return false;
    }
    if (!m_document.changedOnDisk() && m_document.includesInConflict().isEmpty())
        return true;
    document::DiskState disk;
    try {
        disk = m_document.readDisk();
    } catch (const cart::Error& error) {
        emit warned(tr("The cart was not reloaded. %1").arg(common::translated(error.message())));
        return false;
    }
    const CartContent now = m_document.content();
    LastMerge merge =
        m_lastMerge && m_lastMerge->result == now ? *m_lastMerge : LastMerge{m_document.knownDisk().content, now, {}};
    const compare::Merged merged = compare::merge(&merge.base, merge.mine, disk.content);
    const QString name = m_document.name();
    std::optional<CartContent> result = merged.content;
    if (!merged.conflicts.empty())
        result = settle(&merge.base, merge.mine, disk.content,
                        tr("Another program changed parts of %1 that you changed too.").arg(name));
    if (!result) {
        emit warned(tr("%1 has changes on disk that are not merged yet. Saving asks about them again.").arg(name));
        return false;
    }
    merge.result = *result;
    m_lastMerge = merged.conflicts.empty() ? std::optional(merge) : std::nullopt;
    keep(Occasion::Merged);
    const bool isReload = *result == disk.content;
    if (!merged.conflicts.empty())
        keep(m_document.path(), disk.content, Occasion::Overwritten);
    m_document.takeMerge(std::move(disk), *result, isReload ? tr("Reload from Disk") : tr("Merge from Disk"));
    emit noticed(
        (isReload ? tr("Reloaded %1. Undo goes back.") : tr("Merged the changes to %1 with yours. Undo goes back."))
            .arg(name));
    return true;
}

void SafetyNet::openConflicted(const QString& path) {
    std::string bytes = cart::readFile(nativePath(path));
    const auto [ourText, theirText] = compare::sidesOfConflict(bytes);
    const CartContent ours{cart::decode(ourText, nativePath(path))};
    const CartContent theirs{cart::decode(theirText, nativePath(path))};
    const QFileInfo file(path);
    if (const auto merged =
            settle(nullptr, ours, theirs, tr("git could not merge these parts of %1.").arg(file.fileName())))
        m_document.resume(file.absoluteFilePath(), {std::move(bytes), ours}, *merged, tr("Settle Conflicts"));
}

void SafetyNet::offerRecovery(const std::function<bool()>& mayReplace) {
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
            keep(file.path, file.content, Occasion::Discarded);
            QFile::remove(found.filePath());
        } else if (answer == QMessageBox::AcceptRole && mayReplace()) {
            m_document.resume(file.path, std::move(file.disk), file.content, tr("Recover Edits"));
            m_journal.takeOver(found.filePath());
            mergeDisk();
            return;
        }
    }
}

} // namespace studio
