#pragma once

#include <QTimer>
#include <QWidget>

namespace canvas {

class Board;

/// Zooms and pans over a board, and reports the pointer in cells. What is seen there is painted by its owner.
class View : public QWidget {
    Q_OBJECT

public:
    /// `cellPixels` is the side of a cell in the console's pixels.
    View(const Board& board, int cellPixels, std::function<void(QPainter&)> paintContent);

    /// Where cells are in the widget.
    QRectF place(const QRectF& cells) const;
    QRectF visibleCells() const;
    /// What to fit() for the same view again.
    QRect shownCells() const;
    /// In the widget's units.
    double cellSide() const { return m_scale * m_cellPixels / devicePixelRatio(); }
    /// The display's pixels for each of the console's. From 1 up it is whole, so that pixels stay square.
    double scale() const { return m_scale; }
    /// Empty while the pointer is elsewhere.
    std::optional<QPoint> pointer() const { return m_pointer; }
    /// Where it last was, in cells and their fractions.
    QPointF exactPointer() const { return cellAt(m_position); }
    /// With this, moved() comes for each move of the pointer.
    void setFine(bool isFine) { m_isFine = isFine; }

    /// Keeps these cells as large as they fit, until the user zooms or pans.
    void fit(const QRect& cells);
    /// About the pointer, or else the middle.
    void zoom(int steps);
    void centreOn(QPointF cell);
    /// Shows the cells that far away in the same way.
    void shift(QPoint way);
    /// Brings the cells into view, and outlines them for a moment.
    void reveal(const QRect& cells);
    /// Whether the left button pans. The middle one always does, and so does the left with Space.
    void setPanning(bool panning);

    /// Lines between every `step` cells, unless they would be too dense.
    void drawGrid(QPainter& painter, int step, const QColor& colour) const;
    /// A frame that shows on any colour.
    void drawFrame(QPainter& painter, const QRectF& cells, const QColor& colour,
                   Qt::PenStyle style = Qt::SolidLine) const;
    /// A small label with its top left at this point of the widget.
    void drawTag(QPainter& painter, QPointF corner, const QString& text, const QColor& colour) const;

signals:
    void pressed(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, bool isDoubleClick);
    /// The pointer is in another cell, or the modifiers have changed.
    void moved(QPoint cell, Qt::KeyboardModifiers modifiers);
    void released();
    /// The zoom, the pan or the pointer.
    void changed();

protected:
    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent*) override;
    void leaveEvent(QEvent*) override;

private:
    QPointF origin() const;
    QPointF cellAt(QPointF position) const { return (position - origin()) / cellSide(); }
    void track(QPointF position, Qt::KeyboardModifiers modifiers);
    void followPointer();
    void followKey(QKeyEvent* event);
    void release();
    void showCursor();
    void drawSelection(QPainter& painter) const;

    const Board& m_board;
    int m_cellPixels;
    std::function<void(QPainter&)> m_paintContent;
    double m_scale = 1;
    /// The cell in the middle of the widget.
    QPointF m_centre;
    QRect m_fitted;
    QRect m_revealed;
    QTimer m_revealing;
    QPointF m_position;
    std::optional<QPoint> m_pointer;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_isPanTool = false;
    bool m_isFine = false;
    bool m_isSpaceDown = false;
    bool m_isDragging = false;
    int m_wheel = 0;
};

} // namespace canvas
