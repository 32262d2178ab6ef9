#include "panels/debugger/variable_tree.h"

#include "common/enter_key.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "panels/debugger/debugger_model.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>

namespace debugger {
namespace {

using common::toShown;
using debug::Variable;
using Kind = Variable::Kind;
namespace group = debug::group;

struct Item : QTreeWidgetItem {
    debug::Path path;
    std::string expression;
    Kind kind = Kind::Group;
};

const Item& itemOf(const QTreeWidgetItem* item) {
    return *static_cast<const Item*>(item);
}

bool isWatch(const Item& item) {
    return item.path.size() == 2 && item.path[0] == group::watches;
}

} // namespace

VariableTree::VariableTree(DebuggerModel& model)
    : ItemView({tr("Variable"), tr("Value")}, tr("The game's variables appear here while it runs."), 1), m_model(model),
      m_open{{group::watches}, {group::locals}, {group::upvalues}, {group::topLevel}, {group::globals}} {
    setRootIsDecorated(true);
    setIndentation(4 * common::grid);
    setColumnWidth(0, 40 * common::grid);
    connect(&model, &DebuggerModel::moved, this, &VariableTree::refresh);
    connect(this, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem* item) {
        if (m_open.insert(itemOf(item).path).second)
            refresh();
    });
    connect(this, &QTreeWidget::itemCollapsed, this, [this](const QTreeWidgetItem* item) {
        if (!m_isFilling)
            m_open.erase(itemOf(item).path);
    });
}

void VariableTree::setActive(bool isActive) {
    m_isActive = isActive;
    refresh();
}

void VariableTree::addWatch(const std::string& expression) {
    if (!expression.empty() && std::ranges::count(m_watches, expression) == 0)
        m_watches.push_back(expression);
    m_open.insert({group::watches});
    refresh();
    scrollToTop();
}

void VariableTree::clearWatches() {
    m_watches.clear();
    refresh();
}

void VariableTree::removeWatch(const QTreeWidgetItem* item) {
    std::erase(m_watches, itemOf(item).path[1]);
    refresh();
}

QTreeWidgetItem* VariableTree::itemAt(const debug::Path& path) const {
    QTreeWidgetItemIterator item(const_cast<VariableTree*>(this));
    while (*item && itemOf(*item).path != path)
        ++item;
    return *item;
}

void VariableTree::reveal(const debug::Path& path) {
    for (auto end = path.begin(); end != path.end();)
        m_open.emplace(path.begin(), ++end);
    m_wanted = path;
    refresh();
}

std::optional<past::Expression> VariableTree::currentExpression() const {
    if (!currentItem() || itemOf(currentItem()).expression.empty())
        return std::nullopt;
    const Item& item = itemOf(currentItem());
    // A local of the chosen call may have the same name.
    const bool isOutsideCalls = item.path[0] == group::globals || item.path[0] == group::topLevel;
    return past::Expression{item.expression, isOutsideCalls ? SIZE_MAX : m_model.level()};
}

void VariableTree::refresh() {
    if (m_model.player().state() == player::State::Idle) {
        std::vector<Variable> groups;
        for (const std::string& watch : m_watches) {
            groups.resize(1, {group::watches, Kind::Group, "", "", true});
            groups[0].children.push_back({watch, Kind::Nil, "", watch});
        }
        return fill(invisibleRootItem(), groups);
    }
    if (!m_isActive)
        return;
    const debug::VariableQuery query{m_model.level(), m_watches, m_open, m_model.inHex()};
    m_model.player().ask(player::request::ReadVariables{query}, this, [this](const std::vector<Variable>& groups) {
        if (state() != EditingState)
            fill(invisibleRootItem(), groups);
        if (QTreeWidgetItem* const wanted = m_wanted.empty() ? nullptr : itemAt(m_wanted)) {
            m_wanted.clear();
            setCurrentItem(wanted);
            scrollToItem(wanted, PositionAtTop);
        }
    });
}

QString VariableTree::titleOf(const std::string& name) const {
    const std::map<std::string, QString> titles{{group::watches, tr("Watches")},
                                                {group::locals, tr("Locals")},
                                                {group::upvalues, tr("Upvalues")},
                                                {group::topLevel, tr("Top-level locals")},
                                                {group::globals, tr("Globals")}};
    return titles.at(name);
}

QTreeWidgetItem* VariableTree::makeItem(QTreeWidgetItem* parent, const Variable& variable) const {
    const QFont codeFont = common::codeFont(common::codePixelSize - 1);
    const bool isGroup = variable.kind == Kind::Group;
    auto* item = new Item;
    item->path = isGroup ? debug::Path() : itemOf(parent).path;
    item->path.push_back(variable.name);
    item->setText(0, isGroup ? titleOf(variable.name) : toShown(variable.name));
    item->setFont(0, isGroup ? font() : codeFont);
    item->setFont(1, codeFont);
    item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, !isGroup && variable.kind != Kind::Omitted));
    return item;
}

void VariableTree::showValue(QTreeWidgetItem& item, const Variable& variable, bool isNew) const {
    const auto theme = common::Theme::current();
    const QString value = toShown(variable.value);
    const QString text = variable.kind == Kind::Omitted ? tr("%1 more; watch them by name").arg(value) : value;
    const bool isFaint =
        variable.kind == Kind::Nil || variable.kind == Kind::Function || variable.kind == Kind::Omitted;
    const QColor colour = variable.kind == Kind::Error ? theme.error : isFaint ? theme.muted : theme.text;
    // What has just changed stands out, until the game moves again.
    item.setForeground(1, !isNew && item.text(1) != text && variable.kind != Kind::Error ? theme.warning : colour);
    item.setForeground(0, variable.kind == Kind::Group ? theme.muted : theme.text);
    item.setText(1, text);
    item.setToolTip(1, text.size() > 24 ? common::plainTip(text.left(200)) : QString());
}

void VariableTree::fill(QTreeWidgetItem* parent, const std::vector<Variable>& variables) {
    const QScopedValueRollback filling(m_isFilling, true);
    std::set<std::string_view> names;
    for (const Variable& variable : variables)
        names.insert(variable.name);
    for (int row = 0; row < std::ssize(variables); ++row) {
        const Variable& variable = variables[row];
        while (parent->child(row) && !names.contains(itemOf(parent->child(row)).path.back()))
            delete parent->child(row);
        names.erase(variable.name);
        const bool isNew = !parent->child(row) || itemOf(parent->child(row)).path.back() != variable.name;
        if (isNew)
            parent->insertChild(row, makeItem(parent, variable));
        auto* item = static_cast<Item*>(parent->child(row));
        showValue(*item, variable, isNew);
        item->expression = variable.expression;
        item->kind = variable.kind;
        item->setChildIndicatorPolicy(variable.canOpen ? QTreeWidgetItem::ShowIndicator
                                                       : QTreeWidgetItem::DontShowIndicatorWhenChildless);
        if (item->childCount() > 0 || !variable.children.empty())
            fill(item, variable.children);
        item->setExpanded(variable.canOpen && m_open.contains(item->path));
    }
    while (parent->childCount() > std::ssize(variables))
        delete parent->child(parent->childCount() - 1);
}

void VariableTree::commitData(QWidget* editor) {
    const auto* field = qobject_cast<QLineEdit*>(editor);
    if (!field || !currentItem() || field->text() == currentItem()->text(1))
        return;
    const player::request::Assign assign{itemOf(currentItem()).path, common::fromShown(field->text()), m_model.level()};
    m_model.change(assign, this, [this](const debug::Answer& answer) {
        if (answer.error)
            emit failed(tr("The value stays as it was: %1").arg(common::shownMessage(*answer.error)));
    });
}

void VariableTree::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        refresh();
    ItemView::changeEvent(event);
}

void VariableTree::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = common::isEnter(*event);
    if (currentItem() && event->key() == Qt::Key_Delete && isWatch(itemOf(currentItem())))
        removeWatch(currentItem());
    else if (currentItem() && isEnter && state() != EditingState)
        editItem(currentItem(), 1);
    else
        ItemView::keyPressEvent(event);
}

void VariableTree::contextMenuEvent(QContextMenuEvent* event) {
    if (!currentItem() || itemOf(currentItem()).kind == Kind::Group)
        return;
    // The item may be gone by the time the user has chosen.
    const Item& item = itemOf(currentItem());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto withItem = [this, path = item.path](const std::function<void(QTreeWidgetItem*)>& act) {
        return [this, path, act] {
            if (QTreeWidgetItem* found = itemAt(path))
                act(found);
        };
    };
    if (!item.expression.empty() && m_model.player().state() != player::State::Idle) {
        menu->addActions(m_actions);
        menu->addSeparator();
    }
    menu->addAction(tr("&Edit Value"), this, withItem([this](QTreeWidgetItem* found) { editItem(found, 1); }));
    menu->addAction(tr("&Copy Value"), this, [text = item.text(1)] {
        QApplication::clipboard()->setText(QString::fromStdString(common::fromShown(text)));
    });
    if (isWatch(item))
        menu->addAction(tr("&Remove Watch"), this, withItem([this](QTreeWidgetItem* found) { removeWatch(found); }));
    else if (!item.expression.empty())
        menu->addAction(tr("&Watch"), this, [this, expression = item.expression] { addWatch(expression); });
    if (!item.expression.empty() && item.kind != Kind::Table && item.kind != Kind::Function)
        menu->addAction(tr("&Plot over Time"), this,
                        [this, expression = item.expression] { emit plotRequested(expression); });
    menu->popup(event->globalPos());
}

} // namespace debugger
