#pragma once

#include "canvas/notes.h"
#include "map/tile_page.h"

namespace map {

/// The editor of the cart's own map.
class MapPage : public TilePage {
    Q_OBJECT

public:
    /// Pixels a side of each cell in smallImage().
    static constexpr int smallSide = 2;

    explicit MapPage(const canvas::ArtContext& context);

    /// Outlines these cells until the next edit or Esc. Asked again, it goes on to the next screen that has some.
    void markCells(const canvas::Cells& cells);
    const canvas::Cells& markedCells() const { return m_marked; }
    /// Writes them from the top left, as one step.
    void takeTiles(const canvas::Block& tiles, const QString& file);
    const QImage& smallImage() { return picture(m_small); }

protected:
    void paintSurface(QPainter& painter) override;
    void resetBrush() override;

private:
    void addFileCommands();
    void addRoomCommands();
    const QImage& picture(TileImage& image);
    void paintSharing(QPainter& painter) const;
    void exportTmx();
    /// The one that is selected, or else the smallest under the pointer; or -1.
    int currentRoom() const;
    void nameRoom();

    TileImage m_full{cart::spriteSide}, m_small{smallSide};
    QWidget* m_minimap;
    QMap<int, canvas::Room> m_rooms;
    canvas::Cells m_marked;
    size_t m_visited = 0;
};

} // namespace map
