#pragma once

#include "cart/cart.h"
#include "document/disk_watcher.h"

#include <QMessageBox>

namespace common {
class ActionRegistry;
}

namespace studio {

/// New, open and save, with every question that they must ask so that no work is lost.
class FileController : public QObject {
    Q_OBJECT

public:
    /// Registers the actions whose ids start with "file.".
    FileController(document::Document& document, common::ActionRegistry& actions, QWidget* window);

    void open(const QString& path);
    void openExample();
    /// True if there is nothing unsaved, or the user has now saved it or agreed to lose it.
    bool mayDiscard();

signals:
    void closed();
    /// These two are plain text.
    void noticed(const QString& text);
    void warned(const QString& text);

private:
    using Choice = std::pair<QString, QMessageBox::ButtonRole>;

    /// The role of the button pressed. The first is the default; a Cancel is added, which has RejectRole.
    QMessageBox::ButtonRole ask(const QString& text, const QString& detail, const QList<Choice>& choices);
    void load(const QString& path);
    void chooseAndOpen();
    /// These are true if the document itself is saved, and not just a copy of it.
    bool save();
    bool saveAs(const QString& suggestion);
    bool saveTo(const QString& path);
    void followDisk();
    void reload();

    document::Document& m_document;
    document::DiskWatcher m_watcher;
    QWidget* m_window;
};

cart::Cart exampleCart();

} // namespace studio
