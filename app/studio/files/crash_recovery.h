#pragma once

#include "document/journal.h"
#include "studio/files/disk_merger.h"

namespace studio {

/// Keeps unsaved edits in a journal, and offers back those that earlier studios left there.
class CrashRecovery : public FileNotices {
    Q_OBJECT

public:
    CrashRecovery(document::Document& document, VersionKeeper& versions, DiskMerger& merger, QWidget* window);

    /// The window is closing, with the user's consent.
    void dropJournal() { m_journal.discard(); }
    void prepareForSave() { m_journal.catchUp(); }
    bool hasEditsToRecover() const { return !m_journal.leftBehind().isEmpty(); }
    /// `mayReplace` is asked before the open project makes way.
    void offerRecovery(const std::function<bool()>& mayReplace);

private:
    document::Document& m_document;
    VersionKeeper& m_versions;
    DiskMerger& m_merger;
    QWidget* m_window;
    document::Journal m_journal;
};

} // namespace studio
