#pragma once

#include <QWidget>

namespace canvas {

/// Colours in rows, one of which may be the current one. A drag or an arrow key picks each that it comes to.
class ColourGrid : public QWidget {
    Q_OBJECT

public:
    struct Cell {
        QRgb rgb = 0;
        /// Shown while it is the current one.
        QString label{};
        QString tip{};
        /// A small sign in its corner.
        QString sign{};
    };

    /// `cellSize` is what it asks for; cells stretch across.
    ColourGrid(const QString& name, int columns, QSize cellSize);

    /// For the first `count` of the console's colours, with the numbers that pal() takes.
    static QList<Cell> consoleColours(int count);
    void setCells(const QList<Cell>& cells);
    int current() const { return m_current; }
    /// -1 for none.
    void setCurrent(int index);
    QRect place(int index) const;
    QSize sizeHint() const override;

signals:
    void picked(int index, Qt::KeyboardModifiers modifiers);
    void rightClicked(int index);
    void doubleClicked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rows() const { return static_cast<int>(m_cells.size() + m_columns - 1) / m_columns; }
    int indexAt(QPoint position) const;

    int m_columns;
    QSize m_cellSize;
    QList<Cell> m_cells;
    int m_current = -1;
    /// Where the pointer last was, while its button is down.
    int m_dragged = -1;
};

} // namespace canvas
