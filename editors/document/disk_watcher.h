#pragma once

#include "document/file_watcher.h"

namespace document {

class Document;

/// Notices when another program changes the document's file.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(const Document& document);

signals:
    /// Sent once the writing has settled, and never for the document's own saves.
    void changed();
    void vanished();
    /// It is back as it was.
    void returned();

private:
    void watch();
    void look();

    const Document& m_document;
    FileWatcher m_watcher{150};
    bool m_exists = true;
};

} // namespace document
