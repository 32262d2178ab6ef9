#pragma once

#include <QMap>
#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace canvas {
class Board;
}

namespace font {

/// The widths and offsets of the glyphs that a board has open, and of their font.
class MetricsForm : public QWidget {
    Q_OBJECT

public:
    /// `page` gets the keyboard back.
    MetricsForm(canvas::Board& board, QWidget* page);

private:
    void refresh();

    canvas::Board& m_board;
    QSpinBox* m_glyphWidth;
    QCheckBox *m_raised, *m_forAllText;
    /// By the byte of the header that each sets.
    QMap<int, QSpinBox*> m_settings;
};

} // namespace font
