#pragma once

#include "canvas/store.h"

namespace canvas {

/// One surface of the document as the tools work on it: the part that is open, the selection, and the edit under way.
class Board : public QObject {
    Q_OBJECT

public:
    /// Cells that were moved or pasted. Until the selection ends, they can move on and uncover what was beneath.
    struct Floating {
        /// Empty outside the area.
        Block block;
        Area area;
        SurfaceContent beneath;
        /// Its empty cells cover what is beneath too.
        bool isOpaque = false;
    };

    Board(document::Document& document, Store& store);

    Surface surface() const { return m_store.surface(); }
    uint8_t empty() const { return m_store.empty(); }
    /// The store's; but while an edit waits for permission to write over shared memory, what that edit would make.
    const cart::Data& data() const { return m_held ? *m_held : m_store.bytes(); }
    SurfaceContent content() const { return {data(), m_store.cells()}; }
    QRect extent() const {
        return surface() == Surface::Level ? QRect({}, sizeOf(m_store.cells())) : extentOf(surface());
    }
    /// Clipped to the target.
    DraftData draft() const;

    QRect bounds() const { return m_bounds; }
    void setBounds(const QRect& bounds);
    /// Whether what is drawn past one edge of the bounds comes back at the other.
    bool wraps() const { return m_wraps; }
    void setWraps(bool wraps) { m_wraps = wraps; }

    /// The box around it; null if there is none.
    QRect selection() const { return m_selection.box; }
    const Area& selectedArea() const { return m_selection; }
    void select(const QRect& cells) { selectArea(Area(cells & m_bounds)); }
    void selectArea(Area area);
    /// The selection, or else the bounds.
    QRect target() const { return selection().isNull() ? m_bounds : selection() & m_bounds; }
    Area targetArea() const;

    bool isEditing() const { return m_edit && !m_edit->isOver; }
    /// All that is shown between begin() and end() is one undo step. Returns a number that no other edit has.
    int begin(const QString& name);
    void show(const SurfaceContent& content);
    void show(const Floating& floating);
    /// False if the user would not have shared memory overwritten; nothing has changed then.
    bool end();
    /// Takes back the edit under way, or the one that has just ended.
    void cancel();
    /// All three at once.
    bool edit(const QString& name, const SurfaceContent& content);

    /// The target, ready to move.
    Floating lift() const;
    void put(const QString& name, const Floating& floating);
    /// Changes the target, and the shape of the selection with it. `change` keeps the size.
    void reshape(const QString& name, const std::function<Block(const Block&)>& change);
    void clear(const QString& name);

signals:
    /// The data, the bounds or the selection.
    void changed();
    /// Something else has changed the document, and the edit under way is over.
    void interrupted();

private:
    struct Edit {
        document::Step step;
        SurfaceContent start;
        Area selection;
        bool isOver = false;
    };

    bool isFloating() const { return m_floating && m_withFloating == content(); }
    void write(const SurfaceContent& content);
    void interrupt();

    document::Document& m_document;
    Store& m_store;
    QRect m_bounds;
    Area m_selection;
    bool m_wraps = false;
    bool m_isWriting = false;
    std::optional<Edit> m_edit;
    std::optional<cart::Data> m_held;
    std::optional<Floating> m_floating;
    SurfaceContent m_withFloating;
};

} // namespace canvas
