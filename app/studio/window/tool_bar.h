#pragma once

class QMainWindow;
class QToolBar;

namespace common {
class ActionRegistry;
}

namespace document {
class Document;
}

namespace studio {

QToolBar* addToolBar(QMainWindow& window, const common::ActionRegistry& actions, document::Document& document);

} // namespace studio
