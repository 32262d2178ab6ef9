#include "studio/testing/playtest_feature.h"

#include "code/pane/code_pane.h"
#include "common/action_registry.h"
#include "document/links.h"
#include "panels/console/console_panel.h"
#include "panels/playtest/playtest_panel.h"
#include "panels/playtest/visited_map.h"
#include "replay/input_file.h"
#include "studio/game/place_finder.h"
#include "studio/game/run_controller.h"
#include "studio/shell/level_steps.h"
#include "studio/shell/running_carts.h"
#include "studio/testing/check_controller.h"
#include "studio/testing/tested_game.h"

#include <QElapsedTimer>
#include <QStatusBar>
#include <QTimer>

namespace studio {
namespace {

using document::OpenCart;
using playtest::PlaytestFinding;

class PlaytestFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(studio::PlaytestFeature)

public:
    PlaytestFeature(const Parts& parts, RunController& runController)
        : QObject(&parts.workspace), m_parts(parts), m_runController(runController), m_panel(new panels::PlaytestPanel),
          m_places(new PlaceFinder(parts)) {
        parts.workspace.addPanel(m_panel, {"view.playtest", tr("Playtest")}, {Qt::BottomDockWidgetArea, {}});
        addActions();
        auto* checks = new CheckController(parts, runController, *m_panel);

        m_poll.setInterval(400);
        connect(&m_poll, &QTimer::timeout, this, [this] { poll(); });
        connect(m_panel, &panels::PlaytestPanel::findingChosen, this,
                [this](const PlaytestFinding& finding) { open(finding); });
        connect(m_panel, &panels::PlaytestPanel::keepRequested, this, [this, checks](const PlaytestFinding& finding) {
            if (m_first)
                checks->keep(*m_first, finding.recording, QString::fromStdString(finding.name()), {});
        });
        connect(m_panel, &panels::PlaytestPanel::gapChosen, this,
                [this](const debug::Place& place, const lang::Source& source) { show(place, source); });
        connect(&parts.player, &player::Player::progressed, this, [this] { followOpening(); });
        connect(&parts.player, &player::Player::aboutToStart, this, [this] { m_opening.reset(); });
        connect(&parts.document.project(), &document::Project::aboutToRestart, this, [this] {
            m_search.reset();
            m_first = nullptr;
            m_panel->clear();
            showState();
        });
    }

private:
    void addActions() {
        m_start = m_parts.actions.add(
            {"playtest.start", tr("Playtest"), {QKeySequence("Ctrl+F6")}, "playtest"}, this, [this] {
                m_search ? m_search->stop() : start(m_parts.document.project().startCart(), {});
                showState();
            });
        m_start->setCheckable(true);
        QAction* fromHere =
            m_parts.actions.add({"playtest.fromHere", tr("Playtest from Here"), {QKeySequence("Ctrl+Shift+F6")}},
                                m_parts.player.whileAlive(), this, [this] { startFromHere(); });
        fromHere->setIconText(tr("From Here"));
        m_panel->addButton(m_start);
        m_panel->addButton(fromHere);
        m_parts.menus.add(Menus::Game, {"", "playtest.start", "playtest.fromHere"});
    }

    void showState() {
        m_start->setChecked(m_search != nullptr);
        m_start->setIconText(m_search ? tr("Stop") : tr("Playtest"));
        m_search ? m_poll.start() : m_poll.stop();
    }

    void start(OpenCart& first, replay::Recording opening) {
        m_search.reset();
        first.project().refreshIncludes();
        playtest::GameFiles files = gameFilesOf(first);
        if (const vm::Program program(files.game); program.fault()) {
            Workspace::reveal(&m_parts.console);
            m_parts.console.showFault(*program.fault(), first.source().get(), false);
            return;
        }
        m_first = &first;
        m_firstName = files.game.name;
        m_viewCount = m_stepCount = 0;
        emit m_parts.links.playtestReached({});
        m_panel->clear();
        m_panel->setReport({}, m_firstName, 0);
        m_parts.workspace.revealAtLeast(m_panel, m_parts.workspace.height() / 3);
        m_search = std::make_unique<playtest::Playtest>(std::move(files), std::move(opening));
        m_clock.start();
    }

    void startFromHere() {
        m_parts.player.ask(
            player::request::ReadRecording{}, this, [this](const std::pair<replay::Recording, bool>& play) {
                start(m_parts.runningCarts.lastStarted(), play.first);
                showState();
                if (play.second)
                    m_parts.statusBar.showMessage(
                        tr("The game was changed during this play, so its recording may lead somewhere else."),
                        2 * noticeMilliseconds);
            });
    }

    void poll() {
        const double progress = static_cast<double>(m_clock.elapsed()) /
                                static_cast<double>(std::chrono::milliseconds(m_panel->duration()).count());
        if (progress >= 1)
            m_search->stop();
        const bool isRunning = m_search->isRunning();
        m_panel->setReport(m_search->report(), m_firstName,
                           isRunning ? std::optional(std::min(progress, 1.0)) : std::nullopt);
        showMap();
        if (const std::vector<vm::LevelStep>& steps = m_panel->report().steps;
            std::exchange(m_stepCount, steps.size()) != steps.size())
            emit m_parts.links.playtestReached(pointsOf(steps));
        if (isRunning)
            return;
        m_search.reset();
        showState();
        m_parts.statusBar.showMessage(tr("The playtest has ended. Findings: %1").arg(m_panel->report().findings.size()),
                                      noticeMilliseconds);
    }

    /// Of the cart whose map it has seen most of.
    void showMap() {
        const playtest::MapViews& views = m_panel->report().views;
        const auto widest = std::ranges::max_element(views, {}, [](const auto& cart) { return cart.second.size(); });
        OpenCart* const cart = widest == views.end() ? nullptr : cartOfGame(*m_first, widest->first);
        if (cart && std::exchange(m_viewCount, widest->second.size()) != widest->second.size())
            m_panel->map().setViews(cart->cart().data, widest->second);
    }

    void open(const PlaytestFinding& finding) {
        if (!m_first)
            return;
        // As from a file, so that the carts which it loads are as they are now.
        m_runController.replay(*m_first, replay::fromInputFile(replay::toInputFile(finding.recording), ""));
        m_opening = finding;
    }

    /// An error stops the game on its line by itself.
    void followOpening() {
        const player::Progress& progress = m_parts.player.progress();
        if (!m_opening || progress.goal || progress.now < *m_opening->recording.length)
            return;
        const PlaytestFinding finding = *std::exchange(m_opening, std::nullopt);
        m_parts.workspace.showEditor(&m_parts.code);
        if (finding.cause.kind == playtest::Cause::Kind::Hang)
            m_parts.player.send(player::request::StepBack{debug::Debugger::Step::In});
        else if (finding.cause.kind == playtest::Cause::Kind::Slow)
            show(finding.cause.place, *finding.source);
    }

    void show(const debug::Place& place, const lang::Source& source) {
        m_places->showIn(m_first ? cartOfGame(*m_first, place.cart) : nullptr, place, source);
    }

    Parts m_parts;
    RunController& m_runController;
    panels::PlaytestPanel* m_panel;
    PlaceFinder* m_places;
    QAction* m_start = nullptr;
    std::unique_ptr<playtest::Playtest> m_search;
    /// The cart that the last playtest started with, and its name there.
    OpenCart* m_first = nullptr;
    std::string m_firstName;
    QElapsedTimer m_clock;
    QTimer m_poll;
    size_t m_viewCount = 0, m_stepCount = 0;
    /// The finding whose recording is being played.
    std::optional<PlaytestFinding> m_opening;
};

} // namespace

void addPlaytest(const Parts& parts, RunController& runController) {
    new PlaytestFeature(parts, runController);
}

} // namespace studio
