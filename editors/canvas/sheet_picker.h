#pragma once

#include <QWidget>

namespace canvas {

struct ArtContext;

/// The whole sheet, from which to pick a block of sprites. Blocks and places count in sprites.
class SheetPicker : public QWidget {
    Q_OBJECT

public:
    enum class Badge { None, Unused, Duplicate };

    /// Only if `rearranges` can the block be dragged elsewhere: with Ctrl, or after setMoving().
    SheetPicker(const ArtContext& context, bool rearranges);

    /// Null if there is none.
    QRect block() const { return m_block; }
    void setBlock(const QRect& block);
    /// Picks the block that many of its own widths and heights away, going on in the next row at the end of one.
    void step(QPoint way);
    /// What a click picks, where a drag picks any block.
    void setClickSize(QSize size);
    /// Moves the block inside the sheet if need be.
    void pick(const QRect& block);
    void setMoving(bool moving);
    /// False if there was no drag.
    bool cancelDrag();
    /// By sprite; empty for none.
    void setBadges(std::vector<Badge> badges);
    QRectF place(const QRect& sprites) const;

signals:
    /// By the user, or by pick().
    void picked(const QRect& block);
    void dropped(QPoint corner);
    void doubleClicked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QPoint placeAt(QPointF position) const;
    void drawSharing(QPainter& painter) const;
    void drawBadges(QPainter& painter) const;

    const ArtContext& m_context;
    bool m_rearranges;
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
