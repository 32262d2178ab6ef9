#include "document/one_step.h"

namespace document {

OneStep::~OneStep() {
    m_history.endMacro();
    // Within another step nothing can be undone.
    const QUndoCommand* const step = m_history.canUndo() ? m_history.command(m_history.index() - 1) : nullptr;
    if (!step || step->childCount() > 0)
        return;
    // Undoing an obsolete command is the only way to take one off the stack.
    const_cast<QUndoCommand*>(step)->setObsolete(true);
    m_history.undo();
}

} // namespace document
