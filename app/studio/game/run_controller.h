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
    /// As the Run action does. The debugger stops at `line`, if one is given.
    void run(const std::optional<lang::Position>& line = {});
    QAction* captureLabelAction() const { return m_captureLabel; }

private:
    void start(const std::optional<replay::Recording>& recording = {}, const std::optional<lang::Position>& line = {});
    void focusGame();
    void focusEditor();
    void showFault(const vm::Fault& fault);
    void showLabel();
    void setLabel(const cart::Picture& label);
    void chooseControls();

    Parts m_parts;

    QAction* m_captureLabel;
    /// A fix that is still being typed fails again and again; the console shows that once.
    std::string m_lastFault;
};

} // namespace studio
