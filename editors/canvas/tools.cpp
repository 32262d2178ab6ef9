#include "canvas/tools.h"

#include "canvas/board.h"
#include "canvas/shapes.h"

namespace canvas {
namespace {

using Modifiers = Qt::KeyboardModifiers;

class Painting : public Gesture {
public:
    Painting(Press press, Board& board, const Brush& brush)
        : m_press(std::move(press)), m_board(board), m_brush(brush), m_seed(board.begin(m_press.name)),
          m_committed(board.draft()) {}

    void finish() override { m_board.end(); }
    void cancel() override { m_board.cancel(); }

protected:
    const Press& press() const { return m_press; }
    const Brush& brush() const { return m_brush; }
    const DraftData& committed() const { return m_committed; }

    /// Paints for the rest of the gesture.
    void commit(Cells cells, Modifiers modifiers) {
        m_brush.paint(m_committed, mark(std::move(cells), false, modifiers));
    }
    /// Paints until the next call.
    void offer(Cells cells, bool isArea, Modifiers modifiers) {
        DraftData draft = m_committed;
        m_brush.paint(draft, mark(std::move(cells), isArea, modifiers));
        m_board.show(draft.data);
    }

private:
    Mark mark(Cells cells, bool isArea, Modifiers modifiers) const {
        return {std::move(cells),
                m_press.cell,
                isArea,
                m_press.tool == Tool::Eraser,
                modifiers.testFlag(Qt::ControlModifier),
                m_seed};
    }

    Press m_press;
    Board& m_board;
    const Brush& m_brush;
    int m_seed;
    DraftData m_committed;
};

/// The newest cell is only offered, since the next may show it to be a corner.
class Freehand : public Painting {
public:
    using Painting::Painting;

    void move(QPoint cell, Modifiers modifiers) override {
        Cells passed;
        for (const QPoint next : line(m_tip, cell)) {
            if (next == m_tip)
                continue;
            const bool isCorner =
                m_before && std::abs(next.x() - m_before->x()) == 1 && std::abs(next.y() - m_before->y()) == 1;
            if (!isCorner || !brush().cutsCorners()) {
                passed.push_back(m_tip);
                m_before = m_tip;
            }
            m_tip = next;
        }
        commit(passed, modifiers);
        offer({m_tip}, false, modifiers);
    }

private:
    QPoint m_tip = press().cell;
    std::optional<QPoint> m_before;
};

class Shape : public Painting {
public:
    using Painting::Painting;

    void move(QPoint cell, Modifiers modifiers) override {
        const QPoint from = press().cell;
        const Tool tool = press().tool;
        if (modifiers.testFlag(Qt::ShiftModifier))
            cell = tool == Tool::Line ? snappedLineEnd(from, cell) : squareCorner(from, cell);
        m_box = QRect::span(from, cell);
        if (tool == Tool::Line)
            return offer(line(from, cell), false, modifiers);
        const bool filled = press().fillsShapes != modifiers.testFlag(Qt::ControlModifier);
        offer(tool == Tool::Oval ? oval(m_box, filled) : rectangle(m_box, filled), filled, {});
    }
    QRect box() const override { return m_box; }

private:
    QRect m_box;
};

class Flood : public Painting {
public:
    using Painting::Painting;

    void move(QPoint, Modifiers) override {
        if (!std::exchange(m_isDone, true))
            offer(alike(committed(), press().cell, press().tool == Tool::Fill), true, {});
    }

private:
    bool m_isDone = false;
};

/// Drags out a rectangle: to keep as the selection, or for a brush to take.
class Marquee : public Gesture {
public:
    Marquee(QPoint cell, Board& board, Brush* taker)
        : m_board(board), m_taker(taker), m_before(board.selection()), m_from(cell) {}

    void move(QPoint cell, Modifiers) override {
        m_isDrag |= cell != m_from;
        m_board.select(m_isDrag ? QRect::span(m_from, cell) : QRect());
    }
    void finish() override {
        if (!m_taker)
            return;
        const DraftData draft = m_board.draft();
        const QRect cells = m_isDrag ? box() : QRect(draft.wrapped(m_from), QSize(1, 1)) & m_board.bounds();
        cancel();
        if (!cells.isEmpty())
            m_taker->take(draft.read(cells));
    }
    void cancel() override { m_board.select(m_before); }
    QRect box() const override { return m_board.selection(); }

private:
    Board& m_board;
    Brush* m_taker;
    QRect m_before;
    QPoint m_from;
    bool m_isDrag = false;
};

class Move : public Gesture {
public:
    Move(QPoint cell, Board& board) : m_board(board), m_floating(board.lift()), m_grip(cell - m_floating.corner) {
        board.begin(Board::tr("Move"));
    }

    void move(QPoint cell, Modifiers modifiers) override {
        m_floating.corner = clamped(cell, m_board.bounds()) - m_grip;
        m_board.show(m_floating, modifiers.testFlag(Qt::ControlModifier));
    }
    void finish() override { m_board.end(); }
    void cancel() override { m_board.cancel(); }

private:
    Board& m_board;
    Board::Floating m_floating;
    QPoint m_grip;
};

} // namespace

std::unique_ptr<Gesture> startGesture(const Press& press, Board& board, Brush& brush) {
    switch (press.tool) {
    case Tool::Pencil:
    case Tool::Eraser: return std::make_unique<Freehand>(press, board, brush);
    case Tool::Line:
    case Tool::Rectangle:
    case Tool::Oval: return std::make_unique<Shape>(press, board, brush);
    case Tool::Fill:
    case Tool::Replace: return std::make_unique<Flood>(press, board, brush);
    case Tool::Picker: return std::make_unique<Marquee>(press.cell, board, &brush);
    case Tool::Select:
    case Tool::Pan: break;
    }
    if ((board.selection() & board.bounds()).contains(press.cell))
        return std::make_unique<Move>(press.cell, board);
    return std::make_unique<Marquee>(press.cell, board, nullptr);
}

} // namespace canvas
