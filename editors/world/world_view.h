#pragma once

#include "world/level_pictures.h"
#include "world/trails.h"

#include <QWidget>

namespace world {

/// All the levels of the open world where they lie. They are chosen and moved here.
class WorldView : public QWidget {
    Q_OBJECT

public:
    /// All outlive it.
    WorldView(OpenWorld& world, LevelPictures& pictures, const Trails& trails);

    /// Where pixels of the world are in the widget.
    QRectF place(const QRectF& pixels) const;
    /// Keeps all levels in view, until the user zooms or pans.
    void fit();
    /// About the pointer, or else the middle.
    void zoom(double steps);
    /// Brings the open level into view.
    void reveal();
    void setShowsTrails(bool showsTrails);
    /// The level that the running game is in, or -1.
    void setRunning(int index);
    /// The level and its pixel under the pointer.
    std::optional<std::pair<int, QPoint>> pointed() const;

signals:
    void levelWanted();
    /// At that pixel of the world.
    void newLevelWanted(QPoint place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent*) override { m_pointer.reset(); }

private:
    QPointF pixelAt(QPointF position) const { return (position - QRectF(rect()).center()) / m_scale + m_centre; }
    /// The front one, or -1.
    int levelAt(QPointF position) const;
    /// To whole cells, and to the edges of other levels that are near.
    QPoint snapped(QRect place, int ignored) const;
    /// As it is being dragged.
    QRect placeOfLevel(int index) const;
    void moveLevel(QPoint corner);
    void paintMarks(QPainter& painter, int index, const QRectF& box) const;
    void paintNeighbours(QPainter& painter) const;

    OpenWorld& m_world;
    LevelPictures& m_pictures;
    const Trails& m_trails;
    double m_scale = 1;
    /// The pixel of the world in the middle.
    QPointF m_centre;
    bool m_isFitted = true;
    bool m_showsTrails = true;
    int m_running = -1;
    std::optional<QPointF> m_pointer;
    enum class Drag { None, Pan, Level } m_drag = Drag::None;
    QPointF m_pressed;
    /// Of the open level, once it has been dragged.
    std::optional<QPoint> m_dragged;
};

/// The box around all its levels, in pixels.
QRect extentOf(const World& world);

} // namespace world
