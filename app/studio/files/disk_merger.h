#pragma once

#include "studio/files/version_keeper.h"

namespace studio {

/// Takes in what other programs have made of the project's files, and asks where that clashes with the user's edits.
class DiskMerger : public FileNotices {
    Q_OBJECT

public:
    DiskMerger(document::Document& document, VersionKeeper& versions, QWidget* window);

    /// For every cart. False if any files cannot be read, or the user put off their conflicts.
    bool mergeDisk();
    /// Opens a cart that has git's conflict markers, if the user resolves them. Throws cart::Error.
    void openConflicted(const QString& path);

signals:
    /// Of any cart.
    void changedOnDisk();

private:
    /// A merge that met no conflict. If the file changes again before the cart is edited, it is done afresh, so that a
    /// file that was only half written leaves no trace.
    struct LastMerge {
        compare::CartContent base, mine, result;
    };

    void mergeSoon(document::OpenCart& cart);
    bool mergeAll(const std::vector<document::OpenCart*>& carts);
    bool merge(document::OpenCart& cart);
    std::optional<compare::CartContent> askAboutConflicts(const compare::CartContent* base,
                                                          const compare::CartContent& mine,
                                                          const compare::CartContent& theirs, const QString& cause);

    document::Document& m_document;
    VersionKeeper& m_versions;
    QWidget* m_window;
    std::map<const document::OpenCart*, LastMerge> m_lastMerges;
    std::vector<document::OpenCart*> m_waiting;
    QTimer m_soon;
    bool m_isAsking = false;
};

} // namespace studio
