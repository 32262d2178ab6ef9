#pragma once

#include "canvas/surface.h"

#include <QString>

#include <functional>
#include <memory>

namespace canvas {

class Board;

/// Where a tool asks the brush to paint.
struct Mark {
    Cells cells;
    /// Where the gesture began, to which patterns are aligned.
    QPoint anchor;
    /// Exactly these cells are to be covered. Otherwise the brush's nib is pressed on each.
    bool isArea = false;
    bool erases = false;
    /// A block leaves out its empty cells.
    bool withCtrl = false;
    /// The same throughout a gesture.
    int seed = 0;
    /// Unless it is null, the cells that this has are made a step darker; or lighter, with Ctrl.
    const DraftData* shaded = nullptr;
};

/// What the tools paint with. Each editor has its own kind.
class Brush {
public:
    virtual ~Brush() = default;

    virtual void paint(DraftData& draft, const Mark& mark) const = 0;
    /// What one press leaves, with cornerOf() at the pointer.
    virtual Block nib() const = 0;
    /// Paints with these cells from now on.
    virtual void take(const Block& block) = 0;
    /// Whether freehand lines lose the cell in each corner.
    virtual bool cutsCorners() const { return false; }

    static QPoint cornerOf(const Block& nib, QPoint pointer) {
        return pointer - QPoint((nib.width - 1) / 2, (nib.height - 1) / 2);
    }
};

/// The order counts: those up to Replace paint, and those before Fill show the nib.
enum class Tool { Pencil, Eraser, Shade, Line, Rectangle, Oval, Fill, Replace, Picker, Select, Lasso, Wand, Pan };

/// One use of a tool, from press to release.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// Also called for the press.
    virtual void move(QPoint cell, Qt::KeyboardModifiers modifiers) = 0;
    virtual void finish() = 0;
    virtual void cancel() = 0;
    /// What the gesture spans, for the read-out; null if that says nothing.
    virtual QRect box() const { return {}; }
};

/// One made of functions; `ended` is told whether it was finished. With none, it is a press that has had its effect.
class FreeGesture : public Gesture {
public:
    explicit FreeGesture(std::function<void(Qt::KeyboardModifiers)> moved = {}, std::function<void(bool)> ended = {})
        : m_moved(std::move(moved)), m_ended(std::move(ended)) {}

    void move(QPoint, Qt::KeyboardModifiers modifiers) override { m_moved ? m_moved(modifiers) : void(); }
    void finish() override { m_ended ? m_ended(true) : void(); }
    void cancel() override { m_ended ? m_ended(false) : void(); }

private:
    std::function<void(Qt::KeyboardModifiers)> m_moved;
    std::function<void(bool)> m_ended;
};

struct Press {
    Tool tool;
    /// Of the undo step.
    QString name;
    QPoint cell;
    bool fillsShapes = false;
    Qt::KeyboardModifiers modifiers{};
    bool isDoubleClick = false;
};

/// The tool must not be Pan, which is the view's business.
std::unique_ptr<Gesture> startGesture(const Press& press, Board& board, Brush& brush);

} // namespace canvas
