#include "studio/files/disk_merger.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "compare/merge.h"
#include "compare/text.h"
#include "document/paths.h"
#include "history/conflict_dialog.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QTimer>

namespace studio {

using compare::CartContent;
using document::Document;
using document::nativePath;
using document::Occasion;

DiskMerger::DiskMerger(Document& document, VersionKeeper& versions, QWidget* window)
    : m_document(document), m_versions(versions), m_window(window) {
    connect(&document, &Document::changedOnDisk, this, &DiskMerger::mergeDisk, Qt::QueuedConnection);
    connect(&document, &Document::vanished, this, [this] {
        emit warned(tr("%1 is no longer on disk. It is all still here: save to put it back.").arg(m_document.name()));
    });
    connect(&document, &Document::returned, this,
            [this] { emit noticed(tr("%1 is on disk again.").arg(m_document.name())); });
    connect(&document, &Document::opened, this, [this] { m_lastMerge.reset(); });
    connect(&document, &Document::saved, this, [this] { m_lastMerge.reset(); });
}

std::optional<CartContent> DiskMerger::askAboutConflicts(const CartContent* base, const CartContent& mine,
                                                         const CartContent& theirs, const QString& cause) {
    const QScopedValueRollback asking(m_isAsking, true);
    history::ConflictDialog dialog(base, mine, theirs, cause, m_window);
    // The merge that is queued by then asks afresh, if it still has to.
    if (base)
        connect(&m_document, &Document::changedOnDisk, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.merged()) : std::nullopt;
}

bool DiskMerger::mergeDisk() {
    if (m_isAsking) {
        QTimer::singleShot(100, this, &DiskMerger::mergeDisk);
        return false;
    }
    if (!m_document.openCart().buffer().hasOtherBytesOnDisk() && m_document.openCart().includesInConflict().isEmpty())
        return true;
    document::DiskState disk;
    try {
        disk = m_document.openCart().readDisk();
    } catch (const cart::Error& error) {
        emit warned(tr("The cart was not reloaded. %1").arg(common::translated(error.message())));
        return false;
    }
    const CartContent now = m_document.openCart().content();
    LastMerge merge = m_lastMerge && m_lastMerge->result == now
                          ? *m_lastMerge
                          : LastMerge{m_document.openCart().knownDisk().content, now, {}};
    const compare::Merged merged = compare::merge(&merge.base, merge.mine, disk.content);
    const QString name = m_document.name();
    std::optional<CartContent> result = merged.content;
    if (!merged.conflicts.empty())
        result = askAboutConflicts(&merge.base, merge.mine, disk.content,
                                   tr("Another program changed parts of %1 that you changed too.").arg(name));
    if (!result) {
        emit warned(tr("%1 has changes on disk that are not merged yet. Saving asks about them again.").arg(name));
        return false;
    }
    merge.result = *result;
    m_lastMerge = merged.conflicts.empty() ? std::optional(merge) : std::nullopt;
    m_versions.keep(Occasion::Merged);
    const bool isReload = *result == disk.content;
    if (!merged.conflicts.empty())
        m_versions.keep(m_document.path(), disk.content, Occasion::Overwritten);
    m_document.openCart().takeMerge(std::move(disk), *result,
                                    isReload ? tr("Reload from Disk") : tr("Merge from Disk"));
    emit noticed(
        (isReload ? tr("Reloaded %1. Undo goes back.") : tr("Merged the changes to %1 with yours. Undo goes back."))
            .arg(name));
    return true;
}

void DiskMerger::openConflicted(const QString& path) {
    const std::string bytes = cart::readFile(nativePath(path));
    const auto [ourText, theirText] = compare::sidesOfConflict(bytes);
    const CartContent ours{cart::decode(ourText, nativePath(path))};
    const CartContent theirs{cart::decode(theirText, nativePath(path))};
    const QFileInfo file(path);
    if (const auto merged =
            askAboutConflicts(nullptr, ours, theirs, tr("git could not merge these parts of %1.").arg(file.fileName())))
        m_document.project().restart(ours.cart, path, bytes).resume({bytes, ours}, *merged, tr("Settle Conflicts"));
}

} // namespace studio
