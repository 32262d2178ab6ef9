#include "music/music_page.h"

#include "audio/synth/song.h"
#include "common/action_registry.h"
#include "common/theme.h"
#include "music/channel_header.h"
#include "music/piano_roll.h"
#include "music/song_strip.h"
#include "sound/controls.h"
#include "sound/look.h"
#include "sound/tracker.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace music {

using audio::PatternMark;
using common::grid;
using sound::Kind;

MusicPage::MusicPage(sound::SoundContext& context, common::ActionRegistry& actions)
    : m_context(context), m_views(new QStackedWidget), m_title(new QLabel), m_timing(sound::remark("patternTiming")),
      m_speed(new sound::NumberBox(
          {"patternSpeed", tr("Speed of the pattern"),
           tr("Ticks for each row, in all the selected patterns. Four rows count as a beat.  (, and .)")},
          1, audio::maxSpeed)),
      m_song(new SongStrip(context)), m_tracker(new sound::Tracker(context, Kind::Pattern)) {
    addActions(actions);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_song);
    addHeader(column);
    auto* channels = new QHBoxLayout;
    for (int channel = 0; channel < audio::channelCount; ++channel) {
        m_channels << new ChannelHeader(context, channel);
        m_channels.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        channels->addWidget(m_channels.back(), 1);
    }
    column->addLayout(channels);
    m_views->addWidget(m_tracker);
    m_views->addWidget(new PianoRoll(context));
    column->addWidget(m_views, 1);
    setFocusProxy(m_views->currentWidget());
    connect(&context.model, &sound::SoundModel::changed, this, &MusicPage::refresh);
}

void MusicPage::addActions(common::ActionRegistry& actions) {
    using Keys = QKeySequence;
    const QList<common::ActionSpec> marks{
        {"music.loopStart", tr("Loop Starts Here"), {Keys("Ctrl+[")}, "sound-loop-start", this},
        {"music.loopBack", tr("Loop Back After This"), {Keys("Ctrl+]")}, "sound-loop-back", this},
        {"music.stop", tr("Stop After This"), {Keys("Ctrl+\\")}, "sound-stop-mark", this}};
    for (int mark = 0; mark < marks.size(); ++mark) {
        m_marks << actions.add(marks[mark], this, [this, mark] {
            m_context.model.setPage(Kind::Pattern);
            m_context.arranger.toggleMark(static_cast<PatternMark>(mark));
        });
        m_marks.back()->setCheckable(true);
    }
    const QList<common::ActionSpec> views{{"music.tracker", tr("Tracker"), {}, "sound-tracker", this},
                                          {"music.roll", tr("Piano Roll"), {}, "sound-roll", this}};
    auto* group = new QActionGroup(this);
    for (int view = 0; view < views.size(); ++view) {
        m_viewActions << group->addAction(actions.add(views[view], this, [this, view] { setView(view); }));
        m_viewActions.back()->setCheckable(true);
        m_viewActions.back()->setChecked(view == 0);
        m_viewActions.back()->setToolTip(tr("%1  (Tab)").arg(views[view].text));
    }
    for (const auto& [spec, steps] :
         {std::pair(
              common::ActionSpec{
                  "music.zoomOut", tr("Zoom Out of the Piano Roll"), {Keys("Ctrl+-")}, "art-minus", this},
              -1),
          {{"music.zoomIn", tr("Zoom In on the Piano Roll"), {Keys("Ctrl++"), Keys("Ctrl+=")}, "add", this}, 1}}) {
        m_zoomActions << actions.add(spec, this, [this, way = steps] {
            setView(1);
            static_cast<PianoRoll*>(m_views->currentWidget())->zoom(way);
        });
    }
    actions.add({"music.makeUnique", tr("Make SFX Unique"), {Keys("Ctrl+U")}, {}, this}, this, [this] {
        m_context.model.setPage(Kind::Pattern);
        m_context.arranger.makeUnique(m_context.cursor.isInUse() ? m_context.cursor.selection().lanes
                                                                 : sound::IndexSpan{0, audio::channelCount});
    });
    for (int channel = 0; channel < audio::channelCount; ++channel) {
        const QString number = QString::number(channel);
        const auto key = [](int digit) { return Keys(QStringLiteral("Alt+%1").arg(digit)); };
        actions.add({"music.mute" + number, tr("Mute Channel %1").arg(channel), {key(channel + 1)}, {}, this}, this,
                    [this, channel] { m_context.playback.toggleMute(channel); });
        actions.add({"music.solo" + number, tr("Solo Channel %1").arg(channel), {key(channel + 5)}, {}, this}, this,
                    [this, channel] { m_context.playback.toggleSolo(channel); });
    }
}

void MusicPage::addHeader(QBoxLayout* column) {
    QHBoxLayout* bar = sound::addBar(column);
    m_title->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Pattern %1").arg(60)) + grid);
    bar->addWidget(m_title);
    bar->addWidget(new sound::NameBox(m_context.model, Kind::Pattern), 1);
    for (QAction* mark : std::as_const(m_marks))
        bar->addWidget(common::toolButton(mark));
    bar->addSpacing(grid);
    bar->addWidget(sound::caption(tr("Speed")));
    bar->addWidget(m_speed);
    bar->addSpacing(grid);
    bar->addWidget(m_timing, 4);
    for (QAction* zoom : std::as_const(m_zoomActions)) {
        QWidget* button = common::toolButton(zoom);
        bar->addWidget(button);
        button->hide();
        connect(m_viewActions.back(), &QAction::toggled, button, &QWidget::setVisible);
    }
    for (QAction* view : std::as_const(m_viewActions))
        bar->addWidget(common::toolButton(view));
    m_speed->drive(m_context.model, tr("Change Speed"), [this](audio::Bank& bank, int speed) {
        const sound::IndexSpan selected = m_context.model.selectedPatterns();
        audio::setPatternSpeed(bank, selected.first, selected.count, speed);
    });
}

QList<QWidget*> MusicPage::noteViews() const {
    return {m_views->widget(0), m_views->widget(1)};
}

void MusicPage::switchView() {
    setView(1 - m_views->currentIndex());
}

void MusicPage::setView(int view) {
    m_context.model.show(Kind::Pattern, m_context.model.pattern());
    m_views->setCurrentIndex(view);
    m_viewActions[view]->setChecked(true);
    setFocusProxy(m_views->currentWidget());
    setFocus();
}

QString MusicPage::timingText() const {
    const audio::Ram ram = m_context.model.bank().ram();
    const int pattern = m_context.model.pattern();
    if (m_context.model.bank().isEmpty(pattern))
        return tr("Empty. Enter a note, or turn a channel on.");
    const int start = audio::songStart(ram, pattern);
    const audio::Song song(ram, start);
    return (song.loop.empty() ? tr("%1 · %2 · Song from %3: %4") : tr("%1 · %2 · Song from %3: %4, loops"))
        .arg(sound::tempoText(m_speed->value()), sound::durationText(audio::patternTicks(ram, pattern)),
             QString::number(start), sound::durationText(song.ticks(ram, 1)));
}

void MusicPage::showEvent(QShowEvent*) {
    refresh();
}

void MusicPage::refresh() {
    const audio::Bank& bank = m_context.model.bank();
    const int index = m_context.model.pattern();
    for (int mark = 0; mark < m_marks.size(); ++mark)
        m_marks[mark]->setChecked(bank.hasMark(index, static_cast<PatternMark>(mark)));
    if (!isVisible())
        return;
    const auto leader = audio::leaderOf(bank.ram(), bank.pattern(index));
    m_title->setText(tr("Pattern %1").arg(index));
    m_speed->setEnabled(leader.has_value());
    m_speed->display(leader ? bank.sfx(bank.pattern(index).sfx(leader->channel)).speed() : 16);
    m_timing->setText(timingText());
    m_timing->setToolTip(m_timing->text());
    for (ChannelHeader* channel : std::as_const(m_channels))
        channel->refresh();
}

} // namespace music
