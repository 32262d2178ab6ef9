#pragma once

#include "document/save_plan.h"
#include "studio/files/file_notices.h"

namespace document {
class Document;
}

namespace studio {

class DiskMerger;
class VersionKeeper;

/// Save, Save All and Save As, with every question that they must ask so that no work is lost.
class Saver : public FileNotices {
    Q_OBJECT

public:
    Saver(document::Document& document, VersionKeeper& versions, DiskMerger& merger, QWidget* window);

    /// These are true if the carts themselves are saved, and not just copies. The first saves the cart in front, and
    /// any other with edits that go with those to a file that the two share.
    bool save();
    bool saveAll();
    bool saveAs(const QString& suggestion);

signals:
    /// No file has been replaced yet.
    void aboutToWrite();

private:
    enum class Reply { GoOn, ChooseAgain, Cancel };

    /// Empty if the user cancels.
    QString choosePath(const QString& suggestion, bool isPicture = false);
    bool saveTo(const QString& path);
    bool saveFront();
    /// Those that cannot simply be written where they are come to the front, one by one, for their questions.
    bool saveTogether(std::vector<document::OpenCart*> carts);
    /// The cart's generated include takes its name from `path`, but only if the cart is written. Throws cart::Error.
    Reply writeFrontTo(const QString& path);
    /// `plan` is called again after each question. Throws cart::Error.
    Reply write(const std::function<std::vector<document::SavePlan>()>& plan);
    /// Asks about what the plan would do that has not been agreed.
    Reply askAbout(const document::SavePlan& plan, const std::vector<document::SavePlan::File>& agreed);
    Reply askToOverwrite(const QStringList& names, bool isSavedAs);

    document::Document& m_document;
    VersionKeeper& m_versions;
    DiskMerger& m_merger;
    QWidget* m_window;
    /// Of the plan that write() stopped at.
    document::OpenCart* m_disputed = nullptr;
};

} // namespace studio
