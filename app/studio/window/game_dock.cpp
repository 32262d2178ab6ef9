#include "studio/window/game_dock.h"

#include "common/action_registry.h"
#include "player/game_panel.h"
#include "studio/shell/workspace.h"

#include <QDockWidget>
#include <QStatusBar>

namespace studio {
namespace {

class GameViews : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::GameViews)

public:
    GameViews(QMainWindow& window, Workspace& workspace, common::ActionRegistry& actions, player::GamePanel& game,
              std::function<void(bool)> showBars)
        : QObject(&workspace), m_window(window), m_workspace(workspace), m_game(game), m_showBars(std::move(showBars)) {
        m_large = actions.add({"game.large", tr("&Large View"), {QKeySequence("Ctrl+5")}, "large-view"}, this,
                              [this] { setLarge(!m_workspace.isShowingAlone()); });
        m_full = actions.add(
            {"game.fullScreen", tr("&Full Screen"), {QKeySequence("Alt+Return")}, "full-screen", &game}, this, [this] {
                const bool wantsFull = !m_isFull;
                if (wantsFull)
                    m_wasLarge = m_workspace.isShowingAlone();
                setLarge(wantsFull || m_wasLarge);
                setFull(wantsFull);
            });
        for (QAction* action : {m_large, m_full}) {
            action->setCheckable(true);
            action->setIconVisibleInMenu(false);
        }
        m_dock = workspace.addPanel(&game, {"view.game", tr("Game")},
                                    {Qt::RightDockWidgetArea, {allModes.begin(), allModes.end()}}, {m_large, m_full});
        connect(&workspace, &Workspace::aloneChanged, this, [this](bool isAlone) {
            m_large->setChecked(isAlone);
            if (!isAlone)
                setFull(false);
            // On a small screen, its height is worth a step of the game's size.
            m_window.statusBar()->setVisible(!isAlone);
        });
        // Or nothing would be left in the window.
        const auto leave = [this] {
            if (m_dock->isHidden() || m_dock->isFloating())
                m_workspace.showAlone(nullptr);
        };
        connect(m_dock, &QDockWidget::visibilityChanged, this, leave, Qt::QueuedConnection);
        connect(m_dock, &QDockWidget::topLevelChanged, this, leave, Qt::QueuedConnection);
    }

    QDockWidget* dock() const { return m_dock; }

private:
    void setLarge(bool isLarge) {
        m_workspace.showAlone(isLarge ? m_dock : nullptr);
        m_game.activateWindow();
        m_game.setFocus();
    }

    void setFull(bool isFull) {
        m_full->setChecked(isFull);
        if (std::exchange(m_isFull, isFull) == isFull)
            return;
        m_showBars(!isFull);
        m_dock->titleBarWidget()->setVisible(!isFull);
        m_game.setBarsShown(!isFull);
        m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, isFull));
    }

    QMainWindow& m_window;
    Workspace& m_workspace;
    player::GamePanel& m_game;
    std::function<void(bool)> m_showBars;
    QDockWidget* m_dock;
    QAction *m_large, *m_full;
    bool m_isFull = false;
    /// Before it went to full screen.
    bool m_wasLarge = false;
};

} // namespace

QDockWidget* addGameDock(QMainWindow& window, Workspace& workspace, common::ActionRegistry& actions,
                         player::GamePanel& game, std::function<void(bool)> showBars) {
    return (new GameViews(window, workspace, actions, game, std::move(showBars)))->dock();
}

} // namespace studio
