#include "world/level_page.h"

#include "asset/asset_form.h"
#include "asset/asset_names.h"
#include "cart/model/p8scii.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "document/project.h"
#include "world/entity_inspector.h"
#include "world/kind_strip.h"
#include "world/level_costs.h"
#include "world/level_store.h"
#include "world/world_view.h"

#include <QAction>
#include <QActionGroup>
#include <QComboBox>
#include <QPainter>
#include <QPushButton>
#include <QStackedWidget>
#include <span>

namespace world {
namespace {

/// The box around those that differ.
QRect differingCells(const canvas::Block& one, const canvas::Block& other) {
    QRect cells;
    for (int at = 0; at < std::ssize(one.values) && canvas::sizeOf(one) == canvas::sizeOf(other); ++at) {
        if (one.values[at] != other.values[at])
            cells |= QRect(at % one.width, at / one.width, 1, 1);
    }
    return cells;
}

} // namespace

LevelPage::LevelPage(const canvas::ArtContext& context, OpenWorld& world)
    : LevelPage(context, world, new LevelStore(world)) {}

LevelPage::LevelPage(const canvas::ArtContext& context, OpenWorld& world, LevelStore* store)
    : TilePage(context, store), m_world(world), m_store(*store), m_pictures(context),
      m_tool(world, editedBoard(), view()), m_levels(world, this),
      m_worldView(new WorldView(world, m_pictures, m_trails)), m_costs(new LevelCosts(world)),
      m_form(new asset::AssetForm(context)) {
    addLevelCommands();
    layOutSide();
    layOutWorld();
    for (QAction* action : context.actions.actions()) {
        if (action->objectName().startsWith(OpenWorld::editorName + '.') && action->isEnabled())
            m_ownActions << action;
    }
    follow();
    startLevel();
    refresh();
}

void LevelPage::follow() {
    const canvas::ArtContext& art = context();
    connect(&m_world, &OpenWorld::levelOpened, this, &LevelPage::startLevel);
    connect(&m_world, &OpenWorld::changed, this, &LevelPage::refresh);
    connect(&m_world, &OpenWorld::refused, this, &ArtPage::noticed);
    connect(&m_tool, &EntityTool::changed, this, &LevelPage::refresh);
    connect(m_costs, &LevelCosts::costed, this, &LevelPage::showCosts);
    connect(&art.document, &document::Document::analysed, this, &LevelPage::showCosts);
    connect(&m_trails, &Trails::changed, &view(), qOverload<>(&QWidget::update));
    art.onArtChanged(this, [this] {
        view().update();
        m_worldView->update();
    });
    connect(&art.links, &document::Links::showAsset, this, [this](const std::string& key) {
        const project::Asset* const asset = context().document.openCart().assets().list().withKey(key);
        if (!asset || asset->kind != project::AssetKind::World)
            return;
        m_world.openAsset(std::string(asset->name));
        showWorld(m_world.world() && m_world.world()->levels.size() > 1);
        emit wanted();
    });
    connect(&art.document.project(), &document::Project::codeReplayed, this,
            [this](const QString& editor, const std::string& file) {
                if (editor == OpenWorld::editorName)
                    showReplayed(file);
            });
}

void LevelPage::startLevel() {
    m_images.clear();
    m_awaitsStart = false;
    editedBoard().setBounds(board().extent());
    // A large one is seen from its start, at a size to paint in.
    view().fit(board().bounds() & QRect(0, 0, 4 * screenCells, 3 * screenCells));
    setGame(m_running, m_gameCamera);
}

void LevelPage::showEvent(QShowEvent* event) {
    refresh();
    TilePage::showEvent(event);
}

void LevelPage::showWorld(bool isShown) {
    command("world")->setChecked(isShown);
    refresh();
}

void LevelPage::refresh() {
    if (m_now != m_world.world())
        m_before = std::exchange(m_now, m_world.world());
    if (std::exchange(m_wasOfUse, isOfUse()) != isOfUse()) {
        for (QAction* action : std::as_const(m_ownActions))
            action->setEnabled(isOfUse());
        emit useChanged();
    }
    if (!isVisible())
        return;
    const bool showsWorld = isOn("world") || !m_world.level();
    const bool wasShown = m_cover->isVisible();
    setCover(showsWorld ? m_cover : nullptr);
    if (showsWorld && !wasShown)
        m_worldView->reveal();
    const bool isOnEntities = m_world.isOnEntities();
    if (isOnEntities && !board().selection().isNull())
        editedBoard().select({});
    m_sheet->setVisible(!isOnEntities);
    m_inspector->setVisible(isOnEntities);
    m_strips->setCurrentIndex(isOnEntities ? 1 : 0);
    command("entities")->setChecked(isOnEntities);
    setToolsInUse(!isOnEntities && !m_awaitsStart,
                  m_awaitsStart ? tr("Click where the game should start") : m_tool.hint());
    showLevels();
    if (showsWorld != wasShown)
        showCosts();
    view().update();
}

void LevelPage::showLevels() {
    if (const assets::SharedText list = m_now ? m_now->text : nullptr; std::exchange(m_listed, list) != list) {
        m_choice->clear();
        for (const assets::WorldLevel& entry : m_now ? std::span(m_now->levels) : std::span<const assets::WorldLevel>())
            m_choice->addItem(
                QStringLiteral("%1  %2").arg(m_choice->count() + 1).arg(QString::fromStdString(entry.name)));
    }
    m_choice->setCurrentIndex(m_world.index());
}

void LevelPage::showCosts() {
    if (!m_world.asset() || board().isEditing())
        return;
    const QString problem = m_costs->problem();
    const QStringList leftOut = m_costs->leftOut();
    m_summary->setText(m_costs->summary());
    m_problem->setText(problem.isEmpty() ? leftOut.value(0) : problem);
    m_problem->setToolTip(leftOut.size() > 1 ? common::plainTip(leftOut.join('\n')) : QString());
    m_problem->setVisible(!m_problem->text().isEmpty());
    common::setLook(m_problem, "tone", problem.isEmpty() ? "warning" : "error");
    m_worldProblem->setText(problem);
    m_worldProblem->setVisible(!problem.isEmpty() && context().document.openCart().assets().problems().empty());
    if (context().document.isAnalysed())
        m_use->setVisible(!asset::isUsedInCode(context().document, m_world.asset()->name));
    if (m_cover->isVisible())
        m_form->display(m_world.asset()->key());
}

void LevelPage::showReplayed(const std::string& file) {
    context().document.showUserOf(file);
    document::OpenCart& cart = context().document.openCart();
    const auto isIt = [&](const std::string& path) { return cart.file(path) && cart.file(path) == cart.file(file); };
    for (const project::Asset& asset : std::vector(cart.assets().list().assets)) {
        if (asset.kind != project::AssetKind::World || (m_now && std::ranges::any_of(m_now->files(), isIt)))
            continue;
        m_world.openAsset(asset.name);
    }
    emit wanted();
    if (!m_now || !m_before)
        return;
    if (const auto added = std::ranges::find_if(
            m_now->levels, [this](const assets::WorldLevel& one) { return m_before->indexOf(one.path) < 0; });
        added != m_now->levels.end() && m_before->path == m_now->path)
        return m_world.openLevel(static_cast<int>(added - m_now->levels.begin()));
    const auto entry = std::ranges::find_if(m_now->levels, isIt, &assets::WorldLevel::path);
    const int old = entry == m_now->levels.end() ? -1 : m_before->indexOf(entry->path);
    if (old < 0 || !entry->level || !m_before->levels[old].level || m_before->layers != m_now->layers)
        return;
    const std::shared_ptr<const Level> before = m_before->levels[old].level;
    const std::shared_ptr<const Level> now = entry->level;
    m_world.openLevel(static_cast<int>(entry - m_now->levels.begin()));
    for (const assets::LevelLayer& layer : now->layers) {
        const assets::LevelLayer* const earlier = before->layer(layer.key);
        if (const QRect cells = earlier ? differingCells(earlier->tiles, layer.tiles) : QRect(); !cells.isNull()) {
            showWorld(false);
            m_world.chooseLayer(layer.key);
            return view().reveal(cells);
        }
    }
}

QRectF LevelPage::cellsOf(const assets::WorldLevel& other) const {
    const QRectF pixels = placeOf(other).translated(-m_world.entry()->x, -m_world.entry()->y);
    return {pixels.topLeft() / cart::spriteSide, pixels.size() / cart::spriteSide};
}

void LevelPage::paintNeighbours(QPainter& painter) {
    const common::Theme theme = common::Theme::current();
    const QRectF own = QRectF(board().bounds()).adjusted(-screenCells, -screenCells, screenCells, screenCells);
    QColor veil = theme.stage;
    veil.setAlpha(165);
    for (const assets::WorldLevel& other : m_now->levels) {
        const QRectF cells = cellsOf(other);
        if (&other == m_world.entry() || !cells.intersects(own) || !cells.intersects(view().visibleCells()))
            continue;
        m_pictures.draw(painter, *m_now, other, view().place(cells));
        painter.fillRect(view().place(cells) & QRectF(view().rect()), veil);
    }
}

void LevelPage::paintLostCells(QPainter& painter) const {
    const assets::LevelLayer* const layer = m_world.level()->layer(m_world.layer());
    const QRect visible = view().visibleCells().toAlignedRect();
    QColor colour = common::Theme::of(common::Theme::Kind::Dark).warning;
    colour.setAlpha(110);
    for (const std::vector<int>* cells :
         layer ? std::vector{&layer->flipped, &layer->foreign} : std::vector<const std::vector<int>*>()) {
        for (const int index : *cells) {
            if (const QPoint cell(index % layer->tiles.width, index / layer->tiles.width); visible.contains(cell))
                painter.fillRect(view().place(QRect(cell, cell)), colour);
        }
    }
}

void LevelPage::paintSurface(QPainter& painter) {
    const Level* const level = m_world.level();
    if (!level)
        return;
    m_pictures.begin();
    paintNeighbours(painter);
    const bool isOnEntities = m_world.isOnEntities();
    const int side = LevelPictures::sideFor(view().scale() * cart::spriteSide);
    const std::optional<std::string> bright =
        isOn("dim") ? std::optional(isOnEntities ? "" : m_world.layer()) : std::nullopt;
    drawCells(painter, m_images.try_emplace(side, side)
                           .first->second.update(looks(), board().extent().size(),
                                                 LevelPictures::layersOf(*m_now, *level, bright)));
    paintLostCells(painter);
    paintGrids(painter);
    const QRectF place = view().place(board().bounds());
    painter.setPen(common::Theme::current().faint);
    painter.drawRect(place.adjusted(-1, -1, 0, 0) & QRectF(view().rect()).adjusted(-2, -2, 2, 2));
    if (isOn("trails"))
        m_trails.draw(painter, m_world.asset()->name, m_world.entry()->name, placeOf(*m_world.entry()).size(), place);
    if (level->showsEntities) {
        painter.setOpacity(bright && !isOnEntities ? 0.35 : 1);
        m_pictures.drawEntities(painter, *m_now, *level, place.topLeft(), view().cellSide() / cart::spriteSide);
        painter.setOpacity(1);
        if (isOnEntities && !m_awaitsStart)
            m_tool.paint(painter, m_pictures);
    }
    if (const std::optional<QPoint> pointer = view().pointer(); pointer && m_awaitsStart)
        view().drawFrame(painter, QRect(*pointer, *pointer), common::Theme::of(common::Theme::Kind::Dark).success);
    paintCamera(painter);
}

QString LevelPage::describe(QPoint cell) const {
    const Entity* const entity = m_world.isOnEntities() ? m_tool.pointed() : nullptr;
    return entity ? QString::fromStdString(entity->kind) : TilePage::describe(cell);
}

void LevelPage::brushChosen() {
    if (m_world.isOnEntities())
        m_world.chooseLayer(m_world.layer());
    TilePage::brushChosen();
}

std::unique_ptr<canvas::Gesture> LevelPage::ownGesture(const canvas::Press& press, Qt::MouseButton button) {
    if (!m_world.level())
        return std::make_unique<canvas::FreeGesture>();
    if (std::exchange(m_awaitsStart, false)) {
        refresh();
        if (button == Qt::LeftButton)
            playFromPointer();
        return std::make_unique<canvas::FreeGesture>();
    }
    for (int index = 0;
         press.isDoubleClick && !board().bounds().contains(press.cell) && index < std::ssize(m_now->levels); ++index) {
        if (cellsOf(m_now->levels[index]).contains(view().exactPointer())) {
            m_world.openLevel(index);
            return std::make_unique<canvas::FreeGesture>();
        }
    }
    const bool writes = m_world.isOnEntities() || (button == Qt::LeftButton && press.tool <= canvas::Tool::Replace &&
                                                   !press.modifiers.testFlag(Qt::ShiftModifier));
    if (const QString refusal = writes ? m_store.refusal() : QString(); !refusal.isEmpty()) {
        emit noticed(refusal);
        return std::make_unique<canvas::FreeGesture>();
    }
    return m_world.isOnEntities() ? m_tool.start(press, button) : nullptr;
}

bool LevelPage::takesCommand(const QString& name) {
    if (name == "escape" && std::exchange(m_awaitsStart, false)) {
        refresh();
        return true;
    }
    const QAction* const action = command(name);
    const bool isTool =
        action->actionGroup() && action->actionGroup() == command("pencil")->actionGroup() && name != "pan";
    const bool edits =
        QStringList{"cut", "paste", "clear", "flipAcross", "flipDown", "rotate", "takeBrush"}.contains(name) ||
        name.startsWith("move") || name.startsWith("wrap");
    if ((isTool || edits) && m_cover->isVisible())
        showWorld(false);
    if (!m_world.level() || !m_world.isOnEntities())
        return false;
    if (isTool)
        m_world.chooseLayer(m_world.layer());
    else if (const QString refusal = edits ? m_store.refusal() : QString(); !refusal.isEmpty())
        emit noticed(refusal);
    else
        return m_tool.runCommand(name);
    return !isTool;
}

void LevelPage::playFromPointer() {
    if (const auto pointed = m_cover->isVisible() ? m_worldView->pointed() : std::nullopt)
        return playFrom(pointed->first, pointed->second);
    if (const std::optional<QPoint> cell = view().pointer();
        cell && !m_cover->isVisible() && board().bounds().contains(*cell))
        return playFrom(m_world.index(), *cell * cart::spriteSide);
    m_awaitsStart = m_world.level() != nullptr;
    showWorld(false);
}

/// The player stands in that cell.
void LevelPage::playFrom(int level, QPoint pixel) {
    const std::string name = m_world.asset()->name;
    const EntityKind* const player = m_now->player();
    if (!asset::isUsedInCode(context().document, name))
        return emit noticed(tr("The game does not enter a level yet. Click Use in the Code first."));
    if (!player)
        emit noticed(tr("No kind of entity is the player's, so the game only starts in this level."));
    const int height = player ? player->height : cart::spriteSide;
    emit context().links.playFrom({name, cart::toP8scii(m_now -> levels[level].name),
                                   pixel.x() / cart::spriteSide * cart::spriteSide,
                                   (pixel.y() / cart::spriteSide + 1) * cart::spriteSide - height});
}

void LevelPage::setGame(uint32_t level, const std::optional<QPoint>& camera) {
    const auto isRunning = [&](const assets::WorldLevel& entry) {
        return m_trails.keyOf(m_world.asset()->name, entry.name) == level;
    };
    const std::shared_ptr<const World> world = m_world.world();
    const std::span levels = world && level != 0 ? std::span(world->levels) : std::span<const assets::WorldLevel>();
    const auto found = std::ranges::find_if(levels, isRunning);
    const int index = found == levels.end() ? -1 : static_cast<int>(found - levels.begin());
    m_gameCamera = camera;
    if (std::exchange(m_running, level) != level && index >= 0 && isOn("followCamera") && !board().isEditing())
        m_world.openLevel(index);
    m_worldView->setRunning(index);
    setCamera(index >= 0 && index == m_world.index() ? camera : std::nullopt);
}

} // namespace world
