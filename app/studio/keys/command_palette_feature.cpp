#include "studio/keys/command_palette_feature.h"

#include "code/popups/quick_pick.h"
#include "common/action_registry.h"
#include "player/game_panel.h"
#include "studio/keys/keys_dialog.h"

#include <QDockWidget>

namespace studio {
namespace {

/// Brings the editor or panel that an action works in into view, and gives it the keyboard.
void revealScope(Workspace& workspace, const QAction* action) {
    QWidget* scope = scopeOf(action);
    if (!scope || scope->isVisible())
        return;
    for (QWidget* part = scope; part; part = part->parentWidget()) {
        if (part->parentWidget() == workspace.centralWidget())
            workspace.showEditor(part);
        else if (qobject_cast<QDockWidget*>(part->parentWidget()))
            Workspace::reveal(part);
    }
    scope->setFocus();
}

/// `actions` has the one that was used last at its front.
void showPalette(Workspace& workspace, const std::shared_ptr<QList<QAction*>>& actions) {
    QList<code::Item> items;
    for (int index = -1; const QAction* action : std::as_const(*actions)) {
        ++index;
        if (!action->isVisible() || action->objectName() == "window.palette")
            continue;
        const QString state = action->isChecked() ? KeyMap::tr("%1 · on").arg(categoryOf(action)) : categoryOf(action);
        items.append({.text = action->iconText(),
                      .detail = state,
                      .note = common::keyText(action),
                      .isDimmed = !action->isEnabled(),
                      .id = index});
    }
    std::ranges::stable_partition(items, std::not_fn(&code::Item::isDimmed));
    code::QuickPick::pick(workspace.window(), KeyMap::tr("Type the name of a command"), items,
                          KeyMap::tr("No command has that name."), [&workspace, actions](int index) {
                              actions->move(index, 0);
                              revealScope(workspace, actions->front());
                              actions->front()->trigger();
                          });
}

} // namespace

void addCommandPalette(const Parts& parts, KeyMap& keys) {
    Workspace& workspace = parts.workspace;
    common::ActionRegistry& actions = parts.actions;
    const auto stepMode = [&workspace](int steps) {
        return [&workspace, steps] {
            workspace.setMode(
                allModes[(static_cast<int>(workspace.mode()) + allModes.size() + steps) % allModes.size()]);
        };
    };
    actions.add({"mode.next", KeyMap::tr("Next Workspace")}, &workspace, stepMode(1));
    actions.add({"mode.previous", KeyMap::tr("Previous Workspace")}, &workspace, stepMode(-1));

    const auto byUse = std::make_shared<QList<QAction*>>();
    actions.add({"window.palette", KeyMap::tr("&Command Palette…"), {QKeySequence("Ctrl+Shift+P")}}, &workspace,
                [&workspace, &actions, byUse] {
                    if (byUse->isEmpty())
                        *byUse = actions.actions();
                    showPalette(workspace, byUse);
                });
    QAction* rebind = actions.adopt(new QAction(&workspace), {"window.shortcuts", KeyMap::tr("&Keyboard Shortcuts…")});
    rebind->setMenuRole(QAction::PreferencesRole);
    parts.menus.add(Menus::Edit, {"", "window.palette", "window.shortcuts"});

    const auto nameKeys = [&actions, &game = parts.game] {
        game.setKeyNames(common::keyText(actions.action("game.run")), common::keyText(actions.action("game.restart")),
                         common::keyText(actions.action("game.pause")));
    };
    QObject::connect(&keys, &KeyMap::changed, &parts.game, nameKeys);
    QObject::connect(rebind, &QAction::triggered, &keys, [&keys, &workspace, &actions] {
        auto* dialog = new KeysDialog(keys, workspace.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &KeysDialog::presetChosen, &keys, [&actions](KeyMap::Preset preset) {
            actions.action("code.shiftGlyphs")->setChecked(preset == KeyMap::Preset::Pico8);
        });
        dialog->open();
    });
}

} // namespace studio
