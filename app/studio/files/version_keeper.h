#pragma once

#include "document/document.h"
#include "document/versions.h"
#include "studio/files/file_notices.h"

#include <QSet>

namespace studio {

/// Keeps the versions of each cart's history, so that no work is lost to a change of mind.
class VersionKeeper : public FileNotices {
    Q_OBJECT

public:
    VersionKeeper(document::Document& document, QWidget* window);

    /// Adds the cart as it is now.
    void keep(document::OpenCart& cart, document::Occasion occasion);
    /// The same for each that has edits.
    void keepEdits(document::Occasion occasion);
    void keep(const QString& path, const compare::CartContent& content, document::Occasion occasion);
    /// Adds what a save is about to replace, unless it is there. Throws cart::Error if that fails and it would be lost
    /// for good.
    void keepReplaced(const document::SavePlan& plan);
    void showHistory();

private:
    /// The first time that anything is done with a cart, its history gets the version that was opened.
    void begin(document::OpenCart& cart);
    /// Gives the project what was kept for it before that cart was moved from there.
    void followMove(const document::OpenCart& cart, const QString& former);
    /// History, save states, places and stored data.
    void inherit(const QString& cart, const QString& former);

    document::Document& m_document;
    QWidget* m_window;
    document::Versions m_versions;
    /// Hashes of the included code that has gone into a history of this project.
    QSet<size_t> m_keptIncludes;
    /// With the path that each had then.
    QHash<const document::OpenCart*, QString> m_begun;
};

} // namespace studio
