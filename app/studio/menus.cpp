#include "studio/menus.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "common/theme.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

namespace studio {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(studio::Menus)
};

} // namespace

void addMenus(QMainWindow& window, const common::ActionRegistry& actions, QMenu* recent) {
    QMenuBar* bar = window.menuBar();
    QMenu* file = bar->addMenu(Menus::tr("&File"));
    actions.fill(file, {"file.new", "file.open"});
    file->addMenu(recent);
    actions.fill(file, {"file.example", "", "file.save", "file.saveAs", "file.reload", "", "file.close", "file.quit"});
    actions.fill(bar->addMenu(Menus::tr("&Edit")),
                 {"edit.undo", "edit.redo", "", "code.cut", "code.copy", "code.paste", "code.selectAll", "",
                  "code.find", "code.findNext", "code.findPrevious", "code.goToLine"});
    actions.fill(bar->addMenu(Menus::tr("&Code")),
                 {"code.comment", "code.indent", "code.unindent", "code.glyph", "", "code.addTab", "code.closeTab",
                  "code.nextTab", "code.previousTab"});
    actions.fill(bar->addMenu(Menus::tr("&Game")), {"game.run", "game.pause", "game.restart", "game.stop", "",
                                                    "game.mute", "game.label", "game.controls"});
    actions.fill(bar->addMenu(Menus::tr("&View")), {"view.game", "view.console", "view.resetLayout", "", "code.zoomIn",
                                                    "code.zoomOut", "code.zoomReset", "", "window.lightTheme"});
    actions.fill(bar->addMenu(Menus::tr("&Help")), {"window.about"});
}

QToolBar* addToolBar(QMainWindow& window, const common::ActionRegistry& actions) {
    QToolBar* bar = window.addToolBar(Menus::tr("Tools"));
    bar->setMovable(false);
    actions.fill(bar, {"file.new", "file.open", "file.save", "", "edit.undo", "edit.redo", "", "code.find",
                       "code.glyph", "", "game.run", "game.pause", "game.restart", "game.stop"});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    actions.fill(bar, {"game.controls", "game.mute"});

    auto* run = static_cast<QToolButton*>(bar->widgetForAction(actions.action("game.run")));
    run->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    common::setLook(run, "primary", "true");
    return bar;
}

void showAbout(QWidget* parent) {
    QMessageBox box(parent);
    box.setWindowTitle(Menus::tr("About"));
    box.setIconPixmap(common::icon("cartwright").pixmap(QSize(64, 64), parent->devicePixelRatio()));
    box.setText(Menus::tr("<h3>Cartwright %1</h3><p>A studio for making PICO-8 games.</p>"
                          "<p>Cartwright is independent of Lexaloffle Games, who make PICO-8 and do not endorse it. "
                          "PICO-8's font and palette are used under CC0.</p>"
                          "<p>Built with Qt, KSyntaxHighlighting, Lua and SDL.</p>")
                    .arg(QCoreApplication::applicationVersion()));
    box.exec();
}

} // namespace studio
