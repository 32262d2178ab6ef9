#include "studio/game/run_controller.h"

#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/icons.h"
#include "document/commands.h"
#include "document/links.h"
#include "document/paths.h"
#include "panels/console/console_panel.h"
#include "player/controls_dialog.h"
#include "player/game_panel.h"
#include "studio/game/build_step.h"
#include "studio/shell/consent.h"
#include "studio/shell/running_carts.h"
#include "studio/shell/workspace.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>

namespace studio {

namespace {

using document::Document;
using document::OpenCart;
using panels::ConsolePanel;
using player::Player;

constexpr const char* followKey = "game/follow";

bool lacksInclude(OpenCart& cart) {
    return std::ranges::any_of(cart.includedFiles(), [](const document::Buffer* file) {
        return file->failure() && !document::isThere(file->path());
    });
}

} // namespace

RunController::RunController(const Parts& parts, BuildStep& build)
    : QObject(&parts.workspace), m_parts(parts), m_build(build) {
    addActions();
    Player& player = parts.player;
    connect(&player, &Player::failed, this, &RunController::showFault);
    connect(&player, &Player::brokeDown, this, [this](const QString& cause) {
        warn(m_parts, tr("The game was stopped by a fault in Cartwright's console: %1. Your edits are safe, and "
                         "you can run it again.")
                          .arg(cause));
    });
    connect(&player, &Player::labelCaptured, this, [this](const cart::Picture& label) { setLabel(label, true); });
    connect(&player, &Player::printed, &parts.console, &ConsolePanel::print);
    connect(&player, &Player::warned, this, [this](const cart::Message& message) {
        m_parts.console.say(common::translated(message), ConsolePanel::Tone::Warning);
    });
    connect(&parts.game.input(), &player::GameInput::escaped, this, &RunController::focusEditor);
    connect(&parts.game.input(), &player::GameInput::noticed, this,
            [this](const QString& text) { m_parts.console.say(text, ConsolePanel::Tone::Note); });
    connect(&parts.console, &ConsolePanel::placeActivated, &parts.links, &document::Links::showCode);
    connect(&parts.links, &document::Links::playFrom, this,
            [this](const cart::LevelPlace& place) { buildAndRun(&m_parts.document.openCart(), {}, place); });
    const document::Project* const project = &parts.document.project();
    connect(project, &document::Project::restarted, &parts.console, &ConsolePanel::clearAll);
    connect(project, &document::Project::cartsChanged, this, &RunController::showStartCart);
    connect(&parts.document.history(), &QUndoStack::indexChanged, this, [this] { m_sinceEdit.start(); });
    connect(&parts.runningCarts, &RunningCarts::currentChanged, this, &RunController::followGame);
    // A stroke on the label does not wait for the game's view to be painted as well.
    auto* labelRests = new QTimer(this);
    labelRests->setSingleShot(true);
    labelRests->setInterval(150);
    connect(labelRests, &QTimer::timeout, this, &RunController::showLabel);
    connect(&parts.document, &Document::labelChanged, labelRests, qOverload<>(&QTimer::start));
    connect(&parts.document, &Document::cartReplaced, this, &RunController::showLabel);
    connect(&parts.document, &Document::opened, this, &RunController::showLabel);
}

void RunController::addActions() {
    common::ActionRegistry& actions = m_parts.actions;
    using Keys = QKeySequence;
    Player& player = m_parts.player;
    actions.add({"game.run", tr("&Run"), {Keys("Ctrl+R")}, "run"}, this, [this] { run(); });
    const document::Project* const project = &m_parts.document.project();
    const common::Condition hasSeveral(*project, &document::Project::cartsChanged,
                                       [this] { return m_parts.document.project().carts().size() > 1; });
    actions.add({"game.runAlone", tr("Run This Cart &Alone"), {Keys("Ctrl+F5")}}, this,
                [this] { buildAndRun(&m_parts.document.openCart()); });
    QAction* follow = actions.add(
        {"game.follow", tr("&Editors Follow the Running Cart"), {}, "sound-follow"}, hasSeveral, this, [this] {
            m_parts.settings.setValue(followKey, m_parts.actions.action("game.follow")->isChecked());
            m_sinceEdit.invalidate();
            followGame();
        });
    follow->setCheckable(true);
    follow->setChecked(m_parts.settings.value(followKey).toBool());
    QAction* pause = actions.add({"game.pause", tr("&Pause"), {Keys("F5")}, "pause"}, player.whileAlive(), this,
                                 [&player] { player.setPaused(player.state() == Player::State::Running); });
    pause->setCheckable(true);
    actions.add({"game.restart", tr("Res&tart"), {Keys("Ctrl+Shift+R")}, "restart"}, player.whileLoaded(), this,
                [this] {
                    m_parts.console.clearAll();
                    start(m_parts.runningCarts.lastStarted());
                });
    common::Condition isBusy(player, &Player::stateChanged,
                             [this] { return m_parts.player.state() != Player::State::Idle || m_build.isRunning(); });
    isBusy.alsoAfter(m_build, &BuildStep::runningChanged);
    actions.add({"game.stop", tr("&Stop"), {Keys("Shift+F5")}, "stop"}, isBusy, this, [this] {
        if (m_build.isRunning())
            m_parts.console.say(tr("The build was stopped."), ConsolePanel::Tone::Warning);
        m_build.stop();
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
                setLabel(frame->picture, false);
        });
    actions.add({"game.controls", tr("Game &Controls…"), {}, "gamepad"}, this, [this] { chooseControls(); });
    m_parts.menus.add(Menus::Game,
                      {"game.run", "game.runAlone", "game.pause", "game.restart", "game.stop", "game.follow"});

    connect(&player, &Player::stateChanged, pause,
            [pause](Player::State state) { pause->setChecked(state == Player::State::Paused); });
}

void RunController::showStartCart() {
    document::Project& project = m_parts.document.project();
    QAction* const run = m_parts.actions.action("game.run");
    const QString what =
        project.carts().size() > 1 ? tr("Run the game from %1").arg(project.startCart().name()) : run->iconText();
    run->setToolTip(QStringLiteral("<qt>%1  (%2)</qt>").arg(what.toHtmlEscaped(), common::keyText(run)));
}

/// The editor that the user is working in does not change under their hands.
void RunController::followGame() {
    constexpr int quietMilliseconds = 3000;
    OpenCart* const current = m_parts.runningCarts.current();
    const bool isEditing = !m_parts.game.isAncestorOf(QApplication::focusWidget()) && m_sinceEdit.isValid() &&
                           !m_sinceEdit.hasExpired(quietMilliseconds);
    if (current && m_parts.actions.action("game.follow")->isChecked() && !isEditing &&
        !QApplication::activeModalWidget() && !QApplication::activePopupWidget())
        m_parts.document.show(*current);
}

void RunController::start(OpenCart& cart, const std::optional<replay::Recording>& recording,
                          const std::optional<lang::Position>& line) {
    emit aboutToLaunch();
    cart.project().refreshIncludes();
    m_parts.code.clearError();
    m_lastFault.clear();
    Workspace::reveal(&m_parts.game);
    m_parts.game.setRunAlone(&cart != &cart.project().startCart());
    player::Launch launch = m_parts.runningCarts.launch(cart);
    launch.seed = QRandomGenerator::global()->bounded(0x8000);
    launch.recording = recording.value_or(replay::Recording());
    launch.recording.start = m_place = recording ? recording->start : m_place;
    launch.pauses = recording.has_value();
    launch.runTo = line;
    launch.trust = Consent(m_parts.settings, cart.project().folder()).rulesIfTrusted();
    m_parts.player.run(std::move(launch));
}

void RunController::buildAndRun(OpenCart* cart, const std::optional<lang::Position>& line,
                                const std::optional<cart::LevelPlace>& place) {
    emit aboutToLaunch();
    m_build.runThen([this, cart, line, place](bool wasBuilt) {
        m_place = place;
        if (!wasBuilt)
            m_parts.console.clearAll();
        m_sinceEdit.invalidate();
        start(cart ? *cart : m_parts.document.project().startCart(), {}, line);
        focusGame();
    });
}

void RunController::run(const std::optional<lang::Position>& line) {
    buildAndRun(nullptr, line);
}

void RunController::replay(const replay::Recording& recording) {
    replay(m_parts.runningCarts.lastStarted(), recording);
}

void RunController::replay(OpenCart& cart, const replay::Recording& recording) {
    m_parts.console.clearAll();
    start(cart, recording);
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
    OpenCart* const cart = m_parts.runningCarts.cartNamed(fault.cart);
    const bool isFirst = m_lastFault.empty();
    if (const std::string text = fault.message.text(); std::exchange(m_lastFault, text) != text) {
        Workspace::reveal(&m_parts.console);
        m_parts.console.showFault(fault, cart ? cart->source().get() : nullptr,
                                  fault.cart != m_parts.player.cartName());
        if (cart && fault.kind == vm::Fault::Kind::Syntax && lacksInclude(*cart))
            m_parts.console.offer(tr("If a script makes the missing files, click to set it as the build step."),
                                  [this] { m_parts.actions.action("project.settings")->trigger(); });
    }
    if (!cart)
        return;
    m_parts.code.markError(fault.position, common::shownMessage(fault.message));
    // A live edit may fail while the user is still typing it, and an artist stays with the cart that they paint.
    const QWidget* const focused = QApplication::focusWidget();
    const bool isInOtherEditor = !m_parts.code.isVisible() && cart != &m_parts.document.openCart();
    if (!m_parts.code.isAncestorOf(focused) && !isInOtherEditor) {
        m_parts.document.show(*cart);
        m_parts.code.reveal(fault.position);
    }
    if (fault.kind == vm::Fault::Kind::Syntax && isFirst)
        emit m_parts.links.showCode(fault.position);
}

void RunController::showLabel() {
    m_parts.game.setLabel(m_parts.document.cart().label);
}

void RunController::setLabel(const cart::Picture& label, bool isFromGame) {
    OpenCart* const running = m_parts.runningCarts.current();
    OpenCart& front = m_parts.document.openCart();
    OpenCart& cart = running && (isFromGame || running == &front) ? *running : m_parts.runningCarts.lastStarted();
    if (label != cart.cart().label)
        m_parts.document.history().push(new document::SetLabel(cart, label, {tr("Capture Label")}));
    m_parts.statusBar.showMessage(tr("That is now the label of %1. Art › Label shows it.").arg(cart.name()),
                                  noticeMilliseconds);
}

void RunController::chooseControls() {
    player::ControlsDialog dialog(m_parts.game.input().bindings(), m_parts.code.window());
    if (dialog.exec() == QDialog::Accepted)
        m_parts.game.input().setBindings(dialog.bindings());
}

} // namespace studio
