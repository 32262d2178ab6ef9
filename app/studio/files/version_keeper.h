#pragma once

#include "document/document.h"
#include "document/versions.h"
#include "studio/files/file_notices.h"

#include <QSet>

namespace studio {

/// Keeps the versions of the cart's history, so that no work is lost to a change of mind.
class VersionKeeper : public FileNotices {
    Q_OBJECT

public:
    VersionKeeper(document::Document& document, QWidget* window);

    /// Adds the document as it is now.
    void keep(document::Occasion occasion);
    void keep(const QString& path, const compare::CartContent& content, document::Occasion occasion);
    /// Adds what a save is about to replace, unless it is there. Throws cart::Error if that fails and it would be lost
    /// for good.
    void keepReplaced(const document::SavePlan& plan);
    void showHistory();

private:
    document::Document& m_document;
    QWidget* m_window;
    document::Versions m_versions;
    /// Hashes of the included code that has gone into the open cart's history.
    QSet<size_t> m_keptIncludes;
};

} // namespace studio
