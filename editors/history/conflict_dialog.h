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
    /// The contents, of which `base` may be null, outlive the dialog. `cause` is plain text.
    ConflictDialog(const compare::CartContent* base, const compare::CartContent& ours,
                   const compare::CartContent& theirs, const QString& cause, QWidget* parent);

    compare::CartContent merged() const;

private:
    void showConflict(int row);
    void choose(compare::Choice choice);

    const compare::CartContent* m_base;
    const compare::CartContent& m_ours;
    const compare::CartContent& m_theirs;
    std::vector<compare::Conflict> m_conflicts;
    std::vector<std::optional<compare::Choice>> m_choices;
    /// What comes of choosing ours everywhere, and theirs.
    std::array<compare::CartContent, 2> m_outcomes;
    QListWidget* m_list;
    SideBySide* m_sides;
    QButtonGroup* m_buttons;
    QPushButton* m_done;
};

} // namespace history
