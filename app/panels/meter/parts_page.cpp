#include "panels/meter/parts_page.h"

#include "common/theme.h"
#include "panels/meter/meter_texts.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace meter {
namespace {

constexpr int offsetRole = Qt::UserRole;
constexpr int shareColumn = 4;

class PartItem : public QTreeWidgetItem {
public:
    /// Names sort in the order of the code, and shares as the tokens do.
    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        const auto key = [column](const QTreeWidgetItem& item) {
            return item.data(column == shareColumn ? 1 : column, column == 0 ? offsetRole : Qt::DisplayRole).toInt();
        };
        return key(*this) < key(other);
    }
};

QString pathOf(const QTreeWidgetItem* item) {
    return item ? pathOf(item->parent()) + '\n' + item->text(0) : QString();
}

} // namespace

QTreeWidget* makeList(const QString& name, const QStringList& headings, int firstFigure) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->setUniformRowHeights(true);
    list->setIndentation(4 * common::grid);
    list->setHeaderLabels(headings);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QHeaderView* header = list->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = firstFigure; column < headings.size(); ++column) {
        list->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        header->resizeSection(column, list->fontMetrics().horizontalAdvance(headings[column]) + 7 * common::grid);
    }
    return list;
}

PartsPage::PartsPage()
    : m_list(
          makeList(tr("Sizes of the parts of the code"),
                   {tr("Tab, file, function or table"), MeterTexts::nameOf(Measure::Tokens),
                    MeterTexts::nameOf(Measure::Characters), MeterTexts::nameOf(Measure::Bytes), tr("Of all tokens")},
                   1)) {
    m_list->sortByColumn(1, Qt::DescendingOrder);
    m_list->setSortingEnabled(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    setFocusProxy(m_list);
    connect(m_list, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { choose(item->data(0, offsetRole).toUInt()); });
    m_list->setExpandsOnDoubleClick(false);
    m_list->setToolTip(tr("Double-click a row to show it in the code (Enter)"));
}

void PartsPage::rebuild() {
    QHash<QString, bool> wasOpen;
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::HasChildren); *item; ++item)
        wasOpen.insert(pathOf(*item), (*item)->isExpanded());
    const QString current = pathOf(m_list->currentItem());
    const int scroll = m_list->verticalScrollBar()->value();
    m_list->setSortingEnabled(false);
    m_list->clear();

    const auto& parts = report()->budget.parts();
    std::vector<QTreeWidgetItem*> items{m_list->invisibleRootItem()};
    for (const lang::Budget::Part& part : std::span(parts).subspan(1)) {
        auto* item = items.emplace_back(new PartItem);
        item->setText(0, MeterTexts::nameOf(part));
        item->setData(0, offsetRole, part.offset);
        for (int column = 1; const Measure measure : allMeasures)
            item->setData(column++, Qt::DisplayRole, amountOf(part.size, measure));
        item->setText(shareColumn,
                      tr("%1%").arg(100.0 * part.size.tokens / std::max(1, parts[0].size.tokens), 0, 'f', 1));
        for (int column = 1; column <= shareColumn; ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        items[part.parent]->addChild(item);
    }
    m_list->setSortingEnabled(true);
    for (QTreeWidgetItem* item : std::span(items).subspan(1)) {
        const QString path = pathOf(item);
        if (item->childCount() > 0)
            item->setExpanded(wasOpen.value(path, !item->parent()));
        if (path == current)
            m_list->setCurrentItem(item);
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scroll);
}

} // namespace meter
