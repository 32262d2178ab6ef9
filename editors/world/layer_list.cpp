#include "world/layer_list.h"

#include "asset/name_dialog.h"
#include "canvas/widgets.h"
#include "common/icons.h"
#include "common/theme.h"
#include "document/one_step.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>
#include <ranges>

namespace world {
namespace {

using project::LayerUse;

enum LayerColumn { NameColumn, UseColumn, EyeColumn, LockColumn, ColumnCount };
constexpr int layerRowHeight = 6 * common::grid;

} // namespace

LayerList::LayerList(canvas::ArtPage& page, OpenWorld& world)
    : m_page(page), m_world(world), m_tree(canvas::described(new QTreeWidget, tr("Layers"))) {
    addCommands();
    m_tree->setToolTip({});
    m_tree->setColumnCount(ColumnCount);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setFocusPolicy(Qt::NoFocus);
    m_tree->setSelectionMode(QAbstractItemView::NoSelection);
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_tree->setFixedHeight(layerRowHeight);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(0);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(
        canvas::heading(new canvas::Caption(tr("Layers")), page.commands({"dim", "newLayer", "layerUp", "layerDown"})));
    layout->addWidget(m_tree);

    connect(m_tree, &QTreeWidget::clicked, this, [this](const QModelIndex& item) { click(item.row(), item.column()); });
    connect(m_tree, &QTreeWidget::doubleClicked, this, [this](const QModelIndex& item) {
        item.column() >= EyeColumn ? click(item.row(), item.column()) : m_page.command("renameLayer")->trigger();
    });
    connect(m_tree, &QWidget::customContextMenuRequested, this, &LayerList::showMenu);
    connect(&world, &OpenWorld::changed, this, &LayerList::refresh);
}

void LayerList::addCommands() {
    const auto addForTiles = [this](const char* name, const QString& text, const QString& icon,
                                    const std::function<void()>& run) {
        m_page.addCommand(name, text, {}, icon, [this, run] {
            if (m_world.level() && !m_world.isOnEntities() && !m_world.world()->layers.empty())
                run();
            else
                emit m_page.noticed(tr("Choose a layer of tiles first."));
        });
    };
    const auto step = [this](int way) {
        const std::vector<Row> all = rows();
        if (!all.empty())
            m_world.chooseLayer(all[(currentRow() + way + all.size()) % all.size()].key);
    };
    m_page.addOption("dim", tr("Dim the Other Layers"), {"Shift+D"}, "world-dim");
    m_page.addCommand("entities", tr("Entities or Tiles"), {"T"}, "world-entity",
                      [this] { m_world.chooseLayer(m_world.isOnEntities() ? m_world.layer() : ""); });
    m_page.addCommand("layerAbove", tr("Choose the Layer in Front"), {"PgUp"}, {}, [step] { step(-1); });
    m_page.addCommand("layerBelow", tr("Choose the Layer Behind"), {"PgDown"}, {}, [step] { step(1); });
    m_page.addCommand("newLayer", tr("New Layer…"), {}, "add", [this] { add(); });
    addForTiles("renameLayer", tr("Rename the Layer…"), {}, [this] { rename(); });
    addForTiles("deleteLayer", tr("Delete the Layer from All Levels"), {}, [this] { remove(); });
    addForTiles("layerUp", tr("Move the Layer Forward"), "up", [this] { move(1); });
    addForTiles("layerDown", tr("Move the Layer Back"), "down", [this] { move(-1); });
    addForTiles("mainLayer", tr("Make It the Layer of map() and mget()"), {}, [this] { setUse(LayerUse::Main); });
    addForTiles("leaveOutLayer", tr("Leave It out of the Game"), {}, [this] {
        const bool isInGame = std::ranges::count(m_world.gameLayers().all, m_world.layer()) > 0;
        setUse(isInGame ? std::optional(LayerUse::LeftOut) : std::nullopt);
    });
}

std::vector<LayerList::Row> LayerList::rows() const {
    const Level* const level = m_world.level();
    if (!level)
        return {};
    const assets::GameLayers& game = m_world.gameLayers();
    std::vector<Row> all{{{}, level->showsEntities, level->locksEntities}};
    const std::vector<std::string> keys =
        m_world.world()->layers.empty() ? std::vector{m_world.layer()} : m_world.world()->layers;
    for (const std::string& key : std::views::reverse(keys)) {
        const assets::LevelLayer* const layer = level->layer(key);
        all.push_back({key, !layer || layer->isVisible, layer && layer->isLocked, key == game.main && keys.size() > 1,
                       m_world.world()->layers.empty() || std::ranges::count(game.all, key) > 0});
    }
    return all;
}

int LayerList::currentRow() const {
    const std::vector<Row> all = rows();
    return static_cast<int>(std::ranges::find(all, m_world.isOnEntities() ? "" : m_world.layer(), &Row::key) -
                            all.begin());
}

void LayerList::showRow(const Row& row, QTreeWidgetItem* item) const {
    const common::Theme theme = common::Theme::current();
    item->setSizeHint(NameColumn, {0, layerRowHeight});
    item->setText(NameColumn, row.key.empty() ? tr("Entities") : QString::fromStdString(row.key));
    item->setIcon(NameColumn, common::icon(row.key.empty() ? "world-entity" : "art-grid"));
    item->setToolTip(NameColumn, row.key.empty() ? tr("Entities  (%1)").arg(common::keyText(m_page.command("entities")))
                                                 : tr("Right-click for more"));
    item->setText(UseColumn, row.isMain ? "mget" : row.isInGame ? QString() : tr("not in the game"));
    item->setToolTip(UseColumn,
                     row.isMain ? tr("Once a level is entered, map() and mget() have this layer") : QString());
    item->setForeground(UseColumn, theme.muted);
    item->setIcon(EyeColumn, common::icon(row.isShown ? "world-shown" : "world-hidden"));
    item->setToolTip(EyeColumn, tr("Show or hide it in this level. The game has it either way"));
    item->setIcon(LockColumn,
                  row.isLocked
                      ? common::icon("world-locked")
                      : QIcon(common::icon("world-unlocked").pixmap({16, 16}, devicePixelRatio(), QIcon::Disabled)));
    item->setToolTip(LockColumn, tr("Lock or unlock it in this level"));
}

void LayerList::refresh() {
    if (!isVisible())
        return;
    if (const std::vector<Row> now = rows(); std::exchange(m_rows, now) != now) {
        while (m_tree->topLevelItemCount() > std::ssize(now))
            delete m_tree->topLevelItem(0);
        for (int index = 0; const Row& row : now) {
            QTreeWidgetItem* item =
                index < m_tree->topLevelItemCount() ? m_tree->topLevelItem(index) : new QTreeWidgetItem(m_tree);
            ++index;
            showRow(row, item);
        }
        m_tree->setFixedHeight(std::min<int>(now.size(), 5) * layerRowHeight);
    }
    const bool isLeftOut = currentRow() < std::ssize(m_rows) && !m_rows[currentRow()].isInGame;
    m_page.command("leaveOutLayer")->setText(isLeftOut ? tr("Take It into the Game") : tr("Leave It out of the Game"));
    QTreeWidgetItem* const current = m_tree->topLevelItem(currentRow());
    if (current && !current->isSelected()) {
        m_tree->selectionModel()->select(m_tree->indexFromItem(current),
                                         QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        m_tree->scrollToItem(current);
    }
}

void LayerList::click(int row, int column) {
    const Row layer = m_rows.at(row);
    if (column == EyeColumn)
        m_world.editLevel({layer.isShown ? tr("Hide Layer") : tr("Show Layer")},
                          [&](assets::LevelEditor& level) { level.setShown(layer.key, !layer.isShown); });
    else if (column == LockColumn)
        m_world.editLevel({layer.isLocked ? tr("Unlock Layer") : tr("Lock Layer")},
                          [&](assets::LevelEditor& level) { level.setLocked(layer.key, !layer.isLocked); });
    else
        m_world.chooseLayer(layer.key);
}

void LayerList::showMenu(QPoint at) {
    const int row = m_tree->indexAt(at).row();
    if (row <= 0)
        return;
    click(row, NameColumn);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_page.commands({"renameLayer", "mainLayer", "leaveOutLayer", "deleteLayer"}));
    menu->popup(m_tree->viewport()->mapToGlobal(at));
}

std::optional<std::string> LayerList::askName(const QString& title, const std::string& name) {
    const auto refusal = [&, taken = m_world.world()->layers](const QString& typed) {
        if (assets::keyOf(typed.toStdString(), "?") != typed.toStdString())
            return tr("A name has small letters, digits and _, with no digit first, and is no keyword.");
        return std::ranges::count(taken, typed.toStdString()) > 0 ? tr("'%1' is taken.").arg(typed) : QString();
    };
    asset::NameDialog dialog(
        {title, tr("All levels of the world share their layers."), QString::fromStdString(name), refusal}, this);
    return dialog.exec() == QDialog::Accepted && m_world.level() ? std::optional(dialog.name()) : std::nullopt;
}

bool LayerList::edit(const QString& step, const std::map<std::string, LayerUse>& uses,
                     const OpenWorld::Change& change) {
    const document::OneStep oneStep(m_world.document().history(), step);
    if (!m_world.edit(step, change))
        return false;
    m_world.setUses(uses, step);
    return true;
}

void LayerList::add() {
    if (!m_world.level())
        return;
    const std::vector<std::string>& layers = m_world.world()->layers;
    if (layers.size() == tiled::mostLayers)
        return emit m_page.noticed(tr("A world has up to %1 layers.").arg(tiled::mostLayers));
    std::string name = "front";
    for (int count = 2; std::ranges::count(layers, name) > 0; ++count)
        name = "layer" + std::to_string(count);
    const std::optional<std::string> key = askName(tr("New Layer"), name);
    if (!key)
        return;
    const std::string behind = m_world.isOnEntities() || m_world.world()->layers.empty() ? "" : m_world.layer();
    if (edit(tr("Add Layer"), m_world.uses(),
             [&](WorldEditor& editor) { editor.level(m_world.index()).addLayer(*key, behind); }))
        m_world.chooseLayer(*key);
}

void LayerList::rename() {
    const std::string old = m_world.layer();
    const std::optional<std::string> key = askName(tr("Rename the Layer"), old);
    if (!key)
        return;
    std::map<std::string, LayerUse> uses = m_world.uses();
    if (const auto use = uses.extract(old))
        uses[*key] = use.mapped();
    if (edit(tr("Rename Layer"), uses, [&](WorldEditor& editor) { editor.renameLayer(old, *key); }))
        m_world.chooseLayer(*key);
}

void LayerList::remove() {
    const std::string key = m_world.layer();
    std::map<std::string, LayerUse> uses = m_world.uses();
    uses.erase(key);
    if (edit(tr("Delete Layer"), uses, [&](WorldEditor& editor) { editor.removeLayer(key); }))
        emit m_page.noticed(tr("Deleted %1 from all levels. Undo brings it back.").arg(QString::fromStdString(key)));
}

void LayerList::move(int way) {
    const std::vector<std::string> layers = m_world.world()->layers;
    const std::string key = m_world.layer();
    if (const auto other = std::ranges::find(layers, key) - layers.begin() + way;
        other >= 0 && other < std::ssize(layers)) {
        m_world.chooseLayer(key);
        edit(tr("Move Layer"), m_world.uses(), [&](WorldEditor& editor) { editor.swapLayers(key, layers[other]); });
    }
}

void LayerList::setUse(const std::optional<LayerUse>& use) {
    const std::string key = m_world.layer();
    std::map<std::string, LayerUse> uses = m_world.uses();
    std::erase_if(
        uses, [&](const auto& other) { return other.first == key || (use == LayerUse::Main && other.second == use); });
    if (use)
        uses[key] = *use;
    m_world.chooseLayer(key);
    m_world.setUses(uses, tr("Change What a Layer Is For"));
}

} // namespace world
