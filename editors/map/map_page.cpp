#include "map/map_page.h"

#include "canvas/flag_bar.h"
#include "canvas/sheet_picker.h"
#include "canvas/sprite_sheet.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "cart/files/files.h"
#include "common/theme.h"
#include "document/paths.h"
#include "map/minimap.h"
#include "map/ruler.h"
#include "map/stamp_strip.h"
#include "map/terrain_diagram.h"
#include "map/tmx.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>

namespace map {
namespace {

using namespace canvas;
using common::grid;
using common::Theme;
using Kind = Stamp::Kind;

constexpr int screenCells = cart::layout::side / cart::spriteSide;
/// A byte each for the width and the height, then the tiles.
constexpr QLatin1StringView tilesType("application/x-cartwright-tiles-1");

/// What is drawn over the map, which is dark in either theme.
Theme overlayTheme() {
    return Theme::of(Theme::Kind::Dark);
}

QPoint screenOf(QPoint cell) {
    return {cell.x() / screenCells, cell.y() / screenCells};
}

} // namespace

MapPage::MapPage(const ArtContext& context)
    : ArtPage(context, new DataStore(Surface::Map, context.document, context.memory, context.colours),
              newSpriteSheet(context, false)),
      m_minimap(new Minimap(*this, context.memory)), m_flagBar(new FlagBar(context.document, "Alt+")),
      m_stamps(new StampStrip(context, *this, m_brush.stamp)), m_brushCaption(new Caption), m_help(new QLabel),
      m_diagram(new TerrainDiagram),
      m_density(numberField(tr("How many of the cells a scatter covers"), 1, 100, tr("%"), this)) {
    addBrushCommands();
    addOverlayCommands();
    addFileCommands();
    layOutOptions();

    connect(&view(), &View::changed, m_minimap, qOverload<>(&QWidget::update));
    connect(&context.colours, &Colours::changed, m_minimap, qOverload<>(&QWidget::update));
    connect(&board(), &Board::changed, m_minimap, [this] {
        m_marked.clear();
        m_minimap->update();
    });
    document::Document& document = context.document;
    connect(&document, &document::Document::leaving, this, [this, &document] {
        const QRect cells = view().shownCells();
        document.openCart().places()["map"] = QVariantList{cells.x(), cells.y(), cells.width(), cells.height()};
    });
    const auto start = [this, &document] {
        m_brush.stamp = {};
        m_usedTerrains.clear();
        findTerrains();
        m_stamps->release();
        showBrush();
        const QVariantList left = document.openCart().places().value("map").toList();
        const QRect cells =
            QRect(left.value(0).toInt(), left.value(1).toInt(), left.value(2).toInt(), left.value(3).toInt())
                .intersected(extentOf(Surface::Map));
        view().fit(cells.isEmpty() ? QRect(0, 0, 2 * screenCells, screenCells) : cells);
    };
    connect(&context.document, &document::Document::opened, this, start);
    connect(&context.document, &document::Document::dataEdited, this, &MapPage::rememberTerrain);
    onNotesChanged(context.document, this, [this] { findTerrains(); });
    start();
}

void MapPage::addBrushCommands() {
    auto* group = new QActionGroup(this);
    const auto addKind = [&](const char* name, const QString& text, const char* key, Kind kind) {
        m_kinds << group->addAction(addCommand(name, text, {key}, QStringLiteral("art-") + name, [this, kind] {
            m_brush.stamp.kind = kind;
            m_stamps->release();
            showBrush();
            startPainting();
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
    connect(&picker(), &SheetPicker::picked, this, &MapPage::takeFromSheet);
    connect(&picker(), &SheetPicker::doubleClicked, command("editSprite"), &QAction::trigger);
    connect(command("hex"), &QAction::toggled, this, &MapPage::showBrush);
    connect(m_stamps, &StampStrip::chosen, this, [this](const Stamp& stamp) {
        m_brush.stamp = stamp;
        showBrush();
        startPainting();
    });
}

void MapPage::addOverlayCommands() {
    addOption("screens", tr("Screen Borders"), {"Ctrl+Shift+G"}, "art-screens", true);
    addOption("flags", tr("Flag Overlay"), {"Shift+F"}, "art-flag");
    addOption("camera", tr("The Game's Camera"), {"C"}, "art-camera", true);
    addOption("followCamera", tr("Follow the Game's Camera"), {"Shift+C"}, "art-follow");
    for (const QAction* option : commands({"flags", "camera", "followCamera"}))
        connect(option, &QAction::toggled, this, &MapPage::showOverlays);
    for (int flag = 0; flag < FlagBar::flagCount; ++flag)
        addCommand(QStringLiteral("flag%1").arg(flag), tr("Show Flag %1").arg(flag),
                   {QStringLiteral("Alt+%1").arg(flag)}, {}, [this, flag] { toggleFlag(flag); });
    connect(m_flagBar, &FlagBar::toggled, this, &MapPage::toggleFlag);
}

void MapPage::addFileCommands() {
    addCommand("importTmx", tr("Map from Tiled (TMX)…"), {"Ctrl+I"}, "art-import", [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Import a Tiled Map"), context().document.folder(),
                                                          tr("Tiled maps (*.tmx *.TMX)"));
        if (!path.isEmpty())
            importTmx(path);
    });
    addCommand("exportTmx", tr("Map for Tiled (TMX)…"), {}, {}, [this] { exportTmx(); });
    addCommand("exportPng", tr("Map or Its Selection as PNG…"), {}, "art-export", [this] {
        const Block pixels = cart::pixelsOfTiles(board().lift().block, board().data());
        emit noticed(exportPng(this, context().document, tr("Export the Map"), ".map.png", cart::encodePng(pixels)));
    })->setToolTip(tr("Export the Map or Its Selection as PNG"));
    command("importTmx")->setToolTip(tr("Import a Tiled Map  (%1)").arg(common::keyText(command("importTmx"))));
}

void MapPage::layOutOptions() {
    addButtons(options(), m_kinds);
    options()->addWidget(m_density);
    addButtons(options(), commands({"filled", "", "grid", "screens", "flags", "hex", "", "camera", "followCamera"}));
    options()->addStretch();
    addButtons(options(), commands({"importTmx", "exportPng"}));

    side()->addWidget(m_minimap, 0, Qt::AlignHCenter);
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
    addPicker(heading(m_brushCaption), below);
    setRulers(new Ruler(*this, Qt::Horizontal), new Ruler(*this, Qt::Vertical));
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    common::setLook(m_help, "tone", "muted");
    setStrip(m_stamps);
}

void MapPage::takeFromSheet(const QRect& sprites) {
    Block tiles(sprites.width(), sprites.height());
    tiles.values = numbersOf(sprites);
    m_brush.take(tiles);
    startPainting();
}

void MapPage::offerSprites(const QRect& sprites) {
    const std::vector<uint8_t> offered = numbersOf(sprites);
    const std::vector<uint8_t>& inHand = m_brush.stamp.tiles.values;
    const bool isPart = offered.size() < inHand.size() && std::ranges::find_first_of(inHand, offered) != inHand.end();
    if (isPart || offered == inHand)
        return;
    m_brush.stamp.kind = Kind::Stamp;
    picker().pick(sprites);
}

void MapPage::showBrush() {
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

void MapPage::rememberTerrain(const document::DataEdit& edit) {
    const Block& tiles = m_brush.stamp.tiles;
    if (edit.isReplayed || edit.editor != nameOf(Surface::Map) || m_brush.kind() != Kind::Terrain ||
        (!m_usedTerrains.empty() && m_usedTerrains.front() == tiles))
        return;
    std::erase(m_usedTerrains, tiles);
    m_usedTerrains.insert(m_usedTerrains.begin(), tiles);
    findTerrains();
}

void MapPage::findTerrains() {
    m_brush.terrains = m_usedTerrains;
    for (const Stamp& kept : stamps(context().document)) {
        if (kept.kind == Kind::Terrain && TileBrush::isTerrain(sizeOf(kept.tiles)))
            m_brush.terrains.push_back(kept.tiles);
    }
}

void MapPage::resetBrush() {
    if (m_marked.empty())
        m_brush.take(Block(1, 1, m_brush.stamp.tiles.at(0, 0)));
    markCells({});
}

void MapPage::toggleFlag(int flag) {
    const uint8_t shown = (isOn("flags") ? m_flags : 0) ^ 1 << flag;
    m_flags = shown ? shown : 0xff;
    command("flags")->setChecked(shown != 0);
    showOverlays();
}

void MapPage::showOverlays() {
    m_flagBar->setLit(isOn("flags") ? m_flags : 0, 0);
    if (m_camera && isOn("followCamera"))
        view().centreOn((QPointF(*m_camera) + QPointF(64, 64)) / cart::spriteSide);
    view().update();
    m_minimap->update();
}

void MapPage::setCamera(const std::optional<QPoint>& camera) {
    if (std::exchange(m_camera, camera) != camera)
        showOverlays();
}

QRectF MapPage::camera() const {
    return m_camera && isOn("camera") ? QRectF(QPointF(*m_camera) / cart::spriteSide, QSizeF(screenCells, screenCells))
                                      : QRectF();
}

void MapPage::markCells(const Cells& cells) {
    Cells firsts;
    for (const QPoint cell : cells) {
        if (std::ranges::find(firsts, screenOf(cell), screenOf) == firsts.end())
            firsts.push_back(cell);
    }
    m_visited = std::exchange(m_marked, cells) == cells ? m_visited + 1 : 0;
    if (!firsts.empty())
        view().reveal({firsts[m_visited % firsts.size()], QSize(1, 1)});
    showOverlays();
}

const MapImage& MapPage::image() {
    m_image.update(board().data(), context().colours, isOn("flags") ? m_flags : 0);
    return m_image;
}

void MapPage::paintSurface(QPainter& painter) {
    const Theme theme = overlayTheme();
    drawCells(painter, image().full());
    if (isOn("grid"))
        view().drawGrid(painter, 1, QColor(255, 255, 255, 26));
    if (isOn("screens"))
        view().drawGrid(painter, screenCells, QColor(255, 255, 255, 110));
    paintSharing(painter);
    const QRect visible = view().visibleCells().toAlignedRect();
    for (const QPoint cell : m_marked) {
        if (visible.contains(cell))
            view().drawFrame(painter, QRect(cell, cell), theme.accent);
    }
    if (const QRectF shown = camera(); shown.intersects(visible)) {
        view().drawFrame(painter, shown, theme.success);
        view().drawTag(painter, view().place(shown).topLeft(), tr("Game"), Theme::current().success);
    }
}

void MapPage::paintSharing(QPainter& painter) const {
    constexpr int rows = SharedMemory::rowsPerBand;
    const SharedMemory::Bands bands = context().memory.heldBy(Surface::Sheet);
    const QRectF shared = view().place(QRect(0, cart::firstSharedRow, cart::mapWidth, rows * bands.size()));
    const QRectF seen = shared & QRectF(view().rect());
    if (seen.isEmpty())
        return;
    painter.setPen(overlayTheme().warning);
    for (int band = 0; band < SharedMemory::bandCount; ++band) {
        const QRectF box = view().place(QRect(0, cart::firstSharedRow + band * rows, cart::mapWidth, rows)) & seen;
        const int first = cart::spriteCount / 2 + band * cart::spritesPerRow;
        if (bands[band] && !box.isEmpty()) {
            painter.fillRect(box, QColor(0, 0, 0, 170));
            painter.drawText(box.adjusted(0, 0, -common::grid, 0), Qt::AlignRight | Qt::AlignVCenter,
                             tr("sprites %1–%2").arg(first).arg(first + cart::spritesPerRow - 1));
        }
    }
    painter.setPen(QPen(overlayTheme().warning, 1, Qt::DashLine));
    painter.drawLine(QPointF(seen.left(), shared.top()), QPointF(seen.right(), shared.top()));
    view().drawTag(painter, seen.topLeft() + QPointF(0, 1), tr("Rows 32–63 are also sprites 128–255"),
                   Theme::current().warning);
}

QImage MapPage::imageOf(const Block& block) const {
    return context().colours.image(cart::pixelsOfTiles(block, board().data()), false);
}

QString MapPage::describe(QPoint cell) const {
    const int tile = board().data()[cart::mapAddress(cell.x(), cell.y())];
    QStringList flags;
    for (int flag = 0; flag < FlagBar::flagCount; ++flag) {
        if (board().data()[cart::layout::flags + tile] >> flag & 1)
            flags << FlagBar::titleOf(context().document, flag);
    }
    return flags.isEmpty() ? tr("tile %1").arg(number(tile)) : tr("tile %1 (%2)").arg(number(tile), flags.join(", "));
}

bool MapPage::openCell(QPoint cell) {
    const int tile = board().draft().at(cell);
    if (tile)
        emit context().links.showSprite(tile);
    return tile != 0;
}

void MapPage::copyToClipboard(const Block& block) {
    QByteArray bytes;
    bytes.append(static_cast<char>(block.width))
        .append(static_cast<char>(block.height))
        .append(QByteArrayView(block.values));
    auto* copied = new QMimeData;
    copied->setData(tilesType, bytes);
    QApplication::clipboard()->setMimeData(copied);
}

void MapPage::pasteFromClipboard() {
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    const QByteArray bytes = copied ? copied->data(tilesType) : QByteArray();
    if (bytes.size() > 2) {
        Block tiles(static_cast<uint8_t>(bytes[0]), static_cast<uint8_t>(bytes[1]));
        if (std::ssize(tiles.values) == bytes.size() - 2) {
            tiles.values.assign(bytes.begin() + 2, bytes.end());
            return paste(tiles);
        }
    }
    emit noticed(tr("The clipboard holds no map cells. Select some and copy them first."));
}

void MapPage::importTmx(const QString& path) {
    attempt(this, tr("The map was not imported."), [&] {
        const QString name = QFileInfo(path).fileName();
        const Block tiles = fromTmx(cart::readFile(document::nativePath(path)), name.toStdString());
        DraftData result{board().data(), Surface::Map};
        result.write(tiles, {});
        emit wanted();
        editedBoard().select({});
        if (editedBoard().edit(tr("Import Map"), result.data)) {
            view().reveal({{}, sizeOf(tiles)});
            emit noticed(tr("Imported %1").arg(name));
        }
    });
}

void MapPage::exportTmx() {
    const QString path = askExportPath(this, tr("Export for Tiled"), tr("Tiled maps (*.tmx)"),
                                       besideCart(context().document.path(), ".tmx"));
    if (path.isEmpty())
        return;
    attempt(this, tr("The map was not exported."), [&] {
        const QString sheet = QFileInfo(path + ".png").fileName();
        project::OutputGuard guard = context().document.outputGuard();
        guard.claim(document::nativePath(path));
        cart::PendingFile tiles(document::nativePath(path), toTmx(cart::mapTiles(board().data()), sheet));
        guard.write(document::nativePath(path + ".png"), cart::encodePng(cart::sheetBitmap(board().data())));
        tiles.commit();
        emit noticed(tr("Exported %1, and its tileset %2").arg(QFileInfo(path).fileName(), sheet));
    });
}

} // namespace map
