#include "studio/game/rewind_controller.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "common/theme.h"
#include "panels/timeline/wide_timeline.h"
#include "player/game_panel.h"
#include "player/player.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace studio {
namespace {

using common::grid;
using panels::TimelineSlider;
using player::Player;
using replay::Tick;

/// What is looped if nothing is marked.
constexpr Tick usualLoop = Tick{3} * vm::ticksPerSecond;

QWidget* menuButton(QMenu* menu) {
    auto* button = static_cast<QToolButton*>(common::toolButton(menu->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

RewindController::RewindController(const Parts& parts, QMenu* states)
    : QObject(&parts.workspace), m_parts(parts), m_slider(new TimelineSlider),
      m_wide(new panels::WideTimeline(parts.player)), m_clock(new QLabel),
      m_speeds(new QMenu(tr("Slo&w Motion"), &parts.workspace)) {
    m_slider->setObjectName("timeline");
    addActions();
    parts.menus.add(Menus::Game, {""});
    parts.actions.fill(parts.menus.menu(Menus::Game)->addMenu(tr("T&imeline")),
                       {"time.back", "time.forward", "time.oldFuture", "time.wide", "", "time.markStart",
                        "time.markEnd", "time.loop", "time.ghosts"});
    parts.menus.menu(Menus::Game)->addMenu(m_speeds);
    parts.game.addBar(makeBar(states));

    parts.workspace.addPanel(m_wide, {"view.timeline", tr("Timeline")}, {Qt::BottomDockWidgetArea, {}});
    for (TimelineSlider* slider : std::initializer_list<TimelineSlider*>{m_slider, m_wide}) {
        connect(slider, &TimelineSlider::moved, this,
                [this](Tick tick) { m_parts.player.send(player::request::MoveTo{tick}); });
        connect(slider, &TimelineSlider::stepped, this, &RewindController::step);
        connect(slider, &TimelineSlider::marked, this, [this, slider] {
            setMarks(slider->marks());
            loop(slider->marks().has_value());
        });
        parts.player.whileLoaded().govern(slider);
    }
    connect(&parts.player, &Player::progressed, this, &RewindController::showProgress);
    connect(&parts.player, &Player::progressed, this, &RewindController::offerOldFuture);
    showProgress();
}

void RewindController::addActions() {
    using Keys = QKeySequence;
    common::ActionRegistry& actions = m_parts.actions;
    const common::Condition hasGame = m_parts.player.whileLoaded();
    actions.add({"time.back", tr("Step a Frame &Back"), {Keys("Ctrl+,")}, "step-back"}, hasGame, this,
                [this] { step(false); });
    actions.add({"time.forward", tr("Step a Frame &Forward"), {Keys("Ctrl+.")}, "step-forward"}, hasGame, this,
                [this] { step(true); });
    const common::Condition hasOldFuture(m_parts.player, &Player::progressed,
                                         [this] { return !m_parts.player.progress().oldFutures.empty(); });
    actions.add({"time.oldFuture", tr("Back to the Old Future"), {Keys("Ctrl+Alt+Z")}}, hasOldFuture, this, [this] {
        m_parts.player.send(player::request::TakeOldFuture{m_parts.player.progress().oldFutures.back()});
    });
    actions.add({"time.wide", tr("Wide Timeline"), {Keys("Ctrl+Alt+W")}, "timeline"}, this, [this] { showWide(); });
    actions.add({"time.markStart", tr("Start the Loop Here"), {Keys("Ctrl+Alt+I")}}, hasGame, this,
                [this] { mark(true); });
    actions.add({"time.markEnd", tr("End the Loop Here"), {Keys("Ctrl+Alt+O")}}, hasGame, this,
                [this] { mark(false); });
    actions
        .add({"time.loop", tr("L&oop the Marked Stretch"), {Keys("Ctrl+Alt+P")}, "repeat"}, hasGame, this,
             [this] { loop(!m_parts.player.progress().loop); })
        ->setCheckable(true);
    actions
        .add({"time.ghosts", tr("Show the Loop's &Ghosts"), {Keys("Ctrl+Alt+G")}, "ghost"}, this,
             [this] {
                 sendOptions();
                 if (m_parts.actions.action("time.ghosts")->isChecked() && !m_parts.player.progress().loop)
                     loop(true);
             })
        ->setCheckable(true);

    m_speeds->setIcon(common::icon("slow"));
    auto* group = new QActionGroup(this);
    for (const int slowness : {1, 2, 4, 8}) {
        const QString text = slowness == 1 ? tr("Full Speed") : tr("1/%1 Speed").arg(slowness);
        QAction* action = actions.add(
            {QStringLiteral("time.speed%1").arg(slowness), text, {Keys(QStringLiteral("Ctrl+Alt+%1").arg(slowness))}},
            this, [this, slowness] {
                m_slowness = slowness;
                sendOptions();
                showProgress();
            });
        action->setCheckable(true);
        action->setChecked(slowness == 1);
        m_speeds->addAction(group->addAction(action));
    }
}

QWidget* RewindController::makeBar(QMenu* states) {
    common::setLook(m_clock, "tone", "muted");
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_clock->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto button = [this](const char* id) { return common::toolButton(m_parts.actions.action(id)); };
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(2 * grid, 0, 3 * grid, 0);
    for (QWidget* widget : {button("time.back"), button("time.forward"), menuButton(m_speeds), button("time.loop"),
                            button("time.ghosts"), menuButton(states), button("time.wide")}) {
        widget->setFixedSize(6 * grid, 6 * grid);
        buttons->addWidget(widget);
    }
    buttons->addWidget(m_clock, 1);

    auto* bar = new QWidget;
    auto* layout = new QVBoxLayout(bar);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_slider);
    layout->addLayout(buttons);
    buttons->setSpacing(grid / 2);
    return bar;
}

std::optional<replay::TickSpan> RewindController::marks() const {
    return m_slider->marks();
}

void RewindController::step(bool forward) {
    m_parts.player.send(player::request::StepFrame{forward});
}

void RewindController::loop(bool isOn) {
    const player::Progress& progress = m_parts.player.progress();
    if (isOn && !m_slider->marks())
        setMarks(replay::TickSpan{std::max(progress.first, progress.now - usualLoop), progress.now});
    m_parts.player.send(player::request::SetLoop{isOn ? m_slider->marks() : std::nullopt});
}

void RewindController::mark(bool isStart) {
    const player::Progress& progress = m_parts.player.progress();
    const Tick now = progress.now;
    const replay::TickSpan marks = m_slider->marks().value_or(replay::TickSpan{now, now});
    setMarks(isStart
                 ? replay::TickSpan{now, marks.to > now ? marks.to : progress.end}
                 : replay::TickSpan{marks.from < now ? marks.from : std::max(progress.first, now - usualLoop), now});
    if (progress.loop)
        loop(true);
}

void RewindController::setMarks(std::optional<replay::TickSpan> marks) {
    m_slider->setMarks(marks);
    m_wide->setMarks(marks);
}

void RewindController::showWide() {
    if (m_wide->visibleRegion().isEmpty())
        m_parts.workspace.revealAtLeast(m_wide, m_wide->sizeHint().height() + 8 * grid);
    else
        m_wide->parentWidget()->hide();
}

void RewindController::offerOldFuture() {
    const std::vector<replay::Timeline::Fork>& forks = m_parts.player.progress().oldFutures;
    if (!forks.empty() && (m_oldFutures.empty() || forks.back() != m_oldFutures.back()))
        m_parts.statusBar.showMessage(tr("The game takes another way from %1 on. %2 goes back to the old future.")
                                          .arg(panels::clockText(forks.back().tick, true),
                                               common::keyText(m_parts.actions.action("time.oldFuture"))),
                                      2 * noticeMilliseconds);
    m_oldFutures = forks;
}

void RewindController::sendOptions() {
    m_parts.player.send(player::request::SetPlayback{m_slowness, m_parts.actions.action("time.ghosts")->isChecked()});
}

void RewindController::showProgress() {
    const player::Progress& progress = m_parts.player.progress();
    m_slider->setTime({progress.first, progress.end}, progress.now);
    m_wide->setTime({progress.first, progress.end}, progress.now);
    m_parts.actions.action("time.loop")->setChecked(progress.loop.has_value());
    QString text = panels::clockText(progress.now, true);
    if (progress.now < progress.end)
        text = tr("%1 of %2").arg(text, panels::clockText(progress.end, false));
    m_clock->setText(m_slowness == 1 ? text : tr("1/%1× · %2").arg(m_slowness).arg(text));
}

} // namespace studio
