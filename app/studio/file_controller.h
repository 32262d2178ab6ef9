#pragma once

#include "studio/examples.h"
#include "studio/safety_net.h"

namespace common {
class ActionRegistry;
}

namespace studio {

/// New, open and save, with every question that they must ask so that no work is lost.
class FileController : public QObject {
    Q_OBJECT

public:
    /// Registers the actions whose ids start with "file." and "example.".
    FileController(document::Document& document, common::ActionRegistry& actions, QWidget* window);

    void open(const QString& path);
    /// False if the user thought better of it.
    bool openExample(const Example& example);
    /// True if there is nothing unsaved, or the user has now saved it or agreed to lose it.
    bool mayDiscard();
    void offerRecovery();
    SafetyNet& safetyNet() { return m_safetyNet; }

signals:
    void closed();
    /// These two are plain text.
    void noticed(const QString& text);
    void warned(const QString& text);

private:
    void load(const QString& path);
    void chooseAndOpen();
    /// These are true if the document itself is saved, and not just a copy of it.
    bool save();
    bool saveAs(const QString& suggestion);
    bool saveTo(const QString& path);

    void reload();

    document::Document& m_document;
    QWidget* m_window;
    SafetyNet m_safetyNet;
};

} // namespace studio
