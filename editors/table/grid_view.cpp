#include "table/grid_view.h"

#include "assets/sources/csv.h"
#include "canvas/colour_grid.h"
#include "canvas/sheet_picker.h"
#include "canvas/surface.h"
#include "canvas/widgets.h"
#include "cart/model/palette.h"
#include "common/glyph_text.h"
#include "common/picture.h"
#include "common/theme.h"
#include "document/document.h"
#include "document/links.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace table {
namespace {

using common::grid;

bool isEnter(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

/// Shift+Enter or Alt+Enter makes a line break, as in a spreadsheet.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override {
        QLineEdit* field =
            canvas::described(new QLineEdit(parent), GridView::tr("Cell"), GridView::tr("Shift+Enter: a new line"));
        field->setStyleSheet("padding: 0 2px; border-radius: 0");
        return field;
    }

protected:
    bool eventFilter(QObject* editor, QEvent* event) override {
        auto* const field = qobject_cast<QLineEdit*>(editor);
        const auto* const key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (!field || !key || !isEnter(*key))
            return QStyledItemDelegate::eventFilter(editor, event);
        if (key->modifiers() & (Qt::ShiftModifier | Qt::AltModifier)) {
            field->insert(GridModel::lineBreak);
        } else {
            emit commitData(field);
            emit closeEditor(field, SubmitModelCache);
        }
        return true;
    }
};

} // namespace

GridView::GridView(GridSource& source, document::Document& document, document::Links& links)
    : m_source(source), m_document(document), m_links(links), m_model(new GridModel(source, document, this)) {
    setAccessibleName(tr("Table"));
    setModel(m_model);
    setItemDelegate(new CellDelegate(this));
    setFrameShape(NoFrame);
    setWordWrap(false);
    setCornerButtonEnabled(false);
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
    fitColumns();
}

void GridView::fitColumns() {
    resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount(); ++column)
        setColumnWidth(column, std::clamp(columnWidth(column) + 3 * grid,
                                          (m_model->typeAt(column) == ColumnType::Text ? 28 : 16) * grid, 80 * grid));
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
        copy();
        clearCells();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        clearCells();
    } else if (!isEnter(*event) || !currentIndex().isValid()) {
        QTableView::keyPressEvent(event);
    } else if (!pick(currentIndex())) {
        edit(currentIndex());
    }
}

void GridView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); !index.isValid() || !pick(index))
        QTableView::mouseDoubleClickEvent(event);
}

void GridView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache)
        setCurrentIndex(moveCursor(MoveDown, {}));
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
    QFrame* popup = canvas::newPopup(this);
    auto* layout = new QVBoxLayout(popup);
    const auto choose = [this, popup, cell = QPersistentModelIndex(index)](int number) {
        m_model->setData(cell, QString::number(number), Qt::EditRole);
        popup->close();
    };
    if (type == ColumnType::Sprite) {
        cart::Picture sheet;
        std::ranges::copy(cart::sheetBitmap(m_document.cart().data).values, sheet.begin());
        auto* sprites = new canvas::SheetPicker({tr("Sprites"), [image = common::toImage(sheet)] { return image; },
                                                 [](int sprite) { return QString::number(sprite); }});
        sprites->setFixedSize(QSize(3, 3) * cart::layout::side + QSize(grid, grid));
        sprites->setBlock({canvas::placeOf(thing.value_or(0)), QSize(1, 1)});
        connect(sprites, &canvas::SheetPicker::picked, popup,
                [choose](const QRect& block) { choose(canvas::spriteAt(block.topLeft())); });
        layout->addWidget(sprites);
    } else {
        auto* colours = new canvas::ColourGrid(tr("Colours"), 8, QSize(7, 7) * grid);
        colours->setCells(canvas::ColourGrid::consoleColours(32));
        colours->setCurrent(thing ? cart::colourIndex(*thing) : -1);
        connect(colours, &canvas::ColourGrid::picked, popup,
                [choose](int colour) { choose(cart::colourNumber(colour)); });
        layout->addWidget(colours);
    }
    canvas::showPopup(popup, visualRect(index).translated(viewport()->mapToGlobal(QPoint())));
    return true;
}

} // namespace table
