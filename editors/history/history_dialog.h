#pragma once

#include "compare/changes.h"
#include "document/versions.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace document {
class Document;
}

namespace history {

class SideBySide;

/// Compares the cart with its earlier versions, and brings them back, whole or in part.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(document::Document& document, QList<document::Version> versions, QWidget* parent);

private:
    void showVersion();
    void showChange(int row);
    void bringBack(const compare::CartContent& content, const QString& what);

    document::Document& m_document;
    QList<document::Version> m_versions;
    compare::CartContent m_then, m_now;
    std::vector<compare::Change> m_changes;
    QListWidget* m_versionList;
    QListWidget* m_changeList;
    SideBySide* m_sides;
    QLabel* m_status;
    QPushButton* m_part;
    QPushButton* m_whole;
};

} // namespace history
