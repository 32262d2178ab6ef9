#include "canvas/selecting.h"

#include "canvas/board.h"
#include "canvas/shapes.h"

namespace canvas {
namespace {

/// Drags out a rectangle: to keep as the selection, or for a brush to take.
class Marquee : public Gesture {
public:
    Marquee(QPoint cell, Board& board, Brush* taker)
        : m_board(board), m_taker(taker), m_before(board.selectedArea()), m_from(cell) {}

    void move(QPoint cell, Qt::KeyboardModifiers) override {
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
    void cancel() override { m_board.selectArea(m_before); }
    QRect box() const override { return m_board.selection(); }

private:
    Board& m_board;
    Brush* m_taker;
    Area m_before;
    QPoint m_from;
    bool m_isDrag = false;
};

/// The lasso and the wand. With Shift they add to the selection, and with Alt they take from it.
class FreeSelection : public Gesture {
public:
    FreeSelection(Press press, Board& board)
        : m_press(std::move(press)), m_board(board), m_before(board.selectedArea()),
          m_path{clamped(m_press.cell, board.bounds())} {}

    void move(QPoint cell, Qt::KeyboardModifiers) override {
        if (m_press.tool == Tool::Wand)
            return;
        const Cells way = line(m_path.back(), clamped(cell, m_board.bounds()));
        m_path.insert(m_path.end(), way.begin() + 1, way.end());
        choose(m_path);
    }
    void finish() override {
        const DraftData all{m_board.data(), m_board.surface(), m_board.bounds(), {}, 0, {}, m_board.content().cells};
        if (m_press.tool == Tool::Wand)
            choose(alike(all, m_press.cell, !m_press.modifiers.testFlag(Qt::ControlModifier)));
        else // a click deselects
            choose(m_path.size() > 1 || m_press.modifiers ? enclosed(m_path) : Cells());
    }
    void cancel() override { m_board.selectArea(m_before); }

private:
    void choose(const Cells& cells) {
        Cells chosen = m_press.modifiers & (Qt::ShiftModifier | Qt::AltModifier) ? m_before.cells() : Cells();
        if (m_press.modifiers.testFlag(Qt::AltModifier))
            std::erase_if(chosen, [taken = Area(cells)](QPoint cell) { return taken.contains(cell); });
        else
            chosen.insert(chosen.end(), cells.begin(), cells.end());
        m_board.selectArea(Area(chosen));
    }

    Press m_press;
    Board& m_board;
    Area m_before;
    Cells m_path;
};

class Move : public Gesture {
public:
    Move(QPoint cell, Board& board)
        : m_board(board), m_floating(board.lift()), m_start(cell), m_grip(cell - m_floating.area.box.topLeft()) {
        board.begin(Board::tr("Move"));
    }

    void move(QPoint cell, Qt::KeyboardModifiers modifiers) override {
        m_hasMoved |= cell != m_start;
        if (m_hasMoved)
            m_floating.isOpaque = modifiers.testFlag(Qt::AltModifier);
        m_floating.area.box.moveTo(clamped(cell, m_board.bounds()) - m_grip);
        m_board.show(m_floating);
    }
    void finish() override { m_board.end(); }
    void cancel() override { m_board.cancel(); }

private:
    Board& m_board;
    Board::Floating m_floating;
    QPoint m_start, m_grip;
    bool m_hasMoved = false;
};

} // namespace

std::unique_ptr<Gesture> startSelecting(const Press& press, Board& board, Brush& brush) {
    if (press.tool == Tool::Picker)
        return std::make_unique<Marquee>(press.cell, board, &brush);
    const bool isFree = press.tool != Tool::Select;
    if (board.selectedArea().contains(press.cell) && board.bounds().contains(press.cell) &&
        !(isFree && press.modifiers))
        return std::make_unique<Move>(press.cell, board);
    if (isFree)
        return std::make_unique<FreeSelection>(press, board);
    return std::make_unique<Marquee>(press.cell, board, nullptr);
}

} // namespace canvas
