#pragma once

class QMainWindow;
class QMenu;
class QToolBar;
class QWidget;

namespace common {
class ActionRegistry;
}

namespace studio {

void addMenus(QMainWindow& window, const common::ActionRegistry& actions, QMenu* recent);
QToolBar* addToolBar(QMainWindow& window, const common::ActionRegistry& actions);
void showAbout(QWidget* parent);

} // namespace studio
