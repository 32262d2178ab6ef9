#pragma once

#include <functional>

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

/// Docks the game, with the actions "game.large" and "game.fullScreen". The second has the window hide its bars, and
/// show them again, through `showBars`.
QDockWidget* addGameDock(QMainWindow& window, Workspace& workspace, common::ActionRegistry& actions,
                         player::GamePanel& game, std::function<void(bool)> showBars);

} // namespace studio
