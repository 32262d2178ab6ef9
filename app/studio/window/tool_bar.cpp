#include "studio/window/tool_bar.h"

#include "common/action_registry.h"
#include "common/theme.h"
#include "studio/project/cart_switch.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QToolBar>
#include <QToolButton>

namespace studio {

QToolBar* addToolBar(QMainWindow& window, const common::ActionRegistry& actions, document::Document& document) {
    QToolBar* bar = window.addToolBar(QCoreApplication::translate("studio::ToolBar", "Tools"));
    bar->setMovable(false);
    const auto addGap = [bar] {
        auto* gap = new QWidget;
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(gap);
    };
    const auto addLabelled = [&](const char* id) {
        bar->addAction(actions.action(id));
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(actions.action(id)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        return button;
    };
    actions.fill(bar, {"file.new", "file.open", "file.save", "", "edit.undo", "edit.redo", ""});
    common::setLook(addLabelled("game.run"), "primary", "true");
    actions.fill(bar, {"game.pause", "game.restart", "game.stop", "playtest.start", ""});
    QToolButton* live = addLabelled("live.menu");
    live->setPopupMode(QToolButton::InstantPopup);
    const auto dim = [live](bool isOff) { common::setLook(live, "lit", isOff ? "false" : "true"); };
    dim(actions.action("live.never")->isChecked());
    QObject::connect(actions.action("live.never"), &QAction::toggled, live, dim);
    actions.fill(bar, {"live.replay"});
    addGap();
    addCartSwitch(*bar, document, actions);
    for (const char* id : {"mode.code", "mode.art", "mode.sound", "mode.profile"})
        common::setLook(addLabelled(id), "mode", "true");
    addGap();
    actions.fill(bar, {"game.controls", "game.mute", ""});
    addLabelled("ship.game");
    return bar;
}

} // namespace studio
