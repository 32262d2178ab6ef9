#include "canvas/tools.h"

#include "canvas/board.h"
#include "canvas/selecting.h"
#include "canvas/shapes.h"

namespace canvas {
namespace {

using Modifiers = Qt::KeyboardModifiers;

class Painting : public Gesture {
public:
    Painting(Press press, Board& board, const Brush& brush)
        : m_press(std::move(press)), m_board(board), m_brush(brush), m_seed(board.begin(m_press.name)),
          m_start(board.draft()), m_committed(m_start) {}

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
        m_board.show(draft.content());
    }

private:
    Mark mark(Cells cells, bool isArea, Modifiers modifiers) const {
        return {std::move(cells),
                m_press.cell,
                isArea,
                m_press.tool == Tool::Eraser,
                modifiers.testFlag(Qt::ControlModifier),
                m_seed,
                m_press.tool == Tool::Shade ? &m_start : nullptr};
    }

    Press m_press;
    Board& m_board;
    const Brush& m_brush;
    int m_seed;
    DraftData m_start, m_committed;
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

} // namespace

std::unique_ptr<Gesture> startGesture(const Press& press, Board& board, Brush& brush) {
    switch (press.tool) {
    case Tool::Pencil:
    case Tool::Shade:
    case Tool::Eraser: return std::make_unique<Freehand>(press, board, brush);
    case Tool::Line:
    case Tool::Rectangle:
    case Tool::Oval: return std::make_unique<Shape>(press, board, brush);
    case Tool::Fill:
    case Tool::Replace: return std::make_unique<Flood>(press, board, brush);
    default: return startSelecting(press, board, brush);
    }
}

} // namespace canvas
