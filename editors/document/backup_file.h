#pragma once

#include "document/open_cart.h"

namespace document {

/// What the journal and the history keep. docs/your-work.md describes the file.
struct BackupFile {
    /// Of the cart; empty if it is untitled.
    QString path;
    compare::CartContent content;
    /// What `content` is an edit of. The history leaves it blank.
    DiskState disk{};
    /// For the journal: the project's other carts that have edits.
    std::vector<BackupFile> others{};

    /// These throw cart::Error. Any code at all can be written, unlike in a .p8.
    static BackupFile read(const QString& file);
    void write(const QString& file) const;
};

} // namespace document
