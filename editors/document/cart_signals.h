#pragma once

#include "document/step.h"
#include "lang/syntax/edits.h"

#include <QObject>

#include <map>

namespace document {

/// The new names of files, by their old ones.
using Renames = std::map<std::string, std::string>;

/// What may happen to a cart. Each OpenCart tells of its own, and Document of the one that is in front.
class CartSignals : public QObject {
    Q_OBJECT

protected:
    /// Sends all that `sender` does, and no longer what `before` does.
    void repeat(const CartSignals& sender, const CartSignals* before);

signals:
    /// The edits come by file, and from last to first. `isReplayed` is true for an undo or a redo.
    void codeEdited(const std::vector<lang::FileEdit>& edits, bool isReplayed);
    /// Any included file may be different, or be another.
    void includesReplaced();
    /// Any part of the cart may be different.
    void cartReplaced();
    /// The source may be different, for whatever reason. Comes after the signal that says why.
    void sourceChanged();
    /// The analysis of the code as it is now is ready.
    void analysed();
    void dataEdited(const document::DataEdit& edit);
    void noteChanged(const QString& key);
    void labelChanged();

    void modifiedChanged(bool isModified);
    void saved();
    void pathChanged();
    /// Comes before includesReplaced(). The old names still lead to the files.
    void filesRenamed(const document::Renames& renames);
    /// Another program has changed the cart's file, or an included file that has unsaved edits.
    void changedOnDisk();
    void vanished();
    /// The cart's file is back as it was.
    void returned();
};

} // namespace document
