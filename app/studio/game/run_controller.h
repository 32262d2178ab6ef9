#pragma once

#include "player/player.h"
#include "studio/shell/parts.h"

#include <QElapsedTimer>

namespace document {
class OpenCart;
}

namespace studio {

class BuildStep;

/// Ties the project and its editors to the player: runs the game, and takes its errors back to their lines.
class RunController : public QObject {
    Q_OBJECT

public:
    /// Registers the actions whose ids start with "game.".
    RunController(const Parts& parts, BuildStep& build);

    /// Runs the game up to the end of the recording, and pauses there.
    void replay(const replay::Recording& recording);
    void replay(document::OpenCart& cart, const replay::Recording& recording);
    /// As the Run action does. The debugger stops at `line`, if one is given.
    void run(const std::optional<lang::Position>& line = {});
    QAction* captureLabelAction() const { return m_captureLabel; }

signals:
    /// The last chance to change the project before a run takes it.
    void aboutToLaunch();

private:
    void addActions();
    /// Null for the start cart.
    void buildAndRun(document::OpenCart* cart, const std::optional<lang::Position>& line = {},
                     const std::optional<cart::LevelPlace>& place = {});
    void start(document::OpenCart& cart, const std::optional<replay::Recording>& recording = {},
               const std::optional<lang::Position>& line = {});
    void showStartCart();
    void followGame();
    void focusGame();
    void focusEditor();
    void showFault(const vm::Fault& fault);
    void showLabel();
    /// The user labels the cart in front, and a game the one that is running.
    void setLabel(const cart::Picture& label, bool isFromGame);
    void chooseControls();

    Parts m_parts;
    BuildStep& m_build;
    QAction* m_captureLabel = nullptr;
    /// Since the last edit of the user's.
    QElapsedTimer m_sinceEdit;
    /// A fix that is still being typed fails again and again; the console shows that once.
    std::string m_lastFault;
    /// Where Play from Here started the last run. Restart starts there too.
    std::optional<cart::LevelPlace> m_place;
};

} // namespace studio
