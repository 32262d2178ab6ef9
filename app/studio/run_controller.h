#pragma once

#include "player/player.h"

class QAction;

namespace code {
class CodePane;
}
namespace common {
class ActionRegistry;
}
namespace document {
class Document;
}
namespace panels {
class ConsolePanel;
}
namespace player {
class GamePanel;
}

namespace studio {

/// Ties the document and its editor to the player: runs the cart, and takes its errors back to their lines.
class RunController : public QObject {
    Q_OBJECT

public:
    struct Parts {
        document::Document& document;
        code::CodePane& code;
        player::Player& player;
        player::GamePanel& game;
        panels::ConsolePanel& console;
    };

    /// Registers the actions whose ids start with "game.".
    RunController(const Parts& parts, common::ActionRegistry& actions);

private:
    void start();
    void focusGame();
    void focusCode();
    void showFault(const vm::Fault& fault);
    void showLabel();
    void setLabel(const cart::Picture& label);
    void updateActions();
    void chooseControls();

    Parts m_parts;
    common::ActionRegistry& m_actions;
    std::string m_runningName;
};

} // namespace studio
