#pragma once

class QMainWindow;
class QToolBar;

namespace common {
class ActionRegistry;
}

namespace studio {

QToolBar* addToolBar(QMainWindow& window, const common::ActionRegistry& actions);

} // namespace studio
