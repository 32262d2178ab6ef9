#include "studio/game/live_controller.h"

#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "common/glyph_text.h"
#include "common/icons.h"
#include "document/document.h"
#include "document/links.h"
#include "panels/console/console_panel.h"
#include "player/game_panel.h"
#include "player/player.h"
#include "studio/game/live_status.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QStatusBar>

namespace studio {
namespace {

using player::Player;

constexpr int typingPauseMilliseconds = 350;
constexpr const char* triggerKey = "game/live";
constexpr const char* replayKey = "game/replaysByItself";
/// In the order of Trigger; also the ends of the actions' ids.
constexpr std::array triggerNames{"typing", "saving", "never"};

} // namespace

LiveController::LiveController(const Parts& parts) : QObject(&parts.workspace), m_parts(parts) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMilliseconds);
    addReplayActions();
    addActions();
    followProject();
    m_status = new LiveStatus(parts.actions.action("live.replay"), parts.actions.action("live.replayCall"));
    parts.statusBar.addWidget(m_status, 1);

    const auto forget = [this] {
        m_status->clear();
        setLastCall(std::nullopt);
    };
    connect(&parts.player, &Player::edited, this, &LiveController::showOutcome);
    connect(&parts.player, &Player::started, this, [this, forget] {
        m_pause.stop();
        m_lastWarning.clear();
        forget();
    });
    connect(&parts.player, &Player::stateChanged, this, [forget](player::State state) {
        if (state == player::State::Idle)
            forget();
    });
}

void LiveController::addReplayActions() {
    common::ActionRegistry& actions = m_parts.actions;
    actions.add({"live.replay", tr("Restart and Repla&y to Here"), {QKeySequence("Ctrl+Alt+R")}, "replay"},
                m_parts.player.whileLoaded(), this, [this] { replayFrom(0); });
    actions.add(
        {"live.replayCall", tr("Replay from the Edited &Function's Last Call"), {QKeySequence("Ctrl+Alt+Shift+R")}},
        {*this, &LiveController::lastCallChanged, [this] { return m_lastCall.has_value(); }}, this,
        [this] { replayFrom(m_lastCall.value_or(0)); });
    QAction* const byItself =
        actions.add({"live.replayByItself", tr("Replay by &Itself When an Edit Needs It")}, this, [this] {
            m_parts.settings.setValue(replayKey, m_parts.actions.action("live.replayByItself")->isChecked());
        });
    byItself->setCheckable(true);
    connect(byItself, &QAction::toggled, this,
            [this](bool isOn) { m_parts.player.send(player::request::SetReplaysByItself{isOn}); });
    byItself->setChecked(m_parts.settings.value(replayKey).toBool());
}

void LiveController::addActions() {
    auto* menu = new QMenu(tr("Li&ve Reload"), &m_parts.workspace);
    menu->setIcon(common::icon("live"));
    m_parts.actions.adopt(menu->menuAction(), {"live.menu", menu->title()});
    auto* group = new QActionGroup(this);
    const QStringList texts{tr("Reload as I &Type"), tr("Reload When I &Save"), tr("&Never Reload")};
    for (int index = 0; index < texts.size(); ++index) {
        QAction* action = m_parts.actions.add({QStringLiteral("live.") + triggerNames.at(index), texts[index]}, this,
                                              [this, index] { setTrigger(static_cast<Trigger>(index)); });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
    }
    const auto* const stored =
        std::ranges::find(triggerNames, m_parts.settings.value(triggerKey).toString().toStdString());
    group->actions().at(stored == triggerNames.end() ? 0 : stored - triggerNames.begin())->trigger();
    m_parts.actions.fill(menu, {"", "live.replayByItself", "live.replayCall"});
    m_parts.menus.add(Menus::Game, {"", "live.menu", "live.replay"});
}

void LiveController::setTrigger(Trigger trigger) {
    m_trigger = trigger;
    m_parts.settings.setValue(triggerKey, triggerNames.at(static_cast<size_t>(trigger)));
    m_parts.game.setLive(trigger != Trigger::Never);
    const QStringList labels{tr("Live"), tr("Live on save"), tr("Not live")};
    QAction* menu = m_parts.actions.action("live.menu");
    menu->setIconText(labels[static_cast<int>(trigger)]);
    menu->setToolTip(tr("When edits reach the running game"));
    if (trigger == Trigger::Typing)
        send(true);
}

void LiveController::followProject() {
    document::Project& project = m_parts.document.project();
    const auto whileTyping = [this](const std::function<void()>& act) {
        return [this, act] {
            if (m_trigger == Trigger::Typing)
                act();
        };
    };
    const auto whenOnDisk = [this] {
        if (m_trigger == Trigger::Typing)
            send(true);
        else if (m_trigger == Trigger::Saving)
            send(true, [](const document::OpenCart& cart) { return !cart.isModified(); });
    };
    connect(&m_pause, &QTimer::timeout, this, [this] { send(true); });
    connect(&m_parts.player, &Player::aboutToPlayOn, this, [this] {
        if (m_pause.isActive())
            send(true);
    });
    connect(&project, &document::Project::codeEdited, this, [this](const std::vector<lang::FileEdit>& edits) {
        if (!edits.empty())
            m_lastEdited = edits.front().file;
        if (m_trigger == Trigger::Typing)
            m_pause.start();
    });
    connect(&m_parts.links, &document::Links::codeTuned, this, whileTyping([this] { send(true); }));
    project.forEachCart(this, [this, whileTyping](document::OpenCart& cart) {
        connect(&cart, &document::OpenCart::dataEdited, this, whileTyping([this] { send(false); }));
        connect(&cart.assets(), &document::CartAssets::liveChanged, this, whileTyping([this] { send(false); }));
    });
    // Queued, since a reload from disk marks a cart as saved only afterwards.
    for (const auto signal : {&document::Project::saved, &document::Project::codeReplaced})
        connect(&project, signal, this, whenOnDisk, Qt::QueuedConnection);
}

bool LiveController::isCode(const std::string& file) const {
    document::Project& project = m_parts.document.project();
    const document::Buffer* const buffer = project.bufferNamed(file);
    const auto hasIt = [buffer](document::OpenCart* cart) {
        const auto sources = cart->assets().buffers();
        return cart->hasIncludeLineFor(*buffer) ||
               std::ranges::any_of(sources, [buffer](const auto& source) { return source.second == buffer; });
    };
    return buffer && (buffer->cart() || std::ranges::any_of(project.carts(), hasIt));
}

void LiveController::send(bool withCode, const RunningCarts::Filter& isWanted) {
    if (withCode)
        m_pause.stop();
    if (std::vector<player::CartEdit> edits = m_parts.runningCarts.takeEdits(withCode, isWanted); !edits.empty())
        m_parts.player.send(player::request::Edit{std::move(edits)});
}

void LiveController::replayFrom(replay::Tick tick) {
    m_parts.code.clearError();
    m_parts.runningCarts.forgetCode(m_parts.runningCarts.first());
    m_parts.runningCarts.forgetCode(m_parts.runningCarts.current());
    send(true);
    m_parts.player.send(player::request::Replay{tick});
}

void LiveController::setLastCall(std::optional<replay::Tick> tick) {
    m_lastCall = tick;
    emit lastCallChanged();
}

void LiveController::showOutcome(const replay::EditOutcome& outcome) {
    const vm::EditReport& report = outcome.report;
    m_status->showOutcome(outcome, m_parts.player.progress().now, m_parts.player.state() == player::State::Ended,
                          m_lastEdited.empty() || isCode(m_lastEdited));
    setLastCall(report.lastCall ? std::optional(report.lastCall->tick) : std::nullopt);
    if (report.syntaxError)
        return m_parts.code.markError(report.syntaxError->position, common::shownMessage(report.syntaxError->message));
    if (m_parts.player.state() != player::State::Failed)
        m_parts.code.clearError();
    if (report.stale.empty() || outcome.replay == replay::EditOutcome::Replay::InBackground)
        return;
    // The status bar may have no room for all of it.
    if (const QString reason = LiveStatus::describe(report.stale.front());
        std::exchange(m_lastWarning, reason) != reason)
        m_parts.console.say(tr("%1 %2 restarts the game and replays it to here.")
                                .arg(reason, common::keyText(m_parts.actions.action("live.replay"))),
                            panels::ConsolePanel::Tone::Warning);
}

} // namespace studio
