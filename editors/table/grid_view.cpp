#include "table/grid_view.h"

#include "assets/sources/csv.h"
#include "canvas/widgets.h"
#include "common/enter_key.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "document/document.h"
#include "document/links.h"
#include "table/cell_editors.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace table {
using common::grid;

GridView::GridView(GridSource& source, document::Document& document, document::Links& links)
    : m_source(source), m_document(document), m_links(links), m_model(new GridModel(source, document, this)) {
    setAccessibleName(tr("Table"));
    setModel(m_model);
    setItemDelegate(new CellDelegate(this));
    setFrameShape(NoFrame);
    setWordWrap(false);
    findChild<QAbstractButton*>()->setAccessibleName(tr("Select All"));
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setIconSize(QSize(6, 6) * grid);
    verticalHeader()->setDefaultSectionSize(7 * grid);
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    verticalHeader()->setMinimumWidth(8 * grid);
    horizontalHeader()->setResizeContentsPrecision(200);
    horizontalHeader()->setAccessibleName(tr("Columns"));
    verticalHeader()->setAccessibleName(tr("Rows"));

    m_fitSoon.setSingleShot(true);
    connect(&m_fitSoon, &QTimer::timeout, this, &GridView::fitColumns);
    connect(&source, &GridSource::changed, this, [this] { m_fitSoon.start(); });
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this](int column, int, int width) {
        if (!m_isFitting)
            m_draggedWidths[headingOf(column)] = width;
    });
    connect(horizontalHeader(), &QHeaderView::sectionHandleDoubleClicked, this, [this](int column) {
        m_draggedWidths.remove(headingOf(column));
        fitColumns();
    });
    fitColumns();
}

void GridView::resetColumnWidths() {
    m_draggedWidths.clear();
    fitColumns();
}

void GridView::fitColumns() {
    const QScopedValueRollback fitting(m_isFitting, true);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int content = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        const int least = (m_model->typeAt(column) == ColumnType::Text ? 28 : 16) * grid;
        setColumnWidth(column,
                       m_draggedWidths.value(headingOf(column), std::clamp(content + 3 * grid, least, 80 * grid)));
    }
}

QString GridView::headingOf(int column) const {
    return m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
}

void GridView::change(const QString& step, const std::function<void(Cells&)>& edit) {
    Cells cells = m_source.cells();
    edit(cells);
    if (const QString refusal = m_source.write(cells, step); !refusal.isEmpty())
        emit m_model->refused(refusal);
}

bool GridView::event(QEvent* event) {
    const auto* const key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key &&
        (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Cut) || key->matches(QKeySequence::Paste) ||
         key->matches(QKeySequence::SelectAll) || key->key() == Qt::Key_F2 || key->key() == Qt::Key_Delete))
        event->accept();
    return QTableView::event(event);
}

void GridView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Cut)) {
        cut();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        clearCells();
    } else if (!common::isEnter(*event) || !currentIndex().isValid()) {
        QTableView::keyPressEvent(event);
    } else if (!pick(currentIndex())) {
        edit(currentIndex());
    }
}

void GridView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); !index.isValid() || !pick(index))
        QTableView::mouseDoubleClickEvent(event);
}

void GridView::mousePressEvent(QMouseEvent* event) {
    m_firstColumn = -1;
    QTableView::mousePressEvent(event);
}

QModelIndex GridView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex here = currentIndex();
    m_firstColumn = action != MoveNext ? -1 : m_firstColumn < 0 ? here.column() : m_firstColumn;
    // Going round to the top would have the next keys replace the first cell.
    const bool isAtEnd = here.row() == m_model->rowCount() - 1 && here.column() == m_model->columnCount() - 1;
    return action == MoveNext && isAtEnd ? here : QTableView::moveCursor(action, modifiers);
}

void GridView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint == QAbstractItemDelegate::SubmitModelCache) {
        const int column = m_firstColumn < 0 ? currentIndex().column() : m_firstColumn;
        setCurrentIndex(moveCursor(MoveDown, {}).siblingAtColumn(column));
    } else if (hint == QAbstractItemDelegate::EditNextItem || hint == QAbstractItemDelegate::EditPreviousItem) {
        setCurrentIndex(moveCursor(hint == QAbstractItemDelegate::EditNextItem ? MoveNext : MovePrevious, {}));
    }
}

void GridView::cut() {
    copy();
    clearCells();
}

void GridView::copy() {
    const QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty())
        return;
    assets::Csv csv{'\t', {}, false};
    for (int row = selection.front().top(); row <= selection.front().bottom(); ++row) {
        csv.rows.emplace_back();
        for (int column = selection.front().left(); column <= selection.front().right(); ++column) {
            const std::string text = m_model->textAt(m_model->index(row, column));
            csv.rows.back().push_back(csv.cellOf(text, m_source.wholeNumber(text).has_value()));
        }
    }
    QGuiApplication::clipboard()->setText(QString::fromStdString(csv.write()));
}

void GridView::paste() try {
    const QString text = QGuiApplication::clipboard()->text().remove('\r');
    const QItemSelection selection = selectionModel()->selection();
    const QModelIndex corner = selection.isEmpty() ? m_model->index(0, 0) : QModelIndex(selection.front().topLeft());
    const assets::Csv csv = assets::Csv::read(text.toStdString(), '\t', tr("The clipboard").toStdString());
    if (std::ranges::any_of(
            csv.rows, [&](const auto& row) { return corner.column() + std::ssize(row) > m_model->columnCount(); }))
        return emit m_model->refused(tr("That is wider than the columns from here on. Add some first."));
    change(tr("Paste"), [&](Cells& cells) {
        for (size_t row = 0; row < csv.rows.size(); ++row)
            for (size_t column = 0; column < csv.rows[row].size(); ++column)
                cells.at(corner.row() + row, corner.column() + column) = {csv.rows[row][column].text};
    });
} catch (const cart::Error& error) {
    emit m_model->refused(common::translated(error.message()));
}

void GridView::clearCells() {
    change(tr("Clear"), [this](Cells& cells) {
        for (const QModelIndex& index : selectedIndexes()) {
            if (!m_model->textAt(index).empty())
                cells.at(index.row(), index.column()) = {};
        }
    });
}

bool GridView::pick(const QModelIndex& index) {
    const ColumnType type = m_model->typeAt(index.column());
    const std::optional<int> thing = m_model->thingAt(index);
    if (type == ColumnType::Sound && thing)
        emit m_links.playSfx(*thing);
    if (type != ColumnType::Sprite && type != ColumnType::Colour)
        return type == ColumnType::Sound && thing;
    auto* popup = new CellPicker(type, thing, m_document.cart().data, this);
    connect(popup, &CellPicker::chosen, this, [this, cell = QPersistentModelIndex(index)](int number) {
        m_model->setData(cell, QString::number(number), Qt::EditRole);
    });
    canvas::showPopup(popup, visualRect(index).translated(viewport()->mapToGlobal(QPoint())));
    return true;
}

} // namespace table
