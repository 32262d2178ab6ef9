#include "studio/tool_bar.h"

#include "common/action_registry.h"
#include "common/theme.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QToolBar>
#include <QToolButton>

namespace studio {

QToolBar* addToolBar(QMainWindow& window, const common::ActionRegistry& actions) {
    QToolBar* bar = window.addToolBar(QCoreApplication::translate("studio::ToolBar", "Tools"));
    bar->setMovable(false);
    const auto addGap = [bar] {
        auto* gap = new QWidget;
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(gap);
    };
    const auto addLabelled = [&](const char* id, const char* look) {
        bar->addAction(actions.action(id));
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(actions.action(id)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        common::setLook(button, look, "true");
        return button;
    };
    actions.fill(bar, {"file.new", "file.open", "file.save", "", "edit.undo", "edit.redo", ""});
    addLabelled("game.run", "primary");
    actions.fill(bar, {"game.pause", "game.restart", "game.stop", ""});
    addLabelled("live.menu", "labelled")->setPopupMode(QToolButton::InstantPopup);
    actions.fill(bar, {"live.replay"});
    addGap();
    for (const char* id : {"mode.code", "mode.art", "mode.sound", "mode.profile"})
        addLabelled(id, "mode");
    addGap();
    actions.fill(bar, {"game.controls", "game.mute"});
    return bar;
}

} // namespace studio
