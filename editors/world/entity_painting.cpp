#include "common/theme.h"
#include "world/entity_tool.h"

#include <QGuiApplication>
#include <QPainter>

namespace world {
namespace {

/// It shows on any colour.
void drawOutlinedLine(QPainter& painter, const QPolygonF& points, const QColor& colour, Qt::PenStyle style) {
    painter.setPen(QColor(0, 0, 0, colour.alpha()));
    painter.drawPolyline(points.translated(1, 1));
    painter.setPen(QPen(colour, 1, style));
    painter.drawPolyline(points);
}

void drawHandle(QPainter& painter, QPointF middle, const QColor& colour) {
    const QRectF box(middle - QPointF(4, 4), QSizeF(8, 8));
    painter.fillRect(box, Qt::black);
    painter.fillRect(box.adjusted(1, 1, -1, -1), colour);
}

} // namespace

void EntityTool::paintFields(QPainter& painter, const Entity* entity, bool isSelected) const {
    using assets::FieldType;
    const Level& level = *m_world.level();
    const EntityKind& kind = entity ? *m_world.world()->kind(entity->kind) : m_world.world()->levelKind;
    QColor colour = LevelPictures::colourOf(kind.name);
    colour.setAlpha(isSelected ? 255 : 130);
    for (const assets::KindField& field : kind.fields) {
        const bool hasPoints = field.type == FieldType::Point || field.type == FieldType::Path;
        const std::string* const text =
            hasPoints || field.type == FieldType::Entity ? World::valueOf(level, entity, field) : nullptr;
        if (!text)
            continue;
        // A point is where the corner of a cell-sized thing would be, and is drawn in the middle of that.
        QPolygonF points;
        for (const auto& [x, y] : assets::pointsIn(hasPoints ? *text : ""))
            points << placeOf({originOf(entity) + QPointF(x, y), QSizeF(cart::spriteSide, cart::spriteSide)}).center();
        if (const Entity* const target = hasPoints ? nullptr : level.entity(QString::fromStdString(*text).toInt()))
            points << placeOf(rectOf(target->box)).center();
        if (points.isEmpty())
            continue;
        if (entity)
            drawOutlinedLine(painter, {placeOf(rectOf(entity->box)).center(), points.first()}, colour, Qt::DotLine);
        drawOutlinedLine(painter, points, colour, Qt::SolidLine);
        for (const QPointF point : isSelected&& hasPoints ? points : QPolygonF())
            drawHandle(painter, point, colour);
        if (isSelected)
            m_view.drawTag(painter, points.last() + QPointF(6, 6), QString::fromStdString(field.name),
                           common::Theme::current().muted);
    }
}

void EntityTool::paint(QPainter& painter, const LevelPictures& pictures) const {
    const auto cellsOf = [](const QRectF& box) {
        return QRectF(box.topLeft() / cart::spriteSide, box.size() / cart::spriteSide);
    };
    const common::Theme theme = common::Theme::of(common::Theme::Kind::Dark);
    const std::vector<const Entity*> selected = m_world.selected();
    for (const Entity& entity : m_world.level()->entities)
        paintFields(painter, &entity, selected.size() == 1 && selected[0] == &entity);
    paintFields(painter, nullptr, selected.empty());
    for (const Entity* entity : selected)
        m_view.drawFrame(painter, cellsOf(rectOf(entity->box)), theme.accent);
    if (selected.size() == 1)
        drawHandle(painter, placeOf(rectOf(selected[0]->box)).bottomRight(), theme.accent);
    if (!m_marquee.isNull())
        return m_view.drawFrame(painter, cellsOf(m_marquee), Qt::white, Qt::DashLine);
    if (!m_view.pointer() || m_board.isEditing())
        return;
    const Entity* const entity = pointed();
    const bool picksPoint = !m_field.empty() && ownersKind()->find(m_field)->type != assets::FieldType::Entity;
    const QPointF corner = snapped(QGuiApplication::keyboardModifiers());
    if (picksPoint) {
        drawHandle(painter, placeOf({corner, QSizeF(cart::spriteSide, cart::spriteSide)}).center(), Qt::white);
    } else if (entity) {
        if (std::ranges::count(selected, entity) == 0)
            m_view.drawFrame(painter, cellsOf(rectOf(entity->box)), Qt::white);
    } else if (!m_kind.empty() && m_field.empty() && m_board.bounds().contains(*m_view.pointer())) {
        const QImage image = pictures.imageOf(*m_world.world()->kind(m_kind));
        painter.setOpacity(0.6);
        painter.drawImage(placeOf({corner, QSizeF(image.size())}), image);
        painter.setOpacity(1);
    }
}

} // namespace world
