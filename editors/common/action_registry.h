#pragma once

#include "common/condition.h"

#include <QAction>
#include <QKeySequence>
#include <QList>
#include <QString>

#include <functional>
#include <initializer_list>

class QWidget;

class QToolButton;

namespace common {

struct ActionSpec {
    /// Such as "file.save". Never changes, since settings may name it. Those that start with "window." or "example."
    /// are there even while no cart is open.
    QString id;
    QString text;
    QList<QKeySequence> keys{};
    QString icon{};
    /// The keys work only while the keyboard is in this widget; by default, everywhere.
    QWidget* scope = nullptr;
};

/// Every command of the studio. Each feature registers its own; menus and tool bars pick them by id.
class ActionRegistry {
public:
    /// `window` owns the actions. Their keys do nothing while a menu or another popup has the keyboard.
    explicit ActionRegistry(QWidget* window);

    /// `run` is called for as long as `receiver` lives.
    QAction* add(const ActionSpec& spec, const QObject* receiver, const std::function<void()>& run);
    /// The same, for an action that is enabled just while `condition` holds.
    QAction* add(const ActionSpec& spec, const Condition& condition, const QObject* receiver,
                 const std::function<void()>& run) {
        return condition.govern(add(spec, receiver, run));
    }
    /// Registers an action that Qt made, such as the one that shows a dock.
    QAction* adopt(QAction* action, const ActionSpec& spec);

    /// The id must be registered.
    QAction* action(const QString& id) const;
    const QList<QAction*>& actions() const { return m_actions; }

    /// Appends actions to a menu or tool bar. An empty id makes a separator.
    void fill(QWidget* container, std::initializer_list<const char*> ids) const;

private:
    QWidget* m_window;
    QList<QAction*> m_actions;
};

/// The action's first shortcut, as the user reads it.
QString keyText(const QAction* action);

/// A borderless button that triggers `action`.
QWidget* toolButton(QAction* action);
/// The same, with its text beside the icon.
QToolButton* labelledButton(QAction* action);

} // namespace common
