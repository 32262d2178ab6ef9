#include "world/kind_strip.h"

#include "canvas/widgets.h"
#include "common/theme.h"
#include "world/kind_dialog.h"

#include <QAction>
#include <QBoxLayout>

namespace world {

KindStrip::KindStrip(const canvas::ArtContext& context, canvas::ArtPage& page, OpenWorld& world, EntityTool& tool,
                     LevelPictures& pictures)
    : m_context(context), m_page(page), m_world(world), m_tool(tool), m_pictures(pictures),
      m_list(
          new canvas::List(tr("Kinds of entity"), tr("Enemies, keys and doors are kinds of entity. Add one with +."))) {
    page.addCommand("newKind", tr("New Kind of Entity…"), {}, "add", [this] { editKind({}); });
    const auto withKind = [this](const std::function<void()>& run) {
        return [this, run] { current().empty() ? emit m_page.noticed(tr("Choose a kind of entity first.")) : run(); };
    };
    page.addCommand("editKind", tr("Edit the Kind…"), {}, "art-pencil", withKind([this] { editKind(current()); }));
    page.addCommand("deleteKind", tr("Delete the Kind"), {}, "clear", withKind([this] { removeKind(); }));
    m_list->makeStrip();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, common::grid, common::grid);
    layout->setSpacing(0);
    layout->addLayout(canvas::heading(new canvas::Caption(tr("Kinds of entity")),
                                      page.commands({"newKind", "editKind", "deleteKind"})));
    layout->addWidget(m_list, 1);

    connect(m_list, &canvas::List::pressed, this, [this](const QModelIndex& item) {
        const std::string name = m_kinds.at(item.row()).name;
        m_tool.setKind(name == m_tool.kind() ? "" : name);
    });
    connect(m_list, &canvas::List::doubleClicked, this,
            [this](const QModelIndex& item) { editKind(std::string(m_kinds.at(item.row()).name)); });
    connect(&world, &OpenWorld::changed, this, &KindStrip::refresh);
    connect(&tool, &EntityTool::changed, this, &KindStrip::refresh);
    context.onArtChanged(this, [this] {
        m_kinds.clear();
        refresh();
    });
}

std::string KindStrip::current() const {
    const EntityKind* const selected = m_tool.selectedIds().empty() ? nullptr : m_tool.ownersKind();
    return !m_tool.kind().empty() ? m_tool.kind() : selected ? selected->name : "";
}

void KindStrip::refresh() {
    if (!isVisible() || !m_world.world())
        return;
    if (m_kinds != m_world.world()->kinds || m_kinds.empty()) {
        m_kinds = m_world.world()->kinds;
        m_pictures.begin();
        QList<canvas::List::Picture> pictures;
        for (const EntityKind& kind : m_kinds)
            pictures.append({m_pictures.imageOf(kind), QString::fromStdString(kind.name),
                             tr("Click it, and then the level. A double click edits it")});
        m_list->setPictures(pictures);
    }
    const auto inHand = std::ranges::find(m_kinds, m_tool.kind(), &EntityKind::name);
    m_list->setCurrentRow(inHand == m_kinds.end() ? -1 : static_cast<int>(inHand - m_kinds.begin()));
}

void KindStrip::editKind(const std::string& name) {
    const std::shared_ptr<const World> world = m_world.world();
    if (!world)
        return;
    EntityKind kind = name.empty() ? EntityKind{"enemy"} : *world->kind(name);
    for (int count = 2; name.empty() && world->kind(kind.name); ++count)
        kind.name = "enemy" + std::to_string(count);
    KindDialog dialog(m_context, world, kind, this);
    if (dialog.exec() != QDialog::Accepted || !m_world.world())
        return;
    kind = dialog.kind();
    int cleared = 0;
    if (!m_world.edit(name.empty() ? tr("Add Kind") : tr("Edit Kind"), [&](WorldEditor& editor) {
            editor.setKind(name, kind, dialog.oldFields());
            cleared = editor.clearedValues();
        }))
        return;
    m_world.chooseLayer({});
    if (name.empty())
        m_tool.setKind(kind.name);
    const auto isRenamed = [](const auto& names) { return names.first != names.second; };
    if (cleared > 0)
        emit m_page.noticed(tr("Values that no longer fit, and were cleared: %1. Undo brings them back.").arg(cleared));
    else if (!name.empty() && (kind.name != name || std::ranges::any_of(dialog.oldFields(), isRenamed)))
        emit m_page.noticed(tr("The levels have the new name. Change it in your code too."));
}

void KindStrip::removeKind() {
    const std::string name = current();
    qsizetype count = 0;
    for (const assets::WorldLevel& entry : m_world.world()->levels)
        count += entry.level ? std::ranges::count(entry.level->entities, name, &Entity::kind) : 0;
    if (m_world.edit(tr("Delete Kind"), [&](WorldEditor& editor) { editor.removeKind(name); }))
        emit m_page.noticed(tr("Deleted %1, and its entities in all levels: %2. Undo brings them back.")
                                .arg(QString::fromStdString(name))
                                .arg(count));
}

} // namespace world
