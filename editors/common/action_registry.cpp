#include "common/action_registry.h"

#include "common/icons.h"
#include "platform/qt/window_system.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QToolButton>

namespace common {
namespace {

/// Qt counts a menu as part of the scope of each action in it, and a popup as part of the widget that had the keyboard.
class PopupKeys : public QObject {
public:
    explicit PopupKeys(QObject* parent) : QObject(parent) { QCoreApplication::instance()->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride ||
            (!QApplication::activePopupWidget() && !qobject_cast<QMenuBar*>(QApplication::focusWidget())))
            return false;
        // Alt and a letter lead from one menu of the bar to another.
        const auto* key = static_cast<QKeyEvent*>(event);
        event->setAccepted(key->modifiers() != Qt::AltModifier || key->key() < Qt::Key_A || key->key() > Qt::Key_Z);
        // The list of a combo box takes Enter from this very event, which comes by way of its window.
        return event->isAccepted() && watched->isWidgetType() && !qobject_cast<QAbstractItemView*>(watched);
    }
};

} // namespace

ActionRegistry::ActionRegistry(QWidget* window) : m_window(window) {
    new PopupKeys(window);
}

QAction* ActionRegistry::add(const ActionSpec& spec, const QObject* receiver, const std::function<void()>& run) {
    auto* action = new QAction(m_window);
    QObject::connect(action, &QAction::triggered, receiver, run);
    return adopt(action, spec);
}

QAction* ActionRegistry::adopt(QAction* action, const ActionSpec& spec) {
    action->setObjectName(spec.id);
    action->setText(spec.text);
    QList<QKeySequence> keys;
    for (const QKeySequence& key : spec.keys)
        keys << platform::usableKeys(key);
    action->setShortcuts(keys);
    // On macOS, Qt would otherwise guess from their words which commands belong in the application's menu.
    action->setMenuRole(QAction::NoRole);
    if (!spec.icon.isEmpty())
        action->setIcon(icon(spec.icon));
    if (!spec.keys.isEmpty())
        action->setToolTip(QStringLiteral("%1  (%2)").arg(action->iconText(), keyText(action)));
    // A floating panel is a window of its own, and the keys must work there too.
    action->setShortcutContext(spec.scope ? Qt::WidgetWithChildrenShortcut : Qt::ApplicationShortcut);
    (spec.scope ? spec.scope : m_window)->addAction(action);
    m_actions.append(action);
    return action;
}

QAction* ActionRegistry::action(const QString& id) const {
    for (QAction* action : m_actions) {
        if (action->objectName() == id)
            return action;
    }
    qFatal("There is no action named %s", qPrintable(id));
}

void ActionRegistry::fill(QWidget* container, std::initializer_list<const char*> ids) const {
    for (const QString id : ids) {
        QAction* entry = id.isEmpty() ? new QAction(container) : action(id);
        entry->setSeparator(id.isEmpty());
        container->addAction(entry);
    }
}

QString keyText(const QAction* action) {
    return action->shortcut().toString(QKeySequence::NativeText);
}

QWidget* toolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QToolButton* labelledButton(QAction* action) {
    auto* button = static_cast<QToolButton*>(toolButton(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace common
