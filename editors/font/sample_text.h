#pragma once

#include <QWidget>

class QLineEdit;

namespace canvas {
class Board;
}

namespace font {

/// Text to type, printed in the font of a board.
class SampleText : public QWidget {
    Q_OBJECT

public:
    explicit SampleText(const canvas::Board& board);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const canvas::Board& m_board;
    QLineEdit* m_text;
};

} // namespace font
