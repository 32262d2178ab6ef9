#pragma once

#include "studio/shell/menus.h"
#include "studio/shell/workspace.h"

class QSettings;
class QStatusBar;

namespace code {
class CodePane;
}
namespace document {
class Document;
class Links;
} // namespace document
namespace panels {
class ConsolePanel;
}
namespace player {
class GamePanel;
class Player;
} // namespace player

namespace studio {

class ProjectPlaces;
class RunningCarts;

/// How long a message stays in the status bar.
constexpr int noticeMilliseconds = 4000;

/// What a feature plugs into. All of it outlives the feature.
struct Parts {
    document::Document& document;
    document::Links& links;
    common::ActionRegistry& actions;
    const Menus& menus;
    Workspace& workspace;
    QStatusBar& statusBar;
    /// Each feature keeps its keys in a group of its own.
    QSettings& settings;
    code::CodePane& code;
    player::Player& player;
    player::GamePanel& game;
    panels::ConsolePanel& console;
    RunningCarts& runningCarts;
    ProjectPlaces& places;
};

/// Shows the console, and says it there.
void warn(const Parts& parts, const QString& text);

} // namespace studio
