#pragma once

#include "debug/inspector.h"
#include "panels/debugger/item_view.h"
#include "past/question.h"

namespace debugger {

class DebuggerModel;

/// Watches, locals, upvalues and globals. A value is edited by typing an expression in its place.
class VariableTree : public ItemView {
    Q_OBJECT

public:
    explicit VariableTree(DebuggerModel& model);

    /// Nothing is fetched while it is out of sight.
    void setActive(bool isActive);
    void addWatch(const std::string& expression);
    const std::vector<std::string>& watches() const { return m_watches; }
    void clearWatches();
    /// Null if it is not in the tree.
    QTreeWidgetItem* itemAt(const debug::Path& path) const;
    /// Opens the way to it, and selects it.
    void reveal(const debug::Path& path);
    /// The selected one. Empty if code cannot name it.
    std::optional<past::Expression> currentExpression() const;
    /// For the context menu of such a variable.
    void setVariableActions(const QList<QAction*>& actions) { m_actions = actions; }

signals:
    void plotRequested(const std::string& expression);
    void failed(const QString& reason);

protected:
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void commitData(QWidget* editor) override;

private:
    void refresh();
    /// Changes the items in place, so that the selection and the scroll position stay.
    void fill(QTreeWidgetItem* parent, const std::vector<debug::Variable>& variables);
    QTreeWidgetItem* makeItem(QTreeWidgetItem* parent, const debug::Variable& variable) const;
    void showValue(QTreeWidgetItem& item, const debug::Variable& variable, bool isNew) const;
    void removeWatch(const QTreeWidgetItem* item);
    QString titleOf(const std::string& name) const;

    DebuggerModel& m_model;
    std::vector<std::string> m_watches;
    std::set<debug::Path> m_open;
    /// What reveal() is waiting for.
    debug::Path m_wanted;
    QList<QAction*> m_actions;
    bool m_isActive = false;
    bool m_isFilling = false;
};

} // namespace debugger
