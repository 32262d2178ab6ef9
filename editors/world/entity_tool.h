#pragma once

#include "canvas/board.h"
#include "canvas/tools.h"
#include "canvas/view.h"
#include "world/level_pictures.h"

namespace world {

/// What the pointer and the keys do to the entities of the open level, and what shows that.
class EntityTool : public QObject {
    Q_OBJECT

public:
    /// All outlive it. The board only tells its gestures apart.
    EntityTool(OpenWorld& world, canvas::Board& board, const canvas::View& view);

    /// The kind that a click places. Empty for none.
    const std::string& kind() const { return m_kind; }
    void setKind(const std::string& kind);
    /// Has the next click set that point or that entity, or the next clicks draw that path; of the selected entities,
    /// or else of the level. Empty for none.
    void pickField(const std::string& field);
    const std::string& pickedField() const { return m_field; }
    QString hint() const;
    std::vector<int> selectedIds() const;
    /// That of the selected entities, or else of levels. Null if they have several.
    const EntityKind* ownersKind() const;

    /// Never null.
    std::unique_ptr<canvas::Gesture> start(const canvas::Press& press, Qt::MouseButton button);
    /// One of the page's, by its name. False if it means nothing here.
    bool runCommand(const QString& name);
    /// Over the entities.
    void paint(QPainter& painter, const LevelPictures& pictures) const;
    /// The front one under the pointer, or null.
    const Entity* pointed() const;

signals:
    /// The kind or the field in hand, or what it draws.
    void changed();

private:
    /// One point of a field of the only selected entity, or of the level.
    struct Handle {
        assets::KindField field;
        std::vector<assets::FieldPoint> points;
        size_t index;
    };

    /// In the level's pixels.
    QPointF pointer() const { return m_view.exactPointer() * cart::spriteSide; }
    /// That many of the widget's units, in the level's pixels.
    double pixels(double units) const { return units * cart::spriteSide / m_view.cellSide(); }
    QRectF placeOf(const QRectF& box) const;
    /// Of the cell under the pointer; or with Alt, the pixel.
    QPointF snapped(Qt::KeyboardModifiers modifiers) const;

    /// Those at the pointer.
    std::vector<Handle> handles() const;
    /// Where the points of an entity count from; or with null, those of the level.
    static QPointF originOf(const Entity* entity);
    bool isOnCorner() const;

    std::unique_ptr<canvas::Gesture> drag(const QString& name,
                                          const std::function<void(WorldEditor&, Qt::KeyboardModifiers)>& change,
                                          const std::function<void()>& after = {});
    std::unique_ptr<canvas::Gesture> startPicking();
    std::unique_ptr<canvas::Gesture> startHandle(const Handle& handle, Qt::MouseButton button);
    std::unique_ptr<canvas::Gesture> startResizing();
    std::unique_ptr<canvas::Gesture> startMoving(bool copies);
    std::unique_ptr<canvas::Gesture> startPlacing();
    std::unique_ptr<canvas::Gesture> startMarquee(bool adds);

    // In entity_commands.cpp.
    void escape();
    void copy() const;
    void paste();
    void nudge(QPoint way);

    // In entity_painting.cpp.
    void paintFields(QPainter& painter, const Entity* entity, bool isSelected) const;

    OpenWorld& m_world;
    canvas::Board& m_board;
    const canvas::View& m_view;
    std::string m_kind, m_field;
    /// In the level's pixels, while it is dragged out.
    QRectF m_marquee;
};

} // namespace world
