#include "common/action_registry.h"

#include "common/icons.h"

#include <QToolButton>

namespace common {

QAction* ActionRegistry::add(const ActionSpec& spec, const QObject* receiver, const std::function<void()>& run) {
    auto* action = new QAction(m_window);
    QObject::connect(action, &QAction::triggered, receiver, run);
    return adopt(action, spec);
}

QAction* ActionRegistry::adopt(QAction* action, const ActionSpec& spec) {
    action->setObjectName(spec.id);
    action->setText(spec.text);
    action->setShortcuts(spec.keys);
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

} // namespace common
