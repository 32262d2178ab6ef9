#pragma once

#include "code/model/text_index.h"
#include "lang/assist/across_carts.h"

#include <QDialog>

class QTreeWidget;
class QTreeWidgetItem;

namespace code {

class CodePane;

inline TextSpan spanOfPlace(const lang::FileRange& place) {
    return {place.file, place.begin, place.end};
}

/// Shows what a renaming would change and what it cannot be sure of, and lets the user choose. It deletes itself.
class RenamePreview : public QDialog {
    Q_OBJECT

public:
    using Apply = std::function<void(std::vector<lang::FileEdit>)>;

    RenamePreview(CodePane& pane, const QString& title, lang::RenamingInAll renaming, Apply apply);

private:
    void fill();
    std::vector<lang::FileEdit> chosenEdits() const;

    CodePane& m_pane;
    lang::RenamingInAll m_renaming;
    QTreeWidget* m_tree;
    /// One for each doubt, and the place of each row that has one.
    std::vector<QTreeWidgetItem*> m_doubtRows;
    std::map<const QTreeWidgetItem*, TextSpan> m_places;
};

} // namespace code
