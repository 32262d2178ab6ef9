#pragma once

#include <QUndoStack>

namespace document {

/// Makes one undo step of all that is done while it lives, and none if that is nothing.
class OneStep {
public:
    OneStep(QUndoStack& history, const QString& name) : m_history(history) { history.beginMacro(name); }
    ~OneStep();
    OneStep(const OneStep&) = delete;
    OneStep& operator=(const OneStep&) = delete;

private:
    QUndoStack& m_history;
};

} // namespace document
