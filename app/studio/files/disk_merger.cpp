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
using document::OpenCart;

DiskMerger::DiskMerger(Document& document, VersionKeeper& versions, QWidget* window)
    : m_document(document), m_versions(versions), m_window(window) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, [this] {
        if (m_isAsking)
            m_soon.start(100);
        else
            mergeAll(std::exchange(m_waiting, {}));
    });
    document.project().forEachCart(this, [this](OpenCart& cart) {
        connect(&cart, &OpenCart::changedOnDisk, this, [this, &cart] { mergeSoon(cart); });
        connect(&cart, &OpenCart::vanished, this, [this, &cart] {
            emit warned(tr("%1 is no longer on disk. It is all still here: save to put it back.").arg(cart.name()));
        });
        connect(&cart, &OpenCart::returned, this,
                [this, &cart] { emit noticed(tr("%1 is on disk again.").arg(cart.name())); });
        connect(&cart, &OpenCart::saved, this, [this, &cart] { m_lastMerges.erase(&cart); });
    });
    connect(&document.project(), &document::Project::aboutToRestart, this, [this] {
        m_lastMerges.clear();
        m_waiting.clear();
    });
}

void DiskMerger::mergeSoon(OpenCart& cart) {
    if (std::ranges::count(m_waiting, &cart) == 0)
        m_waiting.push_back(&cart);
    m_soon.start(0);
    emit changedOnDisk();
}

std::optional<CartContent> DiskMerger::askAboutConflicts(const CartContent* base, const CartContent& mine,
                                                         const CartContent& theirs, const QString& cause) {
    const QScopedValueRollback asking(m_isAsking, true);
    history::ConflictDialog dialog(base, mine, theirs, cause, m_window);
    // The merge that is queued by then asks afresh, if it still has to.
    if (base)
        connect(this, &DiskMerger::changedOnDisk, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.merged()) : std::nullopt;
}

bool DiskMerger::mergeDisk() {
    const std::vector<OpenCart*> carts = m_document.project().carts();
    if (m_isAsking)
        std::ranges::for_each(carts, [this](OpenCart* cart) { mergeSoon(*cart); });
    return !m_isAsking && mergeAll(carts);
}

bool DiskMerger::mergeAll(const std::vector<OpenCart*>& carts) {
    // A conflict that is put off is not asked about again for each cart that includes the file.
    bool isPutOff = false;
    for (OpenCart* cart : carts) {
        if (!isPutOff || cart->buffer().hasOtherBytesOnDisk())
            isPutOff |= !merge(*cart);
    }
    return !isPutOff;
}

bool DiskMerger::merge(OpenCart& cart) {
    if (!cart.buffer().hasOtherBytesOnDisk() && cart.includesInConflict().isEmpty())
        return true;
    document::DiskState disk;
    try {
        disk = cart.readDisk();
    } catch (const cart::Error& error) {
        emit warned(tr("The cart was not reloaded. %1").arg(common::translated(error.message())));
        return false;
    }
    const CartContent now = cart.content();
    const auto last = m_lastMerges.find(&cart);
    LastMerge merge = last != m_lastMerges.end() && last->second.result == now
                          ? last->second
                          : LastMerge{cart.knownDisk().content, now, {}};
    const compare::Merged merged = compare::merge(&merge.base, merge.mine, disk.content);
    const QString name = cart.name();
    std::optional<CartContent> result = merged.content;
    if (!merged.conflicts.empty())
        result = askAboutConflicts(&merge.base, merge.mine, disk.content,
                                   tr("Another program changed parts of %1 that you changed too.").arg(name));
    if (!result) {
        emit warned(tr("%1 has changes on disk that are not merged yet. Saving asks about them again.").arg(name));
        return false;
    }
    merge.result = *result;
    m_lastMerges.erase(&cart);
    if (merged.conflicts.empty())
        m_lastMerges[&cart] = merge;
    m_versions.keep(cart, Occasion::Merged);
    const bool isReload = *result == disk.content;
    if (!merged.conflicts.empty())
        m_versions.keep(cart.path(), disk.content, Occasion::Overwritten);
    cart.takeMerge(std::move(disk), *result, isReload ? tr("Reload from Disk") : tr("Merge from Disk"));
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
