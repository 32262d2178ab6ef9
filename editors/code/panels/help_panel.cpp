#include "code/panels/help_panel.h"

#include "code/pane/code_pane.h"
#include "code/popups/card.h"
#include "code/popups/item_list.h"
#include "code/reference/api_reference.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTextBrowser>

namespace code {

using common::grid;

HelpPanel::HelpPanel(CodePane& pane)
    : m_pane(pane), m_field(new QLineEdit), m_list(new ItemList(tr("Topics"), tr("Nothing matches."))),
      m_page(new QTextBrowser) {
    m_field->setPlaceholderText(tr("Search the reference"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->setClearButtonEnabled(true);
    m_field->installEventFilter(this);
    m_page->setAccessibleName(tr("Help"));
    m_page->setFrameShape(QFrame::NoFrame);
    m_page->document()->setDocumentMargin(2 * grid);

    auto* index = new QWidget;
    index->setFixedWidth(48 * grid);
    auto* column = new QVBoxLayout(index);
    column->setContentsMargins(grid, 0, grid, 0);
    column->setSpacing(grid);
    column->addWidget(m_field);
    column->addWidget(m_list);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(index);
    layout->addWidget(m_page, 1);
    connect(m_field, &QLineEdit::textChanged, this, &HelpPanel::search);
    connect(m_list, &ItemList::rowChanged, this, &HelpPanel::showPage);
    search();
}

void HelpPanel::search() {
    QList<Item> all;
    for (const ApiEntry& entry : m_pane.api().entries())
        all.append({.text = entry.name,
                    .detail = entry.group + ' ' + entry.summary,
                    .note = entry.group,
                    .id = static_cast<int>(all.size())});
    QList<Item> found = matching(all, m_field->text());
    // An address or a number within a range is not spelled in its name.
    if (const ApiEntry* within = m_pane.api().findByNumber(m_field->text())) {
        const Item& item = all.at(within - m_pane.api().entries().constData());
        found.removeOne(item);
        found.prepend(item);
    }
    for (Item& item : found)
        item.detail.clear();
    m_list->setItems(found);
    m_list->setRow(0);
    showPage();
}

void HelpPanel::showEntry(const QString& name) {
    if (name.isEmpty()) {
        activateWindow();
        m_field->selectAll();
        return m_field->setFocus();
    }
    m_field->clear();
    m_list->setRow(static_cast<int>(std::ranges::find(m_list->items(), name, &Item::text) - m_list->items().begin()));
}

void HelpPanel::showPage() {
    if (m_list->row() < 0)
        return m_page->clear();
    const ApiEntry& entry = m_pane.api().entries().at(m_list->items().at(m_list->row()).id);
    const QString example = codeHtml(plainHtml(common::toShown(entry.example.toStdString())));
    m_page->setHtml(
        paragraphs({entry.signature(), proseHtml(entry.summary + ' ' + entry.details), entry.costLine()}) +
        entry.parameterTable() +
        (entry.example.isEmpty() ? QString() : paragraphs({" ", mutedHtml(tr("Example")) + "<br>" + example})));
}

bool HelpPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Escape)
        m_pane.setFocus();
    return m_list->moveFor(key);
}

void HelpPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        showPage();
    QWidget::changeEvent(event);
}

} // namespace code
