#pragma once

#include "document/disk_watcher.h"
#include "document/journal.h"
#include "document/versions.h"

#include <QSet>

namespace document {
struct SavePlan;
}

namespace studio {

/// Keeps work from being lost to a crash, to another program, or to a change of mind.
class SafetyNet : public QObject {
    Q_OBJECT

public:
    SafetyNet(document::Document& document, QWidget* window);

    /// Adds the document as it is now to its history.
    void keep(document::Occasion occasion);
    /// Adds what a save is about to replace to the history, unless it is there. Throws cart::Error if that fails and
    /// it would be lost for good.
    void keepReplaced(const document::SavePlan& plan);
    /// The window is closing, with the user's consent.
    void dropJournal() { m_journal.discard(); }
    void showHistory();

    /// Takes in what other programs have changed. False if that cannot be read, or the user put off the conflicts.
    bool mergeDisk();
    /// Opens a cart that has git's conflict markers, if the user settles them. Throws cart::Error.
    void openConflicted(const QString& path);

    bool hasEditsToRecover() const { return !m_journal.leftBehind().isEmpty(); }
    /// Offers back what earlier studios left unsaved. `mayReplace` is asked before the open cart makes way.
    void offerRecovery(const std::function<bool()>& mayReplace);

signals:
    /// These two are plain text.
    void noticed(const QString& text);
    void warned(const QString& text);

private:
    /// A merge that met no conflict. If the file changes again before the cart is edited, it is done afresh, so that a
    /// file that was only half written leaves no trace.
    struct LastMerge {
        compare::CartContent base, mine, result;
    };

    void keep(const QString& path, const compare::CartContent& content, document::Occasion occasion);
    std::optional<compare::CartContent> settle(const compare::CartContent* base, const compare::CartContent& mine,
                                               const compare::CartContent& theirs, const QString& cause);

    document::Document& m_document;
    QWidget* m_window;
    document::DiskWatcher m_watcher;
    document::Journal m_journal;
    document::Versions m_versions;
    std::optional<LastMerge> m_lastMerge;
    /// Hashes of the included code that has gone into the open cart's history.
    QSet<size_t> m_keptIncludes;
    bool m_isSettling = false;
};

} // namespace studio
