#pragma once

class QDockWidget;
class QMainWindow;

namespace common {
class ActionRegistry;
}
namespace player {
class GamePanel;
}

namespace studio {

class Workspace;

/// Docks the game, with the actions "game.large" and "game.fullScreen".
QDockWidget* addGameDock(QMainWindow& window, Workspace& workspace, common::ActionRegistry& actions,
                         player::GamePanel& game);

} // namespace studio
