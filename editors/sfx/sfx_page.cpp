#include "sfx/sfx_page.h"

#include "audio/editing/starters.h"
#include "audio/synth/song.h"
#include "common/action_registry.h"
#include "common/icons.h"
#include "common/splitter.h"
#include "common/theme.h"
#include "document/links.h"
#include "document/page_name.h"
#include "sfx/filter_box.h"
#include "sfx/pitch_graph.h"
#include "sfx/wave_view.h"
#include "sound/controls.h"
#include "sound/look.h"
#include "sound/tracker.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QStackedWidget>
#include <QToolButton>

namespace sfx {
namespace {

using audio::Bank;
using common::grid;
using sound::caption;
using sound::Kind;
using sound::NumberBox;

constexpr qsizetype mostLinks = 8;
/// Anything faster is an effect, and its tempo says nothing.
constexpr int fastestTune = 5;

uint32_t newSeed() {
    return QRandomGenerator::global()->generate();
}

QHBoxLayout* newGroup(QWidget* holder) {
    auto* bar = new QHBoxLayout(holder);
    bar->setContentsMargins(grid, 0, 0, 0);
    bar->setSpacing(grid);
    return bar;
}

QString linkTo(const char* kind, size_t number, const QString& text) {
    return QStringLiteral("<a href='%1:%2' style='text-decoration:none'>%3</a>")
        .arg(kind, QString::number(number), text.toHtmlEscaped());
}

QString shortened(const QStringList& links) {
    return links.mid(0, mostLinks).join(", ") + (links.size() > mostLinks ? QStringLiteral("…") : QString());
}

} // namespace

SfxPage::SfxPage(sound::SoundContext& context, common::ActionRegistry& actions, document::Links& links)
    : m_context(context), m_links(links), m_graph(new PitchGraph(context)), m_wave(new WaveView(context)),
      m_tracker(new sound::Tracker(context, Kind::Sfx)), m_filters(new FilterBox(context.model)),
      m_views(new QStackedWidget), m_title(new QLabel), m_timing(sound::remark("sfxTiming")), m_loopCaption(caption()),
      m_uses(sound::remark("sfxUses")),
      m_waveHint(caption(tr("Draw one cycle of the wave, and try it with the letter keys. To use it in another SFX, "
                            "click SFX beside the instruments and choose this one's number."))),
      m_speed(
          new NumberBox({"speed", tr("Speed"), tr("Ticks for each row: 1 is fastest  (, and .)")}, 1, audio::maxSpeed)),
      m_loopStart(new NumberBox({"loopStart", tr("Loop start or length"),
                                 tr("The row that the loop goes back to. With an end of 0, the number of rows.")},
                                0, UINT8_MAX)),
      m_loopEnd(new NumberBox({"loopEnd", tr("Loop end"), tr("The row at which the loop goes back; 0 for no loop")}, 0,
                              UINT8_MAX)),
      m_starters(new QMenu(tr("Start From"), this)) {
    addActions(actions);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    addHeader(column, actions);
    m_views->addWidget(m_graph);
    m_views->addWidget(m_wave);
    auto* below = new QWidget;
    auto* lower = new QHBoxLayout(below);
    lower->setContentsMargins({});
    auto* splitter = new common::Splitter(Qt::Vertical, "sfxTracker", 1, [] { return 40 * grid; });
    splitter->addWidget(m_views);
    splitter->addWidget(below);
    m_tracker->setMinimumHeight(40 * grid);
    lower->addWidget(m_tracker, 1);
    m_waveHint->setWordWrap(true);
    m_waveHint->setAlignment(Qt::AlignTop);
    m_waveHint->setMargin(3 * grid);
    m_waveHint->hide();
    lower->addWidget(m_waveHint, 1);
    lower->addWidget(m_filters, 0, Qt::AlignRight);
    column->addWidget(splitter, 1);
    m_uses->setTextFormat(Qt::RichText);
    sound::addBar(column)->addWidget(m_uses);
    setFocusProxy(m_graph);
    connect(m_uses, &QLabel::linkActivated, this, &SfxPage::followLink);
    connect(&context.model, &sound::SoundModel::changed, this, &SfxPage::refresh);
}

void SfxPage::addActions(common::ActionRegistry& actions) {
    const QStringList starters{tr("Jump"),     tr("Coin"), tr("Hit"),  tr("Laser"), tr("Explosion"),
                               tr("Power-Up"), tr("Blip"), tr("Step"), tr("Win"),   tr("Lose")};
    const QStringList ids{"jump", "coin", "hit", "laser", "explosion", "powerUp", "blip", "step", "win", "lose"};
    for (int kind = 0; kind < audio::starterCount; ++kind) {
        m_starters->addAction(actions.add({"sfx.start." + ids[kind], tr("%1 Sound").arg(starters[kind])}, this,
                                          [this, kind] { roll(static_cast<audio::Starter>(kind)); }));
    }
    m_varyAction =
        actions.add({"sfx.vary", tr("Vary"), {QKeySequence("Ctrl+E")}, "sound-vary", this}, this, [this] { vary(); });
    m_waveAction =
        actions.add({"sfx.waveform", tr("Drawn Waveform"), {}, "sound-drawn", this}, this, [this] { toggleWave(); });
    m_waveAction->setCheckable(true);
    m_waveAction->setToolTip(tr("Make this SFX a waveform that you draw, for use as an instrument. Only SFX 0-7 can."));
    actions.add({"sfx.loopRows", tr("Set the SFX's Loop to the Selection"), {}, {}, this}, this,
                [this] { loopSelection(); });
}

void SfxPage::addHeader(QBoxLayout* column, const common::ActionRegistry& actions) {
    QHBoxLayout* bar = sound::addBar(column);
    m_title->setMinimumWidth(12 * grid);
    bar->addWidget(m_title);
    bar->addWidget(new sound::NameBox(m_context.model, Kind::Sfx), 2);
    bar->addWidget(m_timingControls = newTimingControls());
    bar->addWidget(m_waveControls = newWaveControls());
    bar->addSpacing(grid);
    bar->addWidget(m_timing, 2);
    QToolButton* start = sound::textButton(
        tr("Start From"), {"startFrom", tr("Start from"), tr("Replace this SFX with a jump, a coin, a laser…")});
    start->setIcon(common::icon("sound-starter"));
    start->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    start->setMenu(m_starters);
    start->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(start);
    bar->addWidget(common::labelledButton(m_varyAction));
    bar->addWidget(common::toolButton(actions.action("sfx.waveform")));
}

QWidget* SfxPage::newTimingControls() {
    auto* holder = new QWidget;
    QHBoxLayout* bar = newGroup(holder);
    m_loopCaption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_loopCaption->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Length")) + grid);
    for (QWidget* control : QList<QWidget*>{caption(tr("Speed")), m_speed, m_loopCaption, m_loopStart, m_loopEnd})
        bar->addWidget(control);
    sound::SoundModel& model = m_context.model;
    m_speed->drive(model, tr("Change Speed"), [&model](Bank& bank, int speed) { bank.setSpeed(model.sfx(), speed); });
    m_loopStart->drive(model, tr("Change Loop"), [&model](Bank& bank, int start) {
        bank.setLoop(model.sfx(), start, bank.sfx(model.sfx()).loopEnd());
    });
    m_loopEnd->drive(model, tr("Change Loop"), [&model](Bank& bank, int end) {
        bank.setLoop(model.sfx(), bank.sfx(model.sfx()).loopStart(), end);
    });
    return holder;
}

QWidget* SfxPage::newWaveControls() {
    auto* holder = new QWidget;
    QHBoxLayout* bar = newGroup(holder);
    bar->addWidget(caption(tr("Shape")));
    const QStringList shapes{tr("Sine"), tr("Triangle"), tr("Saw"), tr("Square")};
    for (int shape = 0; shape < shapes.size(); ++shape) {
        QToolButton* button = sound::textButton(shapes[shape], {QStringLiteral("shape.%1").arg(shape), shapes[shape],
                                                                tr("Replace the wave with this shape")});
        connect(button, &QToolButton::clicked, this, [this, shape] {
            m_context.model.edit(tr("Draw Waveform"), [&](Bank& bank) {
                audio::drawShape(bank, m_context.model.sfx(), static_cast<audio::Shape>(shape));
            });
            m_context.playback.playSfx(m_context.model.sfx());
        });
        bar->addWidget(button);
    }
    m_bass = sound::textButton(tr("Bass"), {"bass", tr("Bass"), tr("Play this waveform an octave lower")}, true);
    connect(m_bass, &QToolButton::clicked, this, [this](bool bass) {
        m_context.model.edit(tr("Change Bass"), [&](Bank& bank) { bank.setBass(m_context.model.sfx(), bass); });
    });
    bar->addSpacing(2 * grid);
    bar->addWidget(m_bass);
    holder->hide();
    return holder;
}

void SfxPage::roll(audio::Starter kind) {
    m_rolled = Rolled{kind, audio::rollStarter(kind, newSeed())};
    m_context.model.setPage(Kind::Sfx);
    m_context.model.edit(tr("Roll a Sound"),
                         [this](Bank& bank) { bank.setRecord(m_context.model.sfx(), m_rolled->record); });
    m_context.playback.playSfx(m_context.model.sfx());
}

void SfxPage::vary() {
    sound::SoundModel& model = m_context.model;
    model.setPage(Kind::Sfx);
    if (m_rolled && m_rolled->record == model.bank().record(model.sfx())) {
        roll(m_rolled->kind);
    } else if (std::ranges::none_of(m_context.notes.rows(0), &audio::Note::volume)) {
        emit model.refused(tr("There are no notes to vary. Draw some, or choose Start From."));
    } else {
        model.edit(tr("Vary"), [&](Bank& bank) { audio::vary(bank, model.sfx(), newSeed()); });
        m_context.playback.playSfx(model.sfx());
    }
}

void SfxPage::toggleWave() {
    const int sfx = m_context.model.sfx();
    m_context.model.setPage(Kind::Sfx);
    if (sfx >= audio::instrumentCount) {
        emit m_context.model.refused(tr("Only SFX 0-7 can be drawn waveforms, since only they can be instruments."));
    } else {
        m_context.model.edit(tr("Switch Waveform"), [sfx](Bank& bank) {
            if (bank.isBlank(sfx)) {
                audio::drawShape(bank, sfx, audio::Shape::Sine);
                bank.setBass(sfx, false);
            } else {
                bank.setDrawnWave(sfx, !bank.sfx(sfx).isDrawnWave());
            }
        });
    }
    refresh();
}

void SfxPage::loopSelection() {
    const auto sfx = m_context.cursor.sfxIn(m_context.cursor.cell().lane);
    const sound::IndexSpan rows = m_context.cursor.selection().rows;
    if (!sfx || !m_context.cursor.hasSelection() || m_context.model.bank().sfx(*sfx).isDrawnWave())
        emit m_context.model.refused(tr("Select the rows that should repeat first."));
    else
        m_context.model.edit(tr("Change Loop"), [&](Bank& bank) { bank.setLoop(*sfx, rows.first, rows.end()); });
}

QList<QWidget*> SfxPage::noteViews() const {
    return {m_graph, m_wave, m_tracker};
}

void SfxPage::switchView() {
    (m_graph->hasFocus() ? m_tracker : m_views->currentWidget())->setFocus();
}

QString SfxPage::usesText() const {
    const sound::SoundModel& model = m_context.model;
    QStringList patterns;
    QStringList users;
    QStringList calls;
    for (const int pattern : audio::patternsUsing(model.bank(), model.sfx()))
        patterns << linkTo("pattern", pattern, QString::number(pattern));
    for (const int sfx : audio::sfxUsing(model.bank(), model.sfx()))
        users << linkTo("sfx", sfx, QString::number(sfx));
    for (const sound::SoundUse& use : model.codeUses(Kind::Sfx, model.sfx())) {
        const lang::Position& at = use.position;
        const QString page = document::pageName(model.document(), at);
        calls << linkTo("code", calls.size(), tr("%1 line %2").arg(page, QString::number(at.line)));
    }
    QStringList parts;
    for (const auto& [links, text] :
         {std::pair(patterns, tr("Patterns: %1")), std::pair(users, tr("Instrument of SFX: %1")),
          std::pair(calls, tr("Code: %1"))}) {
        if (!links.isEmpty())
            parts << text.arg(shortened(links));
    }
    if (model.isInTable(model.sfx()))
        parts << tr("In a table");
    if (parts.isEmpty() && model.bank().sfx(model.sfx()).isDrawnWave())
        return tr("No SFX has this waveform as its instrument yet.");
    return parts.isEmpty() ? tr("No use found in music or code. Play it with sfx(%1).").arg(model.sfx())
                           : parts.join("&nbsp; · &nbsp;");
}

void SfxPage::followLink(const QString& link) {
    const int number = link.section(':', 1).toInt();
    const auto calls = m_context.model.codeUses(Kind::Sfx, m_context.model.sfx());
    if (!link.startsWith("code"))
        m_context.model.show(link.startsWith("sfx") ? Kind::Sfx : Kind::Pattern, number);
    else if (number < std::ssize(calls))
        emit m_links.showCode(calls[number].position);
}

void SfxPage::showEvent(QShowEvent*) {
    refresh();
}

void SfxPage::refresh() {
    const int index = m_context.model.sfx();
    const audio::Sfx sfx = m_context.model.bank().sfx(index);
    const bool isWave = sfx.isDrawnWave();
    m_waveAction->setChecked(isWave);
    if (!isVisible())
        return;
    if (QWidget* view = m_views->widget(isWave); view != m_views->currentWidget()) {
        const bool hadKeys = isAncestorOf(QApplication::focusWidget());
        m_views->setCurrentWidget(view);
        m_tracker->setVisible(!isWave);
        // Both at once would push the panels aside.
        (isWave ? m_timingControls : m_waveControls)->hide();
        (isWave ? m_waveControls : m_timingControls)->show();
        m_waveHint->setVisible(isWave);
        setFocusProxy(view);
        if (hadKeys)
            view->setFocus();
    }
    m_title->setText(tr("SFX %1").arg(index));
    m_speed->display(sfx.speed());
    {
        const QSignalBlocker blocker(m_loopStart);
        // Any more would turn an instrument into a waveform.
        m_loopStart->setMaximum(index < audio::instrumentCount ? INT8_MAX : UINT8_MAX);
    }
    m_loopStart->display(sfx.loopStart());
    m_loopEnd->display(sfx.loopEnd());
    m_loopCaption->setText(sfx.loopStart() > 0 && sfx.loopEnd() == 0 ? tr("Length") : tr("Loop"));
    const QString tempo = sfx.speed() < fastestTune ? QString() : " · " + sound::tempoText(sfx.speed());
    m_timing->setText(isWave ? QString() : sound::durationText(audio::soundingTicks(sfx)) + tempo);
    m_bass->setChecked(sfx.isBass());
    m_filters->refresh();
    m_uses->setText(usesText());
}

} // namespace sfx
