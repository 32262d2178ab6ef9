#include "panels/meter/savings_page.h"

#include "common/glyph_text.h"
#include "common/theme.h"
#include "panels/meter/change_preview.h"
#include "panels/meter/meter_texts.h"
#include "panels/meter/parts_page.h"

#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QStackedLayout>
#include <QTreeWidget>

namespace meter {
namespace {

using common::grid;
using lang::Saving;

enum Column { Name, Tokens, Cycles };
enum Role {
    /// The index of the row's group, or of the group that it is in.
    GroupRole = Qt::UserRole,
    /// The same for a group from one report to the next.
    KeyRole,
};

void setFigures(QTreeWidgetItem& item, int tokens, const QString& cycles) {
    item.setText(Tokens, MeterTexts::change(-tokens));
    item.setText(Cycles, cycles);
    for (const Column column : {Tokens, Cycles})
        item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

QString cpuSentence(const Saving& saving) {
    if (saving.cycles == 0)
        return SavingsPage::tr("It costs no CPU.");
    return (saving.runsOnce ? SavingsPage::tr("CPU cycles: %1, once at the start.")
                            : SavingsPage::tr("CPU cycles: %1 each time it runs."))
        .arg(MeterTexts::change(saving.cycles));
}

} // namespace

SavingsPage::SavingsPage()
    : m_list(makeList(tr("Savings"), {tr("Saving"), tr("Tokens"), tr("Cycles")}, Tokens)), m_explanation(new QLabel),
      m_preview(new ChangePreview), m_apply(new QPushButton), m_nothing(new QLabel), m_stack(new QStackedLayout(this)) {
    m_list->headerItem()->setToolTip(Cycles, tr("PICO-8 has 279,620 cycles for a frame at 30 fps"));
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(makeDetail());
    splitter->setSizes({1000, 1000});
    m_nothing->setAlignment(Qt::AlignCenter);
    m_nothing->setWordWrap(true);
    common::setLook(m_nothing, "tone", "muted");
    m_stack->addWidget(m_nothing);
    m_stack->addWidget(splitter);
    setFocusProxy(m_list);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &SavingsPage::showCurrent);
    connect(m_list, &QTreeWidget::itemChanged, this, &SavingsPage::followBox);
    connect(m_list, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const Saving* saving = savingOf(*item))
            choose(saving->edits.front().range.begin);
    });
    connect(m_apply, &QPushButton::clicked, this, [this] { emit applyRequested(*report(), m_chosen); });
    new QShortcut(QKeySequence("Ctrl+Return"), splitter, m_apply, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
}

QWidget* SavingsPage::makeDetail() {
    m_explanation->setTextFormat(Qt::PlainText);
    m_explanation->setWordWrap(true);
    m_explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_apply->setObjectName("applySaving");
    m_apply->setToolTip(tr("Make the change that is shown, as one step that Undo takes back (Ctrl+Enter)"));
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(2 * grid, 2 * grid, 2 * grid, grid);
    heading->setSpacing(2 * grid);
    heading->addWidget(m_explanation, 1);
    heading->addWidget(m_apply, 0, Qt::AlignTop);
    auto* detail = new QWidget;
    detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(detail);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_preview, 1);
    return detail;
}

QTreeWidgetItem* SavingsPage::addGroup(int index, QTreeWidgetItem* parent) {
    const SavingGroup& group = report()->groups[index];
    auto* item = new QTreeWidgetItem(parent);
    const QString name = group.kind ? MeterTexts::nameOf(*group.kind) : MeterTexts::nameOf(group.verdict);
    item->setData(Name, GroupRole, index);
    item->setData(Name, KeyRole, parent->data(Name, KeyRole).toString() + name);
    showGroup(*item);
    if (!group.kind) {
        QFont bold = font();
        bold.setBold(true);
        item->setFont(Name, bold);
        item->setFont(Tokens, bold);
        return item;
    }
    for (const Saving* saving : group.savings) {
        auto* row = new QTreeWidgetItem(item, {shownCode(saving->subject).simplified()});
        row->setData(Name, GroupRole, index);
        row->setCheckState(Name, m_leftOut.has(*saving) ? Qt::Unchecked : Qt::Checked);
        row->setToolTip(Name, tr("Clear the box to leave this one out when its group is applied (Space)"));
        const QString cycles = MeterTexts::change(saving->cycles);
        setFigures(*row, saving->tokens, saving->runsOnce ? tr("%1 once").arg(cycles) : cycles);
    }
    return item;
}

lang::Combination SavingsPage::combinationOf(const SavingGroup& group) const {
    const std::vector<const Saving*> taken = m_leftOut.without(group.savings);
    return taken.size() == group.savings.size() ? group.whole : lang::combine(report()->analysis, taken);
}

void SavingsPage::showGroup(QTreeWidgetItem& item) const {
    const SavingGroup& group = report()->groups[item.data(Name, GroupRole).toInt()];
    const QString name = group.kind ? MeterTexts::nameOf(*group.kind) : MeterTexts::nameOf(group.verdict);
    const size_t taken = m_leftOut.without(group.savings).size();
    item.setText(Name, taken == group.savings.size()
                           ? tr("%1 (%2)").arg(name).arg(taken)
                           : tr("%1 (%2 of %3)").arg(name).arg(taken).arg(group.savings.size()));
    setFigures(item, combinationOf(group).tokens, {});
}

void SavingsPage::followBox(QTreeWidgetItem* item) {
    const QSignalBlocker quiet(m_list);
    m_leftOut.set(*savingOf(*item), item->checkState(Name) == Qt::Unchecked);
    for (QTreeWidgetItem* group = item->parent(); group; group = group->parent())
        showGroup(*group);
    showCurrent();
}

const Saving* SavingsPage::savingOf(const QTreeWidgetItem& item) const {
    const SavingGroup& group = report()->groups[item.data(Name, GroupRole).toInt()];
    return item.childCount() > 0 ? nullptr : group.savings[m_list->indexFromItem(&item).row()];
}

void SavingsPage::rebuild() {
    const auto keyOf = [](const QTreeWidgetItem* item) { return item->data(Name, KeyRole).toString(); };
    QHash<QString, bool> wasOpen;
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::HasChildren); *item; ++item)
        wasOpen.insert(keyOf(*item), (*item)->isExpanded());
    // Once a saving is applied, the next one takes its row.
    QTreeWidgetItem* was = m_list->currentItem();
    const int row = was && was->childCount() == 0 ? was->parent()->indexOfChild(was) : -1;
    const QString key = !was ? QString() : keyOf(row < 0 ? was : was->parent());
    const int scroll = m_list->verticalScrollBar()->value();

    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_leftOut.follow(report());
    QTreeWidgetItem* verdict = nullptr;
    QTreeWidgetItem* current = nullptr;
    for (int index = 0; const SavingGroup& group : report()->groups) {
        QTreeWidgetItem* item = addGroup(index++, group.kind ? verdict : m_list->invisibleRootItem());
        verdict = group.kind ? verdict : item;
        item->setExpanded(wasOpen.value(keyOf(item), !group.kind));
        if (keyOf(item) == key)
            current = row < 0 ? item : item->child(std::min(row, item->childCount() - 1));
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scroll);
    m_list->setCurrentItem(current ? current : m_list->topLevelItem(0));
    showCurrent();

    m_nothing->setText(report()->analysis.isWhole()
                           ? tr("No savings found. Ways to say the same in fewer tokens will be listed here.")
                           : tr("Savings will be listed once the errors in the code are mended."));
    m_stack->setCurrentIndex(report()->groups.empty() ? 0 : 1);
}

void SavingsPage::showCurrent() {
    const QTreeWidgetItem* item = m_list->currentItem();
    m_chosen = {};
    if (!item)
        return;
    const SavingGroup& group = report()->groups[item->data(Name, GroupRole).toInt()];
    QStringList sentences;
    if (const Saving* saving = savingOf(*item)) {
        m_chosen = lang::combine(report()->analysis, {&saving, 1});
        sentences << (saving->doubt ? common::translated(*saving->doubt) : MeterTexts::explain(saving->kind))
                  << cpuSentence(*saving);
    } else {
        m_chosen = combinationOf(group);
        sentences << (group.kind ? MeterTexts::explain(*group.kind) : MeterTexts::explain(group.verdict));
        if (const auto left = std::ssize(m_leftOut.without(group.savings)) - m_chosen.count; left > 0)
            sentences << tr("Left for a second round, as they overlap others: %1.").arg(left);
    }
    m_explanation->setText(sentences.join(' '));
    m_apply->setText(m_chosen.count > 1 ? tr("Apply %1").arg(m_chosen.count) : tr("Apply"));
    m_apply->setEnabled(m_chosen.count > 0);
    m_preview->showEdits(report()->analysis, m_chosen.edits);
}

void SavingsPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && report())
        showCurrent();
}

} // namespace meter
