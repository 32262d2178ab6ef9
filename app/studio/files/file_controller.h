#pragma once

#include "studio/files/examples.h"
#include "studio/files/safety_net.h"
#include "studio/files/saver.h"

namespace common {
class ActionRegistry;
}

namespace studio {

/// The File menu, with every question that it must ask so that no work is lost.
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
    void reload();

    document::Document& m_document;
    QWidget* m_window;
    SafetyNet m_safetyNet;
    Saver m_saver;
};

} // namespace studio
