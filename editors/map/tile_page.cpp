#include "map/tile_page.h"

#include "canvas/flag_bar.h"
#include "canvas/sheet_picker.h"
#include "canvas/sprite_sheet.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "common/theme.h"
#include "map/ruler.h"
#include "map/stamp_strip.h"
#include "map/terrain_diagram.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>

namespace map {
namespace {

using namespace canvas;
using common::grid;
using common::Theme;
using Kind = Stamp::Kind;

/// The width as a numeral, a blank, and then the tiles.
constexpr QLatin1StringView tilesType("application/x-cartwright-tiles-2");

/// It shows all of its text, or none.
class RoomyLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* event) override {
        if (heightForWidth(width()) <= height())
            QLabel::paintEvent(event);
    }
};

} // namespace

TilePage::TilePage(const ArtContext& context, Store* store)
    : ArtPage(context, store, newSpriteSheet(context, false)), m_flagBar(new FlagBar(context.document, "Alt+")),
      m_stamps(new StampStrip(context, *this, m_brush.stamp)), m_brushCaption(new Caption), m_help(new RoomyLabel),
      m_diagram(new TerrainDiagram),
      m_density(numberField(tr("How many of the cells a scatter covers"), 1, 100, tr("%"), this)) {
    addBrushCommands();
    addOverlayCommands();
    setRulers(new Ruler(*this, Qt::Horizontal), new Ruler(*this, Qt::Vertical));
    const auto start = [this] {
        m_brush.stamp = {};
        m_usedTerrains.clear();
        findTerrains();
        m_stamps->release();
        showBrush();
    };
    connect(&context.document, &document::Document::opened, this, start);
    connect(store, &Store::changed, this, &TilePage::rememberTerrain);
    onNotesChanged(context.document, this, [this] { findTerrains(); });
    start();
}

void TilePage::addOptions(const QStringList& names) {
    addButtons(options(), m_kinds);
    options()->addWidget(m_density);
    addButtons(options(), commands(names));
}

QWidget* TilePage::addSheet() {
    auto* help = new QHBoxLayout;
    help->addWidget(m_diagram, 0, Qt::AlignTop);
    help->addWidget(m_help, 1);
    auto* below = new QWidget;
    auto* column = new QVBoxLayout(below);
    column->setContentsMargins(0, grid, 0, 0);
    column->setSpacing(grid);
    column->addWidget(new Caption(tr("Flags shown on the map")));
    column->addWidget(m_flagBar);
    column->addLayout(help, 1);
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    common::setLook(m_help, "tone", "muted");
    return addPicker(heading(m_brushCaption), below);
}

QWidget* TilePage::stampStrip() const {
    return m_stamps;
}

const TileLooks& TilePage::looks() {
    m_looks.update(board().data(), context().colours, isOn("flags") ? m_flags : 0);
    return m_looks;
}

void TilePage::paintGrids(QPainter& painter) const {
    if (isOn("grid"))
        view().drawGrid(painter, 1, QColor(255, 255, 255, 26));
    if (isOn("screens"))
        view().drawGrid(painter, screenCells, QColor(255, 255, 255, 110));
}

void TilePage::paintCamera(QPainter& painter) const {
    if (const QRectF shown = camera(); shown.intersects(view().visibleCells())) {
        view().drawFrame(painter, shown, Theme::of(Theme::Kind::Dark).success);
        view().drawTag(painter, view().place(shown).topLeft(), tr("Game"), Theme::current().success);
    }
}

void TilePage::resetBrush() {
    m_brush.take(Block(1, 1, m_brush.stamp.tiles.at(0, 0)));
}

void TilePage::addBrushCommands() {
    auto* group = new QActionGroup(this);
    const auto addKind = [&](const char* name, const QString& text, const char* key, Kind kind) {
        m_kinds << group->addAction(addCommand(name, text, {key}, QStringLiteral("art-") + name, [this, kind] {
            m_brush.stamp.kind = kind;
            m_stamps->release();
            showBrush();
            brushChosen();
        }));
        m_kinds.back()->setCheckable(true);
    };
    addKind("stamp", tr("Lay Tiles as a Stamp"), "1", Kind::Stamp);
    addKind("scatter", tr("Scatter Tiles at Random"), "2", Kind::Scatter);
    addKind("terrain", tr("Fit Tiles Together as Terrain"), "3", Kind::Terrain);
    addCommand("editSprite", tr("Edit the Brush's Sprite"), {"Ctrl+E"}, {},
               [this] { emit context().links.showSprite(m_brush.stamp.tiles.at(0, 0)); });

    m_brush.onTaken = [this] {
        m_stamps->release();
        showBrush();
    };
    m_density->setValue(m_brush.density);
    connect(m_density, &QSpinBox::valueChanged, this, [this](int density) { m_brush.density = density; });
    connect(&picker(), &SheetPicker::picked, this, &TilePage::takeFromSheet);
    connect(&picker(), &SheetPicker::doubleClicked, command("editSprite"), &QAction::trigger);
    connect(command("hex"), &QAction::toggled, this, &TilePage::showBrush);
    connect(m_stamps, &StampStrip::chosen, this, [this](const Stamp& stamp) {
        m_brush.stamp = stamp;
        showBrush();
        brushChosen();
    });
}

void TilePage::addOverlayCommands() {
    addOption("screens", tr("Screen Borders"), {"Ctrl+Shift+G"}, "art-screens", true);
    addOption("flags", tr("Flag Overlay"), {"Shift+F"}, "art-flag");
    addOption("camera", tr("The Game's Camera"), {"C"}, "art-camera", true);
    addOption("followCamera", tr("Follow the Game's Camera"), {"Shift+C"}, "art-follow");
    for (const QAction* option : commands({"flags", "camera", "followCamera"}))
        connect(option, &QAction::toggled, this, &TilePage::showOverlays);
    for (int flag = 0; flag < FlagBar::flagCount; ++flag)
        addCommand(QStringLiteral("flag%1").arg(flag), tr("Show Flag %1").arg(flag),
                   {QStringLiteral("Alt+%1").arg(flag)}, {}, [this, flag] { toggleFlag(flag); });
    connect(m_flagBar, &FlagBar::toggled, this, &TilePage::toggleFlag);
}

void TilePage::takeFromSheet(const QRect& sprites) {
    Block tiles(sprites.width(), sprites.height());
    tiles.values = numbersOf(sprites);
    m_brush.take(tiles);
    brushChosen();
}

void TilePage::offerSprites(const QRect& sprites) {
    const std::vector<uint8_t> offered = numbersOf(sprites);
    const std::vector<uint8_t>& inHand = m_brush.stamp.tiles.values;
    const bool isPart = offered.size() < inHand.size() && std::ranges::find_first_of(inHand, offered) != inHand.end();
    if (isPart || offered == inHand)
        return;
    m_brush.stamp.kind = Kind::Stamp;
    picker().pick(sprites);
}

void TilePage::showBrush() {
    const Stamp& stamp = m_brush.stamp;
    const QRect onSheet(placeOf(stamp.tiles.at(0, 0)), sizeOf(stamp.tiles));
    picker().setBlock(numbersOf(onSheet) == stamp.tiles.values ? onSheet : QRect());
    m_kinds[static_cast<int>(stamp.kind)]->setChecked(true);
    const QStringList helps{tr("Drag over the sheet, or right-drag over the map, to pick several tiles. Double-click a "
                               "tile to edit its sprite."),
                            tr("Each cell gets one of the picked tiles, at random."),
                            tr("Pick 3×3 tiles that lie like this, or more for thin pieces and inner corners.")};
    m_diagram->setVisible(stamp.kind == Kind::Terrain);
    m_diagram->setPicked(onSheet.size());
    m_help->setText(helps[static_cast<int>(stamp.kind)]);
    m_density->setEnabled(stamp.kind == Kind::Scatter);
    const QStringList ways{tr("Stamp of %1 × %2 tiles"), tr("Scatter of %1 × %2 tiles"),
                           tr("Terrain of %1 × %2 tiles")};
    if (stamp.kind == Kind::Terrain && !TileBrush::isTerrain(onSheet.size()))
        m_brushCaption->setText(tr("3×3, 5×3, 4×4 or 6×4 tiles"));
    else if (stamp.tiles.values.size() == 1)
        m_brushCaption->setText(tr("Tile %1").arg(number(stamp.tiles.at(0, 0))));
    else
        m_brushCaption->setText(ways[static_cast<int>(stamp.kind)].arg(onSheet.width()).arg(onSheet.height()));
    view().update();
}

void TilePage::rememberTerrain() {
    const Block& tiles = m_brush.stamp.tiles;
    if (!board().isEditing() || m_brush.kind() != Kind::Terrain ||
        (!m_usedTerrains.empty() && m_usedTerrains.front() == tiles))
        return;
    std::erase(m_usedTerrains, tiles);
    m_usedTerrains.insert(m_usedTerrains.begin(), tiles);
    findTerrains();
}

void TilePage::findTerrains() {
    m_brush.terrains = m_usedTerrains;
    for (const Stamp& kept : stamps(context().document)) {
        if (kept.kind == Kind::Terrain && TileBrush::isTerrain(sizeOf(kept.tiles)))
            m_brush.terrains.push_back(kept.tiles);
    }
}

void TilePage::toggleFlag(int flag) {
    const uint8_t shown = (isOn("flags") ? m_flags : 0) ^ 1 << flag;
    m_flags = shown ? shown : 0xff;
    command("flags")->setChecked(shown != 0);
    showOverlays();
}

void TilePage::showOverlays() {
    m_flagBar->setLit(isOn("flags") ? m_flags : 0, 0);
    if (m_camera && isOn("followCamera"))
        view().centreOn((QPointF(*m_camera) + QPointF(64, 64)) / cart::spriteSide);
    view().update();
    emit overlaysChanged();
}

void TilePage::setCamera(const std::optional<QPoint>& camera) {
    if (std::exchange(m_camera, camera) != camera)
        showOverlays();
}

QRectF TilePage::camera() const {
    return m_camera && isOn("camera") ? QRectF(QPointF(*m_camera) / cart::spriteSide, QSizeF(screenCells, screenCells))
                                      : QRectF();
}

QImage TilePage::imageOf(const Block& block) const {
    return context().colours.image(cart::pixelsOfTiles(block, board().data()), false);
}

QString TilePage::describe(QPoint cell) const {
    const int tile = board().draft().at(cell);
    QStringList flags;
    for (int flag = 0; flag < FlagBar::flagCount; ++flag) {
        if (board().data()[cart::layout::flags + tile] >> flag & 1)
            flags << FlagBar::titleOf(context().document, flag);
    }
    return flags.isEmpty() ? tr("tile %1").arg(number(tile)) : tr("tile %1 (%2)").arg(number(tile), flags.join(", "));
}

bool TilePage::openCell(QPoint cell) {
    const int tile = board().draft().at(cell);
    if (tile)
        emit context().links.showSprite(tile);
    return tile != 0;
}

void TilePage::copyToClipboard(const Block& block) {
    const QByteArray bytes = QByteArray::number(block.width).append(' ').append(QByteArrayView(block.values));
    auto* copied = new QMimeData;
    copied->setData(tilesType, bytes);
    QApplication::clipboard()->setMimeData(copied);
}

void TilePage::pasteFromClipboard() {
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    const QByteArray bytes = copied ? copied->data(tilesType) : QByteArray();
    const qsizetype start = bytes.indexOf(' ') + 1;
    const int width = bytes.first(start).toShort();
    if (const qsizetype count = bytes.size() - start; width > 0 && count > 0 && count % width == 0) {
        Block tiles(width, static_cast<int>(count / width));
        tiles.values.assign(bytes.begin() + start, bytes.end());
        return paste(tiles);
    }
    emit noticed(tr("The clipboard holds no map cells. Select some and copy them first."));
}

} // namespace map
