#pragma once

#include "compare/merge.h"

#include <QDialog>

class QButtonGroup;
class QListWidget;

namespace history {

class SideBySide;

/// Has the user settle each conflict of a merge.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    /// The works, of which `base` may be null, outlive the dialog. `cause` is plain text.
    ConflictDialog(const compare::Work* base, const compare::Work& ours, const compare::Work& theirs,
                   const QString& cause, QWidget* parent);

    compare::Work merged() const;

private:
    void showConflict(int row);
    void choose(compare::Choice choice);

    const compare::Work* m_base;
    const compare::Work& m_ours;
    const compare::Work& m_theirs;
    std::vector<compare::Conflict> m_conflicts;
    std::vector<std::optional<compare::Choice>> m_choices;
    /// What comes of choosing ours everywhere, and theirs.
    std::array<compare::Work, 2> m_outcomes;
    QListWidget* m_list;
    SideBySide* m_sides;
    QButtonGroup* m_buttons;
    QPushButton* m_done;
};

} // namespace history
