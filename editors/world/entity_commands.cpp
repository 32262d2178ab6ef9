#include "world/entity_tool.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QIODevice>
#include <QMimeData>

namespace world {
namespace {

/// A QDataStream: the path of their level, and then each entity.
constexpr QLatin1StringView entitiesType("application/x-cartwright-entities-1");

} // namespace

bool EntityTool::runCommand(const QString& name) {
    const QHash<QString, QPoint> ways{{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}};
    const bool isArrow = (name.startsWith("move") || name.startsWith("wrap")) && ways.contains(name.mid(4));
    if (isArrow && !selectedIds().empty()) {
        nudge(ways[name.mid(4)] * (name.startsWith("move") ? cart::spriteSide : 1));
    } else if (name == "escape" || name == "deselect") {
        escape();
    } else if (name == "selectAll") {
        std::vector<int> ids;
        std::ranges::transform(m_world.level()->entities, std::back_inserter(ids), &Entity::id);
        m_world.select(ids);
    } else if (name == "paste") {
        paste();
    } else if (name == "copy" || name == "cut" || name == "clear") {
        if (selectedIds().empty())
            return true;
        if (name != "clear")
            copy();
        if (name != "copy")
            m_world.editLevel({tr("Remove Entities")},
                              [this](assets::LevelEditor& level) { level.removeEntities(selectedIds()); });
    } else {
        return false;
    }
    return true;
}

void EntityTool::escape() {
    if (!m_field.empty())
        pickField({});
    else if (!m_kind.empty())
        setKind({});
    else
        m_world.select({});
}

void EntityTool::nudge(QPoint way) {
    m_world.editLevel({tr("Move Entities")}, [&](assets::LevelEditor& level) {
        for (const Entity* entity : m_world.selected())
            level.place(*entity,
                        {entity->box.x + way.x(), entity->box.y + way.y(), entity->box.width, entity->box.height});
    });
}

void EntityTool::copy() const {

    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    const auto text = [](const std::string& utf8) { return QByteArray::fromStdString(utf8); };
    stream << text(m_world.level()->path);
    for (const Entity* entity : m_world.selected()) {
        QByteArrayList values;
        for (const auto& [name, property] : entity->values)
            values << text(name) << text(property.name) << text(property.type) << text(property.value);
        stream << entity->id << text(entity->kind) << rectOf(entity->box) << entity->sprite.value_or(-1) << values;
    }
    auto* copied = new QMimeData;
    copied->setData(entitiesType, bytes);
    QGuiApplication::clipboard()->setMimeData(copied);
}

/// They go to the pointer; or without one, where they were.
void EntityTool::paste() {
    const QMimeData* const copied = QGuiApplication::clipboard()->mimeData();
    QDataStream stream(copied ? copied->data(entitiesType) : QByteArray());
    QByteArray from;
    stream >> from;
    std::vector<Entity> entities;
    QRectF around;
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        Entity& entity = entities.emplace_back();
        QByteArray kind;
        QRectF box;
        int sprite = -1;
        QByteArrayList values;
        stream >> entity.id >> kind >> box >> sprite >> values;
        entity.kind = assets::keyOf(kind.toStdString(), "thing");
        entity.box = {box.x(), box.y(), box.width(), box.height()};
        entity.sprite = sprite >= 0 && sprite < cart::spriteCount ? std::optional(sprite) : std::nullopt;
        for (qsizetype at = 0; at + 3 < values.size(); at += 4)
            entity.values[values[at].toStdString()] = {values[at + 1].toStdString(), values[at + 2].toStdString(),
                                                       values[at + 3].toStdString()};
        around |= QRectF(box.topLeft(), box.size().expandedTo({1, 1}));
    }
    if (entities.empty() || stream.status() != QDataStream::Ok)
        return emit m_world.refused(tr("The clipboard holds no entities. Select some and copy them first."));
    const QPointF corner(std::floor(around.x() / cart::spriteSide), std::floor(around.y() / cart::spriteSide));
    const QPointF way = m_view.pointer() ? snapped({}) - corner * cart::spriteSide : QPointF();
    for (Entity& entity : entities) {
        entity.box.x += way.x();
        entity.box.y += way.y();
        // In another level, the number of an entity that has not come along means something else.
        std::erase_if(entity.values, [&](const auto& value) {
            const auto isIt = [&](const Entity& other) { return std::to_string(other.id) == value.second.value; };
            return value.second.type == "object" && from != m_world.level()->path.c_str() &&
                   std::ranges::none_of(entities, isIt);
        });
    }
    std::vector<int> ids;
    if (m_world.editLevel({tr("Paste")}, [&](assets::LevelEditor& level) {
            ids = level.addEntities(entities, m_world.world()->kinds);
        }))
        m_world.select(ids);
}

} // namespace world
