#include "studio/help/help_feature.h"

#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "common/icons.h"
#include "panels/manual/manual_window.h"
#include "studio/help/language.h"

#include <QDockWidget>
#include <QMessageBox>
#include <QPointer>

namespace studio {
namespace {

constexpr const char* firstPage = "first-game.md";

/// The page about the panel that has the keyboard, or else about the workspace.
QString pageFor(const Workspace& workspace) {
    if (!workspace.isVisible())
        return firstPage;
    const QHash<QString, QString> panels{
        {"view.game.dock", "live-editing.md"},        {"view.tokenMeter.dock", "token-meter.md"},
        {"view.profiler.dock", "profiler.md"},        {"view.debugger.dock", "debugger.md"},
        {"view.memory.dock", "debugger.md"},          {"view.console.dock", "debugger.md"},
        {"view.problems.dock", "lint-and-format.md"}, {"view.project.dock", "projects.md"},
        {"view.timeline.dock", "live-editing.md"},    {"view.playtest.dock", "playtest.md"},
        {"view.names.dock", "art-in-code.md"}};
    for (const QWidget* part = QApplication::focusWidget(); part; part = part->parentWidget()) {
        if (qobject_cast<const QDockWidget*>(part) && panels.contains(part->objectName()))
            return panels[part->objectName()];
    }
    const std::array modes{"code-editor.md", "sprites-and-map.md", "sound-and-music.md", "profiler.md"};
    return modes.at(static_cast<size_t>(workspace.mode()));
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
    box.setInformativeText(translationNotice());
    box.exec();
}

} // namespace

void addHelp(const Parts& parts) {
    Workspace& workspace = parts.workspace;
    // It is made when it is first wanted. With no parent, it lets the studio come in front of it.
    const auto openAt = [&workspace, window = std::make_shared<QPointer<manual::ManualWindow>>()](const QString& page) {
        if (!*window) {
            *window = new manual::ManualWindow;
            QObject::connect(&workspace, &QObject::destroyed, *window, [window] { delete window->data(); });
        }
        (*window)->openAt(page);
    };
    parts.actions.add({"window.manual", Menus::tr("&Manual"), {}, "manual"}, &workspace,
                      [openAt] { openAt(firstPage); });
    parts.actions
        .add({"window.about", Menus::tr("&About Cartwright")}, &workspace,
             [&workspace] { showAbout(workspace.window()); })
        ->setMenuRole(QAction::AboutRole);
    QObject::connect(&parts.code, &code::CodePane::manualRequested, &workspace,
                     [openAt, &workspace] { openAt(pageFor(workspace)); });
    parts.menus.add(Menus::Help, {"window.help", "window.manual", "code.reference", "", "window.about"});
}

} // namespace studio
