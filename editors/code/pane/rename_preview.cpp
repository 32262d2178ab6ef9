#include "code/pane/rename_preview.h"

#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace code {

RenamePreview::RenamePreview(CodePane& pane, const QString& title, lang::RenamingInAll renaming, Apply apply)
    : QDialog(&pane), m_pane(pane), m_renaming(std::move(renaming)), m_tree(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QString text = tr("The code does not prove that the game will play the same. Look at these places first.");
    if (std::ranges::any_of(m_renaming.doubts, [](const lang::FileDoubt& doubt) { return doubt.edit.has_value(); }))
        text += ' ' + tr("Those that are ticked get the new name too.");
    auto* about = new QLabel(text);
    about->setWordWrap(true);
    m_tree->setAccessibleName(tr("Places"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    fill();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* rename = buttons->addButton(tr("Rename"), QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(about);
    layout->addWidget(m_tree, 1);
    layout->addWidget(buttons);
    rename->setDefault(true);
    m_tree->setFocus();
    resize(180 * common::grid, 110 * common::grid);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, apply = std::move(apply)] { apply(chosenEdits()); });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (const auto place = m_places.find(row); place != m_places.end())
            m_pane.select(place->second);
    });
}

void RenamePreview::fill() {
    const CodeModel& model = m_pane.model();
    Places index(model);
    const auto addHeading = [&](const QString& text) {
        auto* heading = new QTreeWidgetItem(m_tree, {text});
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setFirstColumnSpanned(true);
        heading->setExpanded(true);
        return heading;
    };
    const auto addRow = [&](QTreeWidgetItem* heading, const TextSpan& place) {
        auto* row = new QTreeWidgetItem(heading, {excerptOf(model, place), index.label(place)});
        row->setFont(0, common::codeFont());
        row->setForeground(1, common::Theme::current().muted);
        m_places[row] = place;
        return row;
    };
    std::map<lang::Doubt::Kind, QTreeWidgetItem*> headings;
    for (const lang::FileDoubt& doubt : m_renaming.doubts) {
        QTreeWidgetItem*& heading = headings[doubt.kind];
        if (!heading)
            heading = addHeading(common::translated(lang::Doubt::reason(doubt.kind)));
        m_doubtRows.push_back(addRow(heading, spanOfPlace(doubt.place)));
        if (doubt.edit) {
            heading->setFlags(heading->flags() | Qt::ItemIsAutoTristate);
            m_doubtRows.back()->setCheckState(0, lang::Doubt::isBestChanged(doubt.kind) ? Qt::Checked : Qt::Unchecked);
        }
    }
    QTreeWidgetItem* sure = addHeading(tr("Sure to change: %1").arg(m_renaming.edits.size()));
    for (const lang::FileEdit& edit : m_renaming.edits | std::views::take(Results::mostRows))
        addRow(sure, {edit.file, edit.offset, edit.offset + edit.removed});
}

std::vector<lang::FileEdit> RenamePreview::chosenEdits() const {
    std::vector<lang::FileEdit> edits = m_renaming.edits;
    for (size_t at = 0; const lang::FileDoubt& doubt : m_renaming.doubts) {
        if (m_doubtRows[at++]->checkState(0) == Qt::Checked)
            edits.push_back(*doubt.edit);
    }
    return edits;
}

} // namespace code
