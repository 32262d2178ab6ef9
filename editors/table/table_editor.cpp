#include "table/table_editor.h"

#include "canvas/widgets.h"
#include "common/icons.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>

namespace table {

TableEditor::TableEditor(GridSource& source, document::Document& document, document::Links& links)
    : m_source(source), m_view(new GridView(source, document, links)), m_tools(new QHBoxLayout),
      m_type(canvas::choice(tr("The column's type"), {})), m_refusal(new QLabel(this)) {
    using common::grid;
    for (int type = 0; type <= static_cast<int>(ColumnType::Sound); ++type)
        m_type->addItem(GridModel::nameOf(static_cast<ColumnType>(type)));
    addRowCommands();
    m_commands << nullptr;
    addColumnCommands();
    QList<QAction*> pictured = m_commands;
    pictured.removeIf([](const QAction* action) { return action && action->icon().isNull(); });
    m_tools->setContentsMargins(grid, 0, grid, grid);
    m_tools->setSpacing(grid / 2);
    canvas::addButtons(m_tools, pictured);
    m_tools->addWidget(m_type);
    m_tools->addStretch();
    m_refusal->setObjectName("refusal");
    m_refusal->setWordWrap(true);
    m_refusal->setTextFormat(Qt::PlainText);
    m_refusal->setMargin(grid);
    m_refusal->hide();
    common::setLook(m_refusal, "tone", "warning");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_tools);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_refusal);
    setFocusProxy(m_view);

    const auto showType = [this] { m_type->setCurrentIndex(static_cast<int>(m_view->gridModel().typeAt(column()))); };
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, showType);
    connect(&source, &GridSource::changed, this, showType);
    connect(&source, &GridSource::changed, m_refusal, &QWidget::hide);
    connect(&m_view->gridModel(), &GridModel::refused, this, [this, showType](const QString& reason) {
        m_refusal->setText(reason);
        m_refusal->show();
        showType();
    });
    connect(m_type, &QComboBox::activated, this, [this](int type) { setType(static_cast<ColumnType>(type)); });
    for (QAbstractItemView* part :
         QList<QAbstractItemView*>{m_view, m_view->horizontalHeader(), m_view->verticalHeader()}) {
        part->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(part, &QWidget::customContextMenuRequested, this, [this, part](QPoint at) {
            if (part == m_view->horizontalHeader())
                m_view->selectColumn(m_view->columnAt(at.x()));
            else if (part != m_view && !m_view->selectionModel()->rowIntersectsSelection(m_view->rowAt(at.y())))
                m_view->selectRow(m_view->rowAt(at.y()));
            showMenu(part->viewport()->mapToGlobal(at));
        });
    }
    showType();
}

QAction* TableEditor::addCommand(const QString& id, const QString& text, const QString& icon,
                                 const std::function<void()>& run) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : common::icon(icon), text, this);
    action->setObjectName(id);
    connect(action, &QAction::triggered, this, run);
    m_commands << action;
    return action;
}

std::pair<int, int> TableEditor::selectedRows() const {
    const QItemSelection selection = m_view->selectionModel()->selection();
    const auto last = static_cast<int>(m_source.cells().rows.size()) - 1;
    return selection.isEmpty() ? std::pair(last + 1, last)
                               : std::pair(selection.front().top(), std::min(selection.front().bottom(), last));
}

void TableEditor::addRowCommands() {
    const auto select = [this](int first, int last) {
        const GridModel& cells = m_view->gridModel();
        const int at = column();
        m_view->setCurrentIndex(cells.index(first, at));
        m_view->selectionModel()->select({cells.index(first, at), cells.index(last, at)},
                                         QItemSelectionModel::ClearAndSelect);
    };
    addCommand("addRow", tr("Insert a Row Below"), "asset-row", [this, select] {
        const int at = selectedRows().second + 1;
        m_view->change(tr("Insert Row"), [at](Cells& cells) { cells.rows.emplace(cells.rows.begin() + at); });
        select(at, at);
    });
    addCommand("copyRows", tr("Duplicate the Rows"), "art-duplicate", [this] {
        m_view->change(tr("Duplicate Rows"), [this](Cells& cells) {
            const auto [first, last] = selectedRows();
            const std::vector<Cells::Row> copies(cells.rows.begin() + first, cells.rows.begin() + last + 1);
            cells.rows.insert(cells.rows.begin() + last + 1, copies.begin(), copies.end());
        });
    });
    for (const bool isUp : {true, false}) {
        addCommand(isUp ? "up" : "down", isUp ? tr("Move the Rows Up") : tr("Move the Rows Down"), isUp ? "up" : "down",
                   [this, select, isUp] {
                       const auto [first, last] = selectedRows();
                       if (first > last || (isUp ? first == 0 : last + 1 == std::ssize(m_source.cells().rows)))
                           return;
                       m_view->change(tr("Move Rows"), [=, first = first, last = last](Cells& cells) {
                           const auto row = [&](int index) { return cells.rows.begin() + index; };
                           isUp ? std::rotate(row(first - 1), row(first), row(last + 1))
                                : std::rotate(row(first), row(last + 1), row(last + 2));
                       });
                       select(first + (isUp ? -1 : 1), last + (isUp ? -1 : 1));
                   });
    }
    addCommand("deleteRows", tr("Delete the Rows"), "clear", [this] {
        m_view->change(tr("Delete Rows"), [this](Cells& cells) {
            const auto [first, last] = selectedRows();
            cells.rows.erase(cells.rows.begin() + first, cells.rows.begin() + last + 1);
        });
    });
}

QString TableEditor::askHeading(const QString& title, const std::string& heading) {
    return m_source.hasNamedColumns() ? canvas::askName(this, title, QString::fromStdString(heading)) : "-";
}

void TableEditor::addColumnCommands() {
    addCommand("addColumn", tr("Insert a Column to the Right…"), "asset-column", [this] {
        const size_t at = m_view->currentIndex().isValid() ? column() + 1 : m_source.cells().columns.size();
        const QString name = askHeading(tr("New Column"), {});
        if (name.isEmpty())
            return;
        m_view->change(tr("Insert Column"), [&](Cells& cells) {
            cells.columns.insert(cells.columns.begin() + static_cast<ptrdiff_t>(at), {{name.toStdString()}});
            for (Cells::Row& row : cells.rows) {
                if (row.size() >= at)
                    row.emplace(row.begin() + static_cast<ptrdiff_t>(at));
            }
        });
        m_view->setCurrentIndex(
            m_view->gridModel().index(std::max(m_view->currentIndex().row(), 0), static_cast<int>(at)));
    });
    if (m_source.hasNamedColumns()) {
        QAction* rename = addCommand("renameColumn", tr("Rename the Column…"), {}, [this] {
            const int at = column();
            if (const QString name = askHeading(tr("Rename the Column"), m_source.cells().columns[at].heading.text);
                !name.isEmpty())
                m_view->change(tr("Rename Column"),
                               [&](Cells& cells) { cells.columns.at(at).heading = {name.toStdString()}; });
        });
        connect(m_view->horizontalHeader(), &QHeaderView::sectionDoubleClicked, rename,
                [rename] { rename->trigger(); });
    }
    addCommand("deleteColumn", tr("Delete the Column"), {}, [this] {
        if (m_source.cells().columns.size() < 2)
            return emit m_view->gridModel().refused(tr("A table keeps at least one column."));
        m_view->change(tr("Delete Column"), [at = column()](Cells& cells) {
            cells.columns.erase(cells.columns.begin() + at);
            for (Cells::Row& row : cells.rows) {
                if (std::ssize(row) > at)
                    row.erase(row.begin() + at);
            }
        });
    });
}

void TableEditor::setType(ColumnType type) {
    m_view->change(tr("Change Column"), [&](Cells& cells) { cells.columns[column()].type = type; });
}

void TableEditor::showMenu(QPoint global) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : std::as_const(m_commands))
        action ? menu->addAction(action) : void(menu->addSeparator());
    QMenu* types = menu->addMenu(tr("The Column Holds"));
    for (int type = 0; type < m_type->count(); ++type) {
        QAction* action =
            types->addAction(m_type->itemText(type), this, [this, type] { setType(static_cast<ColumnType>(type)); });
        action->setCheckable(true);
        action->setChecked(type == m_type->currentIndex());
    }
    menu->popup(global);
}

} // namespace table
