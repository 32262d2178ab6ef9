#include "studio/window/edit_menu.h"

#include "code/view/code_view.h"
#include "common/action_registry.h"

#include <QApplication>
#include <QMenu>

namespace studio {
namespace {

/// A text field has a slot of that name, and an editor an action that ends in it.
bool runForFocus(const QByteArray& name) {
    QWidget* const focused = QApplication::focusWidget();
    if (focused && !qobject_cast<code::CodeView*>(focused) && focused->metaObject()->indexOfSlot("copy()") >= 0)
        return QMetaObject::invokeMethod(focused, name);
    for (const QWidget* part = focused; part; part = part->parentWidget()) {
        for (QAction* action : part->actions()) {
            if (action->objectName().endsWith('.' + QString(name))) {
                action->trigger();
                return true;
            }
        }
    }
    return false;
}

} // namespace

void addClipboardEntries(const Parts& parts) {
    QMenu* menu = parts.menus.menu(Menus::Edit);
    const QAction* undo = parts.actions.action("edit.undo");
    menu->addSeparator();
    for (const auto& [name, text] : {std::pair("cut", Menus::tr("Cu&t")),
                                     {"copy", Menus::tr("C&opy")},
                                     {"paste", Menus::tr("&Paste")},
                                     {"selectAll", Menus::tr("Select &All")}}) {
        QAction* entry = menu->addAction(text);
        // The keys stay with the editors' own actions.
        const QAction* model = parts.actions.action(QStringLiteral("code.") + name);
        QObject::connect(menu, &QMenu::aboutToShow, entry,
                         [entry, label = text, model] { entry->setText(label + '\t' + common::keyText(model)); });
        QObject::connect(undo, &QAction::visibleChanged, entry,
                         [entry, undo] { entry->setVisible(undo->isVisible()); });
        // Queued, since the menu bar first has to give the keyboard back.
        const auto run = [command = name, &workspace = parts.workspace] {
            if (!runForFocus(command)) {
                workspace.focusEditor();
                runForFocus(command);
            }
        };
        QObject::connect(entry, &QAction::triggered, &parts.workspace, run, Qt::QueuedConnection);
    }
}

} // namespace studio
