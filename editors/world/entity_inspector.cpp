#include "world/entity_inspector.h"

#include "canvas/widgets.h"
#include "common/enter_key.h"
#include "common/icons.h"
#include "common/theme.h"
#include "world/entity_tool.h"
#include "world/field_editor.h"

#include <QAction>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QToolButton>

namespace world {
namespace {

QToolButton* smallButton(const QString& icon, const QString& name) {
    QToolButton* button = canvas::described(new QToolButton, name);
    button->setIcon(common::icon(icon));
    button->setFixedSize(6 * common::grid, 6 * common::grid);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

EntityInspector::EntityInspector(OpenWorld& world, EntityTool& tool, QWidget* canvas)
    : m_world(world), m_tool(tool), m_canvas(canvas), m_title(new canvas::Caption),
      m_editKind(new QAction(common::icon("settings"), tr("Choose Its Fields…"), this)), m_scroll(new QScrollArea) {
    m_title->setObjectName("inspectorTitle");
    m_editKind->setObjectName("inspectorKind");
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(common::grid);
    layout->addLayout(canvas::heading(m_title, {m_editKind}));
    layout->addWidget(m_scroll, 1);
    connect(m_editKind, &QAction::triggered, this,
            [this] { emit kindWanted(std::string(std::get<0>(m_layout)->name)); });
    connect(&world, &OpenWorld::changed, this, &EntityInspector::refresh);
    connect(&tool, &EntityTool::changed, this, &EntityInspector::refresh);
    connect(qApp, &QApplication::focusChanged, this, [this] { m_typing = {}; });
}

void EntityInspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape || common::isEnter(*event))
        m_canvas->setFocus();
    else
        QWidget::keyPressEvent(event);
}

void EntityInspector::refresh() {
    if (!isVisible() || !m_world.level())
        return;
    const std::vector<const Entity*> selected = m_world.selected();
    const EntityKind* const kind = m_tool.ownersKind();
    const QString name = QString::fromStdString(selected.empty() ? m_world.entry()->name : selected[0]->kind);
    m_title->setText(selected.empty()       ? tr("Level: %1").arg(name)
                     : selected.size() == 1 ? name
                     : kind                 ? tr("%1 × %2").arg(selected.size()).arg(name)
                                            : tr("Entities of several kinds: %1").arg(selected.size()));
    m_editKind->setEnabled(kind != nullptr);
    const decltype(m_layout) layout{kind ? std::optional(*kind) : std::nullopt, selected.size() == 1,
                                    m_world.world()->text};
    if (std::exchange(m_layout, layout) != layout)
        makeRows(kind, selected.size() == 1);
    m_scroll->widget()->setEnabled(selected.empty() || !m_world.level()->locksEntities);
    showValues();
}

void EntityInspector::makeRows(const EntityKind* kind, bool hasBox) {
    m_rows.clear();
    m_box.clear();
    // A signal of one of them may be under way.
    if (QWidget* const old = m_scroll->takeWidget())
        old->deleteLater();
    auto* form = new QWidget;
    auto* table = new QGridLayout(form);
    table->setContentsMargins({});
    table->setSpacing(common::grid);
    table->setColumnStretch(1, 1);
    const QStringList names{tr("Left edge"), tr("Top edge"), tr("Width in pixels"), tr("Height in pixels")};
    for (int row = 0; row < 2 && hasBox; ++row) {
        auto* pair = new QHBoxLayout;
        for (const QString& name : names.mid(2 * row, 2)) {
            pair->addWidget(m_box.emplace_back(numberBox(name)));
            connect(m_box.back(), &QDoubleSpinBox::valueChanged, this, &EntityInspector::setBox);
            if (row == 1)
                m_box.back()->setMinimum(0);
        }
        auto* label = new QLabel(row == 0 ? "x, y" : "w, h");
        common::setLook(label, "tone", "muted");
        table->addWidget(label, row, 0);
        table->addLayout(pair, row, 1, 1, 3);
    }
    for (const assets::KindField& field : kind ? kind->fields : std::vector<assets::KindField>()) {
        const Row& row = m_rows.emplace_back(makeRow(field));
        const int line = table->rowCount();
        table->addWidget(row.name, line, 0);
        table->addWidget(row.editor, line, 1, 1, row.pick ? 1 : 2);
        if (row.pick)
            table->addWidget(row.pick, line, 2);
        table->addWidget(row.reset, line, 3);
    }
    if (kind && kind->fields.empty()) {
        auto* empty = new QLabel(kind->name == EntityKind::levelName
                                     ? tr("Choose a kind below the level, and click to place it. Its fields then "
                                          "appear here.\n\nLevels can have fields too, such as their music.")
                                     : tr("This kind has no fields of its own yet."));
        empty->setWordWrap(true);
        common::setLook(empty, "tone", "muted");
        table->addWidget(empty, table->rowCount(), 0, 1, 4);
    }
    table->setRowStretch(table->rowCount(), 1);
    m_scroll->setWidget(form);
}

EntityInspector::Row EntityInspector::makeRow(const assets::KindField& field) {
    using assets::FieldType;
    const QString name = QString::fromStdString(field.name);
    const bool isPicked =
        field.type == FieldType::Point || field.type == FieldType::Path || field.type == FieldType::Entity;
    const Row row{field, new QLabel(fontMetrics().elidedText(name, Qt::ElideRight, 24 * common::grid)),
                  new FieldEditor(field, *m_world.world()),
                  isPicked ? smallButton("world-pick", tr("Set %1 in the level").arg(name)) : nullptr,
                  smallButton("undo", tr("Give %1 its default again").arg(name))};
    QSizePolicy keepsPlace = row.reset->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    row.reset->setSizePolicy(keepsPlace);
    connect(row.editor, &FieldEditor::edited, this, [this, row, name](bool isTyped) {
        setValue(row.field, row.editor->value(), stepFor(row.editor, tr("Set %1").arg(name), isTyped));
    });
    connect(row.reset, &QToolButton::clicked, this,
            [this, field, name] { setValue(field, std::nullopt, {tr("Set %1").arg(name)}); });
    if (row.pick) {
        row.pick->setCheckable(true);
        connect(row.pick, &QToolButton::clicked, this, [this, field](bool isOn) {
            m_tool.pickField(isOn ? field.name : "");
            m_canvas->setFocus();
        });
    }
    return row;
}

void EntityInspector::showValues() {
    const std::vector<const Entity*> selected = m_world.selected();
    const Entity* const first = selected.empty() ? nullptr : selected[0];
    for (size_t index = 0; index < m_box.size(); ++index) {
        const QSignalBlocker quiet(m_box[index]);
        if (const double value = std::array{first->box.x, first->box.y, first->box.width, first->box.height}[index];
            value != m_box[index]->value())
            m_box[index]->setValue(value);
    }
    for (const Row& row : m_rows) {
        const std::string* const value = World::valueOf(*m_world.level(), first, row.field);
        const auto hasOwn = [&](const Entity* entity) { return entity->values.contains(row.field.name); };
        const bool isSet =
            first ? std::ranges::any_of(selected, hasOwn) : m_world.level()->values.contains(row.field.name);
        row.editor->setValue(value ? *value : "", m_world.level());
        common::setLook(row.name, "tone", isSet ? "plain" : "muted");
        row.reset->setVisible(isSet);
        if (row.pick)
            row.pick->setChecked(m_tool.pickedField() == row.field.name);
    }
}

document::Step EntityInspector::stepFor(const QObject* control, const QString& name, bool isTyped) {
    auto& [typedIn, entities, gesture] = m_typing;
    if (!isTyped || typedIn != control || entities != m_tool.selectedIds())
        m_typing = {control, m_tool.selectedIds(), isTyped ? m_world.document().newGesture() : 0};
    return {name, {}, gesture};
}

void EntityInspector::setValue(const assets::KindField& field, const std::optional<std::string>& value,
                               const document::Step& step) {
    const std::vector<int> ids = m_tool.selectedIds();
    m_world.editLevel(step, [&](assets::LevelEditor& level) {
        for (const int id : ids.empty() ? std::vector{0} : ids)
            level.setValue(id, field, value);
    });
}

void EntityInspector::setBox() {
    const assets::EntityBox box{m_box[0]->value(), m_box[1]->value(), m_box[2]->value(), m_box[3]->value()};
    const int id = m_tool.selectedIds().front();
    m_world.edit(stepFor(sender(), tr("Move Entities"), true), [&](WorldEditor& editor) {
        editor.level(m_world.index()).place(*editor.world().levels[m_world.index()].level->entity(id), box);
    });
}

} // namespace world
