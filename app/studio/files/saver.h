#pragma once

#include "document/save_plan.h"
#include "studio/files/file_notices.h"

namespace document {
class Document;
}

namespace studio {

class DiskMerger;
class VersionKeeper;

/// Save and Save As, with every question that they must ask so that no work is lost.
class Saver : public FileNotices {
    Q_OBJECT

public:
    Saver(document::Document& document, VersionKeeper& versions, DiskMerger& merger, QWidget* window);

    /// These are true if the document itself is saved, and not just a copy of it.
    bool save();
    bool saveAs(const QString& suggestion);

private:
    enum class Reply { GoOn, ChooseAgain, Cancel };

    /// Empty if the user cancels.
    QString choosePath(const QString& suggestion, bool isPicture = false);
    bool saveTo(const QString& path);
    /// Throws cart::Error.
    bool write(const QString& path);
    /// Asks about what the plan would do that `agreed` would not.
    Reply askAbout(const document::SavePlan& plan, const document::SavePlan& agreed);
    Reply askToOverwrite(const QStringList& names, bool isSavedAs);

    document::Document& m_document;
    VersionKeeper& m_versions;
    DiskMerger& m_merger;
    QWidget* m_window;
};

} // namespace studio
