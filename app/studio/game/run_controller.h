#pragma once

#include "player/player.h"
#include "studio/shell/parts.h"

namespace studio {

/// Ties the document and its editor to the player: runs the cart, and takes its errors back to their lines.
class RunController : public QObject {
    Q_OBJECT

public:
    /// Registers the actions whose ids start with "game.".
    explicit RunController(const Parts& parts);

    /// Runs the cart up to the end of the recording, and pauses there.
    void replay(const replay::Recording& recording);

private:
    void start(const replay::Recording& recording = {});
    void focusGame();
    void focusEditor();
    void showFault(const vm::Fault& fault);
    void showLabel();
    void setLabel(const cart::Picture& label);
    void updateActions();
    void chooseControls();

    Parts m_parts;

    std::string m_runningName;
    /// A fix that is still being typed fails again and again; the console shows that once.
    std::string m_lastFault;
};

} // namespace studio
