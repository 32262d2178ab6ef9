#include "map/map_page.h"

#include "canvas/art_code.h"
#include "canvas/exporting.h"
#include "canvas/shapes.h"
#include "canvas/view.h"
#include "canvas/widgets.h"
#include "cart/files/files.h"
#include "common/question.h"
#include "common/theme.h"
#include "document/open_cart.h"
#include "document/paths.h"
#include "map/minimap.h"
#include "map/tmx.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QPainter>

namespace map {
namespace {

using namespace canvas;
using common::Theme;

/// What is drawn over the map, which is dark in either theme.
Theme overlayTheme() {
    return Theme::of(Theme::Kind::Dark);
}

QPoint screenOf(QPoint cell) {
    return {cell.x() / TilePage::screenCells, cell.y() / TilePage::screenCells};
}

} // namespace

MapPage::MapPage(const ArtContext& context)
    : TilePage(context, new DataStore(Surface::Map, context.document, context.memory, context.colours)),
      m_minimap(new Minimap(*this, context.memory)) {
    addFileCommands();
    addRoomCommands();
    addOptions({"filled", "", "grid", "screens", "flags", "hex", "", "camera", "followCamera"});
    options()->addStretch();
    addButtons(options(), commands({"makeWorld", "importTmx", "exportPng"}));
    side()->addWidget(m_minimap, 0, Qt::AlignHCenter);
    addSheet();
    setStrip(stampStrip());

    connect(&view(), &View::changed, m_minimap, qOverload<>(&QWidget::update));
    connect(this, &TilePage::overlaysChanged, m_minimap, qOverload<>(&QWidget::update));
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
        const QVariantList left = document.openCart().places().value("map").toList();
        const QRect cells =
            QRect(left.value(0).toInt(), left.value(1).toInt(), left.value(2).toInt(), left.value(3).toInt())
                .intersected(extentOf(Surface::Map));
        view().fit(cells.isEmpty() ? QRect(0, 0, 2 * screenCells, screenCells) : cells);
    };
    connect(&document, &document::Document::opened, this, start);
    onNotesChanged(document, this, [this, &document] {
        m_rooms = rooms(document);
        view().update();
    });
    start();
}

void MapPage::addRoomCommands() {
    addCommand("nameRoom", tr("Name the Room…"), {"F2"}, {}, [this] { nameRoom(); });
    addCommand("nextRoom", tr("Next Room"), {"Shift+N"}, {}, [this] {
        if (m_rooms.isEmpty())
            return emit noticed(tr("Select some cells and press F2 to make a room of them."));
        const int current = board().selection().isNull() ? -1 : currentRoom();
        const QRect cells = (current < m_rooms.lastKey() ? *m_rooms.upperBound(current) : m_rooms.first()).cells;
        editedBoard().select(cells);
        view().reveal(cells);
    });
    addCommand("roomToCode", tr("Draw the Room in the Code"), {}, {}, [this] {
        if (currentRoom() < 0)
            return emit noticed(tr("Select a room first."));
        const ArtCode code = codeOf(m_rooms[currentRoom()]);
        emit context().links.insertCode(code.number, code.value, code.statement);
    });
    addCommand("makeWorld", tr("Make a World of the Map…"), {}, "world", [this] {
        emit context().links.makeWorldOfMap();
    })->setToolTip(tr("Make a world of the map: many levels, with layers and entities"));
}

int MapPage::currentRoom() const {
    const std::optional<QPoint> pointer = view().pointer();
    const auto areaOf = [this](int number) { return m_rooms[number].cells.width() * m_rooms[number].cells.height(); };
    int found = -1;
    for (const auto& [number, room] : m_rooms.asKeyValueRange()) {
        const bool isIt =
            board().selection().isNull() ? pointer && room.cells.contains(*pointer) : room.cells == board().selection();
        if (isIt && (found < 0 || areaOf(number) < areaOf(found)))
            found = number;
    }
    return found;
}

/// With no selection, a new room is the screen under the pointer.
void MapPage::nameRoom() {
    const int known = currentRoom();
    const int number = known < 0 ? freeNumber(m_rooms) : known;
    const QPoint cell = view().pointer().value_or(view().visibleCells().center().toPoint());
    const QRect screen(screenOf(clamped(cell, board().bounds())) * screenCells, QSize(screenCells, screenCells));
    Room room = m_rooms.value(
        number, {tr("room %1").arg(number + 1), board().selection().isNull() ? screen : board().target()});
    if (number == maxKept)
        return emit noticed(tr("A map has up to %1 rooms. A world has more.").arg(maxKept));
    room.name =
        askName(this, known < 0 ? tr("New Room") : tr("Rename the Room, or Clear Its Name to Remove It"), room.name);
    if (!room.name.isNull())
        keepRoom(context().document, number, room.name.isEmpty() ? nullptr : &room, tr("Name Room"));
}

void MapPage::resetBrush() {
    if (m_marked.empty())
        TilePage::resetBrush();
    markCells({});
}

const QImage& MapPage::picture(TileImage& image) {
    const Block tiles = cart::mapTiles(board().data());
    return image.update(looks(), sizeOf(tiles), std::array{TileImage::Layer{&tiles}});
}

void MapPage::paintSurface(QPainter& painter) {
    drawCells(painter, picture(m_full));
    paintGrids(painter);
    paintSharing(painter);
    const QRect visible = view().visibleCells().toAlignedRect();
    for (const Room& room : std::as_const(m_rooms)) {
        const QColor colour(0xff000000 | cart::palette[14]);
        if (!room.cells.intersects(visible))
            continue;
        view().drawFrame(painter, room.cells, colour);
        view().drawTag(painter, view().place(room.cells).bottomLeft() - QPointF(0, fontMetrics().height() + 3),
                       room.name, Theme::current().text);
    }
    for (const QPoint cell : m_marked) {
        if (visible.contains(cell))
            view().drawFrame(painter, QRect(cell, cell), overlayTheme().accent);
    }
    paintCamera(painter);
}

void MapPage::takeTiles(const Block& tiles, const QString& file) {
    DraftData result{board().data(), Surface::Map};
    result.write(tiles, {});
    emit wanted();
    editedBoard().select({});
    if (editedBoard().edit(tr("Import Map"), result.data)) {
        view().reveal({{}, sizeOf(tiles)});
        emit noticed(tr("Imported %1").arg(file));
    }
}

void MapPage::addFileCommands() {
    addCommand("importTmx", tr("Map or Levels from Tiled or LDtk…"), {"Ctrl+I"}, "art-import",
               [this] { emit context().links.importLevels({}, true); });
    addCommand("exportTmx", tr("Map for Tiled (TMX)…"), {}, {}, [this] { exportTmx(); });
    addCommand("exportPng", tr("Map or Its Selection as PNG…"), {}, "art-export", [this] {
        const Block pixels = cart::pixelsOfTiles(board().lift().block, board().data());
        emit noticed(exportPng(this, context().document, tr("Export the Map"), ".map.png", cart::encodePng(pixels)));
    })->setToolTip(tr("Export the Map or Its Selection as PNG"));
    command("importTmx")->setToolTip(tr("Import from Tiled or LDtk  (%1)").arg(common::keyText(command("importTmx"))));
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

void MapPage::exportTmx() {
    const QString path = askExportPath(this, tr("Export for Tiled"), tr("Tiled maps (*.tmx)"),
                                       besideCart(context().document.path(), ".tmx"));
    if (path.isEmpty())
        return;
    common::attempt(this, tr("The map was not exported."), [&] {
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
