#pragma once

#include <QAbstractScrollArea>

#include <functional>
#include <optional>

namespace canvas {

/// 16 by 16 cells of 8 pixels, from which to pick a block. Blocks and places count in those cells, called sprites.
class SheetPicker : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Content {
        QString name;
        /// 128 pixels a side.
        std::function<QImage()> picture;
        std::function<QString(int sprite)> tip;
        /// Draws over the picture.
        std::function<void(QPainter&, const SheetPicker&)> decorate{};
        /// Those above cannot be picked.
        int firstRow = 0;
        /// The block can be dragged elsewhere: with Ctrl, or after setMoving().
        bool rearranges = false;
    };
    enum class Badge { None, Unused, Duplicate };

    explicit SheetPicker(Content content);

    /// Null if there is none.
    QRect block() const { return m_block; }
    void setBlock(const QRect& block);
    /// Picks the block that many of its own widths and heights away, going on in the next row at the end of one.
    void step(QPoint way);
    /// What a click picks, in line with the block that is picked. A drag picks any block.
    QSize clickSize() const { return m_clickSize; }
    void setClickSize(QSize size) { m_clickSize = size; }
    /// Moves the block inside the sheet if need be.
    void pick(const QRect& block);
    void setMoving(bool moving);
    /// False if there was no drag.
    bool cancelDrag();
    /// By sprite; empty for none.
    void setBadges(std::vector<Badge> badges);

    /// From the size at which it all fits, which is the least.
    void zoom(int steps);
    void setGrid(bool isShown);
    QRectF place(const QRect& sprites) const;

signals:
    /// By the user, or by pick().
    void picked(const QRect& block);
    /// The user has dragged out that block.
    void spanned(const QRect& block);
    void dropped(QPoint corner);
    void doubleClicked();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRect pickable() const;
    QRect keptInside(QRect block) const;
    /// Of a sprite, in the widget's units.
    double side() const;
    QPoint placeAt(QPointF position) const;
    void zoomAbout(int steps, QPointF position);
    void setRanges();
    void drawBadges(QPainter& painter) const;

    Content m_content;
    int m_zoom = 0, m_wheel = 0;
    bool m_hasGrid = false;
    bool m_isMoving = false;
    bool m_hasLeftPressed = false;
    QSize m_clickSize{1, 1};
    QRect m_block;
    std::optional<QPoint> m_pressed;
    /// Where the block is being dragged to.
    QRect m_destination;
    std::vector<Badge> m_badges;
};

} // namespace canvas
