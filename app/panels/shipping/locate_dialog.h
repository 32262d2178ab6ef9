#pragma once

#include "ship/name_map.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace shipping {

/// Turns the line of an error in an exported game into a place in the source.
class LocateDialog : public QDialog {
    Q_OBJECT

public:
    LocateDialog(const QString& map, std::string cart, const QString& folder, QWidget* parent);

    /// Once accepted.
    const lang::Position& position() const;

private:
    void refresh();

    std::string m_cart;
    QLineEdit* m_map;
    QLineEdit* m_line;
    QListWidget* m_list;
    QLabel* m_hint;
    QPushButton* m_go = nullptr;
    std::vector<ship::SourceLine> m_places;
};

} // namespace shipping
