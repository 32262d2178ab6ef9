#include "studio/game/run_controller.h"

#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/icons.h"
#include "document/links.h"
#include "document/paths.h"
#include "panels/console/console_panel.h"
#include "player/controls_dialog.h"
#include "player/game_panel.h"
#include "studio/shell/workspace.h"
#include "vm/hosts/folder_host.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QStatusBar>

namespace studio {

using document::Document;
using panels::ConsolePanel;
using player::Player;

RunController::RunController(const Parts& parts) : QObject(&parts.workspace), m_parts(parts) {
    common::ActionRegistry& actions = parts.actions;
    using Keys = QKeySequence;
    Player& player = parts.player;
    actions.add({"game.run", tr("&Run"), {Keys("Ctrl+R")}, "run"}, this, [this] { run(); });
    QAction* pause = actions.add({"game.pause", tr("&Pause"), {Keys("F5")}, "pause"}, player.whileAlive(), this,
                                 [&player] { player.setPaused(player.state() == Player::State::Running); });
    pause->setCheckable(true);
    actions.add({"game.restart", tr("Res&tart"), {Keys("Ctrl+Shift+R")}, "restart"}, player.whileLoaded(), this,
                [this] { start(); });
    actions.add({"game.stop", tr("&Stop"), {Keys("Shift+F5")}, "stop"}, player.whileLoaded(), this, [this] {
        m_parts.player.stop();
        focusEditor();
    });
    QAction* mute = actions.adopt(new QAction(this), {"game.mute", tr("&Mute"), {Keys("Ctrl+M")}, "sound"});
    mute->setCheckable(true);
    connect(mute, &QAction::toggled, this, [&player, mute](bool muted) {
        player.setMuted(muted);
        mute->setIcon(common::icon(muted ? "muted" : "sound"));
    });
    m_captureLabel =
        actions.add({"game.label", tr("Capture &Label"), {Keys("Ctrl+7")}}, player.whileLoaded(), this, [this] {
            if (const auto frame = m_parts.player.frame())
                setLabel(frame->picture);
        });
    actions.add({"game.controls", tr("Game &Controls…"), {}, "gamepad"}, this, [this] { chooseControls(); });
    parts.menus.add(Menus::Game, {"game.run", "game.pause", "game.restart", "game.stop"});

    connect(&player, &Player::stateChanged, pause,
            [pause](Player::State state) { pause->setChecked(state == Player::State::Paused); });
    connect(&player, &Player::failed, this, &RunController::showFault);
    connect(&player, &Player::brokeDown, this, [this](const QString& cause) {
        Workspace::reveal(&m_parts.console);
        m_parts.console.say(tr("The game was stopped by a fault in Cartwright's console: %1. Your edits are safe, and "
                               "you can run it again.")
                                .arg(cause),
                            ConsolePanel::Tone::Warning);
    });
    connect(&player, &Player::labelCaptured, this, &RunController::setLabel);
    connect(&player, &Player::printed, &parts.console, &ConsolePanel::print);
    connect(&player, &Player::warned, this, [this](const cart::Message& message) {
        m_parts.console.say(common::translated(message), ConsolePanel::Tone::Warning);
    });
    connect(&parts.game.input(), &player::GameInput::escaped, this, &RunController::focusEditor);
    connect(&parts.game.input(), &player::GameInput::noticed, this,
            [this](const QString& text) { m_parts.console.say(text, ConsolePanel::Tone::Note); });
    connect(&parts.console, &ConsolePanel::placeActivated, &parts.links, &document::Links::showCode);
    connect(&parts.document, &Document::opened, this, [this] {
        m_parts.player.stop();
        m_parts.console.clearAll();
        showLabel();
    });
    connect(&parts.document, &Document::cartReplaced, this, &RunController::showLabel);
    connect(&parts.document, &Document::labelChanged, this, &RunController::showLabel);
}

void RunController::start(const std::optional<replay::Recording>& recording,
                          const std::optional<lang::Position>& line) {
    Document& cart = m_parts.document;
    cart.project().refreshIncludes();
    m_parts.code.clearError();
    m_parts.console.clearAll();
    m_lastFault.clear();
    Workspace::reveal(&m_parts.game);
    m_parts.player.run({{cart.file(), cart.cart().data, *cart.source()},
                        document::nativePath(cart.folder()),
                        vm::usualDataFolder(),
                        QRandomGenerator::global()->bounded(0x8000),
                        recording.value_or(replay::Recording()),
                        recording.has_value(),
                        line});
}

void RunController::run(const std::optional<lang::Position>& line) {
    start({}, line);
    focusGame();
}

void RunController::replay(const replay::Recording& recording) {
    start(recording);
}

void RunController::focusGame() {
    m_parts.game.activateWindow();
    m_parts.game.setFocus();
}

void RunController::focusEditor() {
    m_parts.workspace.activateWindow();
    m_parts.workspace.focusEditor();
}

/// The keyboard stays with the game, or the keys that the player is still pressing would be typed into the code.
void RunController::showFault(const vm::Fault& fault) {
    const bool ownCart = fault.cart == m_parts.player.cartName();
    const bool isFirst = m_lastFault.empty();
    if (const std::string text = fault.message.text(); std::exchange(m_lastFault, text) != text) {
        Workspace::reveal(&m_parts.console);
        m_parts.console.showFault(fault, ownCart ? m_parts.document.source().get() : nullptr);
    }
    if (ownCart)
        m_parts.code.markError(fault.position, common::shownMessage(fault.message));
    // A live edit may fail while the user is still typing it.
    if (ownCart && !m_parts.code.isAncestorOf(QApplication::focusWidget()))
        m_parts.code.reveal(fault.position);
    if (fault.kind == vm::Fault::Kind::Syntax && ownCart && isFirst)
        emit m_parts.links.showCode(fault.position);
}

void RunController::showLabel() {
    m_parts.game.setLabel(m_parts.document.cart().label);
}

void RunController::setLabel(const cart::Picture& label) {
    m_parts.document.setLabel(label, tr("Capture Label"));
    m_parts.statusBar.showMessage(tr("That is now the cart's label. Art › Label shows it."), noticeMilliseconds);
}

void RunController::chooseControls() {
    player::ControlsDialog dialog(m_parts.game.input().bindings(), m_parts.code.window());
    if (dialog.exec() == QDialog::Accepted)
        m_parts.game.input().setBindings(dialog.bindings());
}

} // namespace studio
