#include "world/entity_tool.h"

#include <span>

namespace world {
namespace {

using assets::FieldType;
using canvas::FreeGesture;
using canvas::Gesture;
using Modifiers = Qt::KeyboardModifiers;

/// How near a handle the pointer must be, in the widget's units.
constexpr double handleReach = 7;

/// To whole cells; or with Alt, pixels.
QPointF inSteps(QPointF way, Modifiers modifiers) {
    const int step = modifiers.testFlag(Qt::AltModifier) ? 1 : cart::spriteSide;
    return (way / step).toPoint() * step;
}

} // namespace

EntityTool::EntityTool(OpenWorld& world, canvas::Board& board, const canvas::View& view)
    : m_world(world), m_board(board), m_view(view) {
    connect(&world, &OpenWorld::levelOpened, this, [this] { pickField({}); });
    connect(&world, &OpenWorld::changed, this, [this] {
        if (!m_field.empty() && (!m_world.isOnEntities() || !ownersKind() || !ownersKind()->find(m_field)))
            pickField({});
        if (!m_kind.empty() && (!m_world.world() || !m_world.world()->kind(m_kind)))
            setKind({});
    });
}

void EntityTool::setKind(const std::string& kind) {
    m_kind = kind;
    pickField({});
}

void EntityTool::pickField(const std::string& field) {
    m_field = field;
    emit changed();
}

QString EntityTool::hint() const {
    if (m_field.empty())
        return m_kind.empty() ? tr("Drag to move · Ctrl: copy · Alt: by pixels")
                              : tr("Click to place · Alt: by pixels · Esc: stop");
    const FieldType type = ownersKind()->find(m_field)->type;
    return type == FieldType::Path    ? tr("Click each point · Esc: done")
           : type == FieldType::Point ? tr("Click the point")
                                      : tr("Click the other entity");
}

QRectF EntityTool::placeOf(const QRectF& box) const {
    return m_view.place(QRectF(box.topLeft() / cart::spriteSide, box.size() / cart::spriteSide));
}

QPointF EntityTool::snapped(Modifiers modifiers) const {
    const int step = modifiers.testFlag(Qt::AltModifier) ? 1 : cart::spriteSide;
    return QPointF(std::floor(pointer().x() / step), std::floor(pointer().y() / step)) * step;
}

std::vector<int> EntityTool::selectedIds() const {
    std::vector<int> ids;
    std::ranges::transform(m_world.selected(), std::back_inserter(ids), &Entity::id);
    return ids;
}

const EntityKind* EntityTool::ownersKind() const {
    const std::vector<const Entity*> selected = m_world.selected();
    if (!m_world.level())
        return nullptr;
    if (selected.empty())
        return &m_world.world()->levelKind;
    const bool isOne = std::ranges::count(selected, selected[0]->kind, &Entity::kind) == std::ssize(selected);
    return isOne ? m_world.world()->kind(selected[0]->kind) : nullptr;
}

QPointF EntityTool::originOf(const Entity* entity) {
    return entity ? rectOf(entity->box).topLeft() : QPointF();
}

const Entity* EntityTool::pointed() const {
    const Entity* found = nullptr;
    // A small one within a large one can be reached.
    const auto areaOf = [](const Entity& entity) { return entity.box.width * entity.box.height; };
    for (const Entity& entity : m_world.level() ? std::span(m_world.level()->entities) : std::span<const Entity>()) {
        const double slack =
            std::min(entity.box.width, entity.box.height) < pixels(handleReach) ? pixels(handleReach) : 0;
        if (rectOf(entity.box).adjusted(-slack, -slack, slack, slack).contains(pointer()) &&
            (!found || areaOf(entity) <= areaOf(*found)))
            found = &entity;
    }
    return found;
}

std::vector<EntityTool::Handle> EntityTool::handles() const {
    std::vector<Handle> all;
    const std::vector<const Entity*> selected = m_world.selected();
    if (selected.size() > 1)
        return all;
    for (const assets::KindField& field : ownersKind()->fields) {
        const std::string* const text =
            World::valueOf(*m_world.level(), selected.empty() ? nullptr : selected[0], field);
        if (!text || (field.type != FieldType::Point && field.type != FieldType::Path))
            continue;
        const std::vector<assets::FieldPoint> points = assets::pointsIn(*text);
        for (size_t index = 0; index < points.size(); ++index) {
            const QPointF middle =
                originOf(selected.empty() ? nullptr : selected[0]) + QPointF(points[index].x + 4, points[index].y + 4);
            if ((middle - pointer()).manhattanLength() <= 1.4 * pixels(handleReach))
                all.push_back({field, points, index});
        }
    }
    return all;
}

bool EntityTool::isOnCorner() const {
    const std::vector<const Entity*> selected = m_world.selected();
    return selected.size() == 1 &&
           (rectOf(selected[0]->box).bottomRight() - pointer()).manhattanLength() <= std::min(pixels(handleReach), 4.0);
}

std::unique_ptr<Gesture> EntityTool::drag(const QString& name,
                                          const std::function<void(WorldEditor&, Modifiers)>& change,
                                          const std::function<void()>& after) {
    const document::Step step{name, {}, m_board.begin(name)};
    return std::make_unique<FreeGesture>(
        [this, step, change, after](Modifiers modifiers) {
            if (m_world.edit(step, [&](WorldEditor& editor) { change(editor, modifiers); }) && after)
                after();
        },
        [this, step](bool stays) {
            if (!stays)
                m_world.edit(step, [](WorldEditor&) {});
            m_board.end();
        });
}

std::unique_ptr<Gesture> EntityTool::start(const canvas::Press& press, Qt::MouseButton button) {
    const bool isLeft = button == Qt::LeftButton;
    if (!m_field.empty() && isLeft)
        return startPicking();
    if (const std::vector<Handle> near = m_field.empty() ? handles() : std::vector<Handle>(); !near.empty())
        return startHandle(near.back(), button);
    const Entity* const entity = pointed();
    if (!isLeft) {
        m_field.empty() ? setKind(entity ? entity->kind : "") : pickField({});
        return std::make_unique<FreeGesture>();
    }
    if (isOnCorner())
        return startResizing();
    const bool adds = press.modifiers.testFlag(Qt::ShiftModifier);
    // What is in hand can be placed within an area, such as a trigger.
    const EntityKind* const inHand = m_kind.empty() ? nullptr : m_world.world()->kind(m_kind);
    const bool isInArea = entity && inHand && entity->kind != m_kind &&
                          entity->box.width * entity->box.height > 4 * inHand->width * inHand->height;
    if (!entity || (isInArea && !adds))
        return inHand && !adds ? startPlacing() : startMarquee(adds);
    std::vector<int> ids = selectedIds();
    if (std::ranges::count(ids, entity->id) == 0 && !adds)
        ids = {entity->id};
    else if (adds && std::erase(ids, entity->id) == 0)
        ids.push_back(entity->id);
    m_world.select(ids);
    return adds ? std::make_unique<FreeGesture>() : startMoving(press.modifiers.testFlag(Qt::ControlModifier));
}

std::unique_ptr<Gesture> EntityTool::startPicking() {
    const assets::KindField field = *ownersKind()->find(m_field);
    const Entity* const target = pointed();
    if (field.type == FieldType::Entity && !target)
        return std::make_unique<FreeGesture>();
    if (field.type != FieldType::Path)
        pickField({});
    std::vector<int> ids = selectedIds();
    if (ids.empty())
        ids = {0};
    return drag(tr("Set %1").arg(QString::fromStdString(field.name)),
                [this, field, ids, link = target ? target->id : 0](WorldEditor& editor, Modifiers modifiers) {
                    const Level& level = *editor.world().levels[m_world.index()].level;
                    for (const int id : ids) {
                        const std::string* const old = World::valueOf(level, level.entity(id), field);
                        std::vector<assets::FieldPoint> points =
                            assets::pointsIn(old && field.type == FieldType::Path ? *old : "");
                        const QPointF point = snapped(modifiers) - originOf(level.entity(id));
                        points.push_back({point.x(), point.y()});
                        editor.level(m_world.index())
                            .setValue(id, field,
                                      field.type == FieldType::Entity ? std::to_string(link)
                                                                      : assets::pointsText(points));
                    }
                });
}

/// The right button takes the point away.
std::unique_ptr<Gesture> EntityTool::startHandle(const Handle& handle, Qt::MouseButton button) {
    const int id = selectedIds().empty() ? 0 : selectedIds().front();
    return drag(tr("Set %1").arg(QString::fromStdString(handle.field.name)),
                [this, id, button, handle, from = pointer()](WorldEditor& editor, Modifiers modifiers) {
                    std::vector<assets::FieldPoint> points = handle.points;
                    const QPointF way = inSteps(pointer() - from, modifiers);
                    points[handle.index] = {points[handle.index].x + way.x(), points[handle.index].y + way.y()};
                    if (button != Qt::LeftButton)
                        points.erase(points.begin() + handle.index);
                    if (!way.isNull() || button != Qt::LeftButton)
                        editor.level(m_world.index()).setValue(id, handle.field, assets::pointsText(points));
                });
}

std::unique_ptr<Gesture> EntityTool::startResizing() {
    return drag(tr("Resize Entity"), [this, entity = *m_world.selected().front(),
                                      from = pointer()](WorldEditor& editor, Modifiers modifiers) {
        const QPointF way = inSteps(pointer() - from, modifiers);
        const auto grown = [](double side, double by) {
            return side + by > 0 ? side + by : std::min<double>(side, cart::spriteSide);
        };
        if (!way.isNull())
            editor.level(m_world.index())
                .place(entity, {entity.box.x, entity.box.y, grown(entity.box.width, way.x()),
                                grown(entity.box.height, way.y())});
    });
}

std::unique_ptr<Gesture> EntityTool::startMoving(bool copies) {
    std::vector<Entity> entities;
    for (const Entity* entity : m_world.selected())
        entities.push_back(*entity);
    const auto ids = std::make_shared<std::vector<int>>();
    const auto change = [this, entities, copies, ids, before = selectedIds(), from = pointer()](WorldEditor& editor,
                                                                                                Modifiers modifiers) {
        const QPointF way = inSteps(pointer() - from, modifiers);
        *ids = before;
        if (way.isNull())
            return;
        std::vector<Entity> moved = entities;
        for (size_t index = 0; Entity& entity : moved) {
            entity.box.x += way.x();
            entity.box.y += way.y();
            if (!copies)
                editor.level(m_world.index()).place(entities[index++], entity.box);
        }
        if (copies)
            *ids = editor.level(m_world.index()).addEntities(moved, editor.kinds());
    };
    return drag(copies ? tr("Copy Entities") : tr("Move Entities"), change, [this, ids] { m_world.select(*ids); });
}

std::unique_ptr<Gesture> EntityTool::startPlacing() {
    const auto ids = std::make_shared<std::vector<int>>();
    const auto change = [this, ids, kind = *m_world.world()->kind(m_kind)](WorldEditor& editor, Modifiers modifiers) {
        const QPointF corner = snapped(modifiers);
        if (m_board.bounds().contains(
                QPoint(qFloor(corner.x() / cart::spriteSide), qFloor(corner.y() / cart::spriteSide))))
            *ids = editor.level(m_world.index())
                       .addEntities({{0, kind.name, {corner.x(), corner.y(), 1.0 * kind.width, 1.0 * kind.height}}},
                                    editor.kinds());
        else
            ids->clear();
    };
    return drag(tr("Place %1").arg(QString::fromStdString(m_kind)), change, [this, ids] { m_world.select(*ids); });
}

std::unique_ptr<Gesture> EntityTool::startMarquee(bool adds) {
    return std::make_unique<FreeGesture>(
        [this, before = adds ? selectedIds() : std::vector<int>(), from = pointer()](Modifiers) {
            m_marquee = QRectF(from, pointer()).normalized();
            std::vector<int> ids = before;
            for (const Entity& entity :
                 m_world.level() ? std::span(m_world.level()->entities) : std::span<const Entity>()) {
                if (m_marquee.intersects({rectOf(entity.box).topLeft(), rectOf(entity.box).size().expandedTo({1, 1})}))
                    ids.push_back(entity.id);
            }
            m_world.select(ids);
            emit changed();
        },
        [this](bool) {
            m_marquee = {};
            emit changed();
        });
}

} // namespace world
