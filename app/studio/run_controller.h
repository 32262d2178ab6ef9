#pragma once

#include "player/player.h"
#include "studio/features.h"

namespace studio {

/// Ties the document and its editor to the player: runs the cart, and takes its errors back to their lines.
class RunController : public QObject {
    Q_OBJECT

public:
    /// Registers the actions whose ids start with "game.".
    explicit RunController(const Parts& parts);

private:
    void start();
    void focusGame();
    void focusEditor();
    void showFault(const vm::Fault& fault);
    void showLabel();
    void setLabel(const cart::Picture& label);
    void updateActions();
    void chooseControls();

    Parts m_parts;

    std::string m_runningName;
};

} // namespace studio
