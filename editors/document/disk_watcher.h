#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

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

private:
    void watch();

    const Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    bool m_exists = true;
};

} // namespace document
