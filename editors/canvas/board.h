#pragma once

#include "canvas/surface.h"
#include "document/document.h"

namespace canvas {

class SharedMemory;

/// One surface of the document as the tools work on it: the part that is open, the selection, and the edit under way.
class Board : public QObject {
    Q_OBJECT

public:
    /// Cells that were moved or pasted. Until the selection ends, they can move on and uncover what was beneath.
    struct Floating {
        Block block;
        QPoint corner;
        cart::Data beneath;
    };

    Board(document::Document& document, SharedMemory& memory, Surface surface);

    Surface surface() const { return m_surface; }
    /// The document's; but while an edit waits for leave to write over shared memory, what that edit would make.
    const cart::Data& data() const { return m_held ? *m_held : m_document.cart().data; }
    /// Clipped to the target.
    DraftData draft() const;

    QRect bounds() const { return m_bounds; }
    void setBounds(const QRect& bounds);
    /// Whether what is drawn past one edge of the bounds comes back at the other.
    bool wraps() const { return m_wraps; }
    void setWraps(bool wraps) { m_wraps = wraps; }

    /// Null if there is none.
    QRect selection() const { return m_selection; }
    void select(const QRect& cells);
    /// The selection, or else the bounds.
    QRect target() const { return m_selection.isNull() ? m_bounds : m_selection & m_bounds; }

    bool isEditing() const { return m_edit && !m_edit->isOver; }
    /// All that is shown between begin() and end() is one undo step. Returns a number that no other edit has.
    int begin(const QString& name);
    void show(const cart::Data& data);
    void show(const Floating& floating, bool skipsEmpty = false);
    /// False if the user would not have shared memory overwritten; nothing has changed then.
    bool end();
    /// Takes back the edit under way, or the one that has just ended.
    void cancel();
    /// All three at once.
    bool edit(const QString& name, const cart::Data& data);

    /// The target, ready to move.
    Floating lift() const;
    void put(const QString& name, const Floating& floating);
    /// Puts `block`, which has the target's size, in its place.
    void replace(const QString& name, const Block& block);
    void clear(const QString& name);

signals:
    /// The data, the bounds or the selection.
    void changed();
    /// Something else has changed the document, and the edit under way is over.
    void interrupted();

private:
    struct Edit {
        document::Step step;
        cart::Data start;
        QRect selection;
        bool isOver = false;
    };

    bool isFloating() const { return m_floating && m_withFloating == data(); }
    void write(const cart::Data& data);
    void interrupt();

    document::Document& m_document;
    SharedMemory& m_memory;
    Surface m_surface;
    QRect m_bounds;
    QRect m_selection;
    bool m_wraps = false;
    bool m_isWriting = false;
    std::optional<Edit> m_edit;
    std::optional<cart::Data> m_held;
    std::optional<Floating> m_floating;
    cart::Data m_withFloating{};
};

} // namespace canvas
