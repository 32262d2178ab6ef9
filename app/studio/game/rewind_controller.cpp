#include "studio/game/rewind_controller.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "common/theme.h"
#include "panels/gauges/timeline_slider.h"
#include "player/game_panel.h"
#include "player/player.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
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
    : QObject(&parts.workspace), m_parts(parts), m_slider(new TimelineSlider), m_clock(new QLabel),
      m_speeds(new QMenu(tr("Slo&w Motion"), &parts.workspace)) {
    addActions();
    parts.menus.add(Menus::Game, {"", "time.back", "time.forward"});
    parts.menus.menu(Menus::Game)->addMenu(m_speeds);
    parts.menus.add(Menus::Game, {"time.markStart", "time.markEnd", "time.loop", "time.ghosts"});
    parts.game.addBar(makeBar(states));

    connect(m_slider, &TimelineSlider::moved, this,
            [this](Tick tick) { m_parts.player.send(player::request::MoveTo{tick}); });
    connect(m_slider, &TimelineSlider::stepped, this, &RewindController::step);
    connect(m_slider, &TimelineSlider::marked, this, [this] { loop(m_slider->marks().has_value()); });
    connect(&parts.player, &Player::progressed, this, &RewindController::showProgress);
    parts.player.whileLoaded().govern(m_slider);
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
                            button("time.ghosts"), menuButton(states)}) {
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
        m_slider->setMarks(replay::TickSpan{std::max(progress.first, progress.now - usualLoop), progress.now});
    m_parts.player.send(player::request::SetLoop{isOn ? m_slider->marks() : std::nullopt});
}

void RewindController::mark(bool isStart) {
    const player::Progress& progress = m_parts.player.progress();
    const Tick now = progress.now;
    const replay::TickSpan marks = m_slider->marks().value_or(replay::TickSpan{now, now});
    m_slider->setMarks(
        isStart ? replay::TickSpan{now, marks.to > now ? marks.to : progress.end}
                : replay::TickSpan{marks.from < now ? marks.from : std::max(progress.first, now - usualLoop), now});
    if (progress.loop)
        loop(true);
}

void RewindController::sendOptions() {
    m_parts.player.send(player::request::SetPlayback{m_slowness, m_parts.actions.action("time.ghosts")->isChecked()});
}

void RewindController::showProgress() {
    const player::Progress& progress = m_parts.player.progress();
    m_slider->setTime({progress.first, progress.end}, progress.now);
    m_parts.actions.action("time.loop")->setChecked(progress.loop.has_value());
    QString text = panels::clockText(progress.now, true);
    if (progress.now < progress.end)
        text = tr("%1 of %2").arg(text, panels::clockText(progress.end, false));
    m_clock->setText(m_slowness == 1 ? text : tr("1/%1× · %2").arg(m_slowness).arg(text));
}

} // namespace studio
