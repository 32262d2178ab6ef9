#include "panels/profiler/cost_table.h"

#include "common/enter_key.h"
#include "common/glyph_font.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "panels/profiler/profiler_texts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace profiler {
namespace {

using common::grid;
using common::Theme;
using Kind = CostTable::Column::Kind;

/// From 0 to 1.
constexpr int barRole = Qt::UserRole;

/// A place is told by its end, where the line is.
class PlaceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRect bar = option.rect.adjusted(grid, 2, 0, -2);
        bar.setLeft(bar.right() + 1 - qRound(bar.width() * index.data(barRole).toDouble()));
        QColor colour = Theme::current().warning;
        colour.setAlphaF(0.25f);
        painter->fillRect(bar, colour);
    }
};

} // namespace

class CostTable::Model : public QAbstractTableModel {
public:
    Model(QObject* parent, std::vector<Column> columns) : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

    const std::vector<Row>& rows() const { return m_rows; }

    /// The view's indexes follow their rows, so nothing is reset.
    void setRows(std::vector<Row> rows) {
        if (m_sortColumn >= 0) {
            std::ranges::stable_sort(rows, [this](const Row& a, const Row& b) {
                const auto key = [this](const Row& row) {
                    return std::tie(row.cells[m_sortColumn].value, row.cells[m_sortColumn].text);
                };
                return m_order == Qt::AscendingOrder ? key(a) < key(b) : key(b) < key(a);
            });
        }
        emit layoutAboutToBeChanged();
        for (const QModelIndex& old : persistentIndexList()) {
            const auto same = std::ranges::find(rows, m_rows[old.row()].key, &Row::key);
            changePersistentIndex(old, same == rows.end()
                                           ? QModelIndex()
                                           : createIndex(static_cast<int>(same - rows.begin()), old.column()));
        }
        m_rows = std::move(rows);
        m_largest.assign(m_columns.size(), 0);
        for (const Row& row : m_rows) {
            for (size_t column = 0; column < m_columns.size(); ++column)
                m_largest[column] = std::max(m_largest[column], row.cells[column].value);
        }
        emit layoutChanged();
    }

    void sort(int column, Qt::SortOrder order) override {
        m_sortColumn = column;
        m_order = order;
        setRows(m_rows);
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(m_columns.size()); }

    QVariant headerData(int section, Qt::Orientation, int role) const override {
        switch (role) {
        case Qt::DisplayRole: return m_columns[section].title;
        case Qt::ToolTipRole: return m_columns[section].toolTip;
        case Qt::TextAlignmentRole: return alignment(section);
        case Qt::InitialSortOrderRole: return isText(section) ? Qt::AscendingOrder : Qt::DescendingOrder;
        default: return {};
        }
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const int column = index.column();
        const Cell& cell = m_rows[index.row()].cells[column];
        switch (role) {
        case Qt::DisplayRole: return cell.text;
        case Qt::ToolTipRole: return isText(column) && !cell.text.isEmpty() ? common::plainTip(cell.text) : QVariant();
        case Qt::TextAlignmentRole: return alignment(column);
        case Qt::FontRole: return m_columns[column].kind == Kind::Code ? m_codeFont : QVariant();
        case barRole: return m_largest[column] > 0 ? cell.value / m_largest[column] : 0.0;
        case Qt::ForegroundRole: {
            const Theme theme = Theme::current();
            return std::array{theme.text, theme.muted, theme.accent, theme.success,
                              theme.error}[static_cast<size_t>(cell.tone)];
        }
        default: return {};
        }
    }

private:
    bool isText(int column) const {
        return m_columns[column].kind == Kind::Code || m_columns[column].kind == Kind::Text;
    }
    int alignment(int column) const {
        return ((isText(column) ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    }

    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
    std::vector<double> m_largest;
    int m_sortColumn = -1;
    Qt::SortOrder m_order = Qt::DescendingOrder;
    QFont m_codeFont = common::codeFont(common::codePixelSize - 1);
};

CostTable::CostTable(const QString& name, const std::vector<Column>& columns, int sortColumn)
    : m_model(new Model(this, columns)) {
    setAccessibleName(name);
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSortIndicator(sortColumn, Qt::DescendingOrder);
    setSortingEnabled(true);
    for (int at = 0; at < std::ssize(columns); ++at) {
        const Column& column = columns[at];
        if (column.kind == Kind::Share)
            setItemDelegateForColumn(at, new BarDelegate(this));
        if (column.kind == Kind::Text)
            setItemDelegateForColumn(at, new PlaceDelegate(this));
        if (column.kind == Kind::Code)
            header()->setSectionResizeMode(at, QHeaderView::Stretch);
        const int least = (column.kind == Kind::Text ? 44 : 16) * grid;
        setColumnWidth(at, std::max(least, fontMetrics().horizontalAdvance(column.title) + 7 * grid));
    }
    connect(this, &QTreeView::clicked, this, &CostTable::choose);
}

void CostTable::setRows(std::vector<Row> rows) {
    m_model->setRows(std::move(rows));
}

void CostTable::setPlaceholder(const QString& text) {
    m_placeholder = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void CostTable::choose(const QModelIndex& index) {
    if (index.isValid())
        emit placeChosen(m_model->rows()[index.row()].place);
}

void CostTable::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    QTreeView::keyPressEvent(event);
    if (currentIndex() != before || common::isEnter(*event))
        choose(currentIndex());
}

void CostTable::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (!m_model->rows().empty())
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect().adjusted(4 * grid, 0, -4 * grid, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_placeholder);
}

} // namespace profiler
