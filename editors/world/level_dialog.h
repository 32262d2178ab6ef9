#pragma once

#include "tiled/map_parts.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace world {

/// Asks for the name and the size of a level.
class LevelDialog : public QDialog {
    Q_OBJECT

public:
    struct Request {
        QString title;
        std::string name;
        /// Why it cannot be called that, or nothing.
        std::function<QString(const std::string&)> refusal;
        tiled::MapSize size;
        /// How many the game gets.
        size_t layers = 1;
        /// It has cells already, so the dialog asks where those stay.
        bool hasCells = false;
    };

    LevelDialog(const Request& request, QWidget* parent);

    std::string name() const;
    tiled::MapSize levelSize() const;
    /// By how many cells what was there moves right and down.
    QPoint shift() const;

private:
    tiled::MapSize m_before;
    QLineEdit* m_name;
    QSpinBox *m_width, *m_height;
    QComboBox* m_corner;
};

} // namespace world
