#include "panels/profiler/profiler_panel.h"

#include "common/eliding_label.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "panels/gauges/timeline_slider.h"
#include "panels/profiler/cost_rows.h"
#include "panels/profiler/flame_graph.h"
#include "panels/profiler/frame_graph.h"
#include "panels/profiler/overdraw_view.h"
#include "panels/profiler/profiler_texts.h"
#include "player/player.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace profiler {
namespace {

using common::grid;
using debug::Profile;
using player::Player;
using player::State;
namespace request = player::request;
using replay::TickSpan;

QString troubleText(const vm::Fault& fault) {
    const QString message = common::shownMessage(fault.message);
    return ProfilerPanel::tr("The pinned stretch does not play to its end. Line %1: %2")
        .arg(QString::number(fault.position.line), message);
}

} // namespace

ProfilerPanel::ProfilerPanel(Player& player)
    : m_player(player), m_summary(new QLabel), m_buttons(new QHBoxLayout), m_graph(new FrameGraph),
      m_tabs(new QTabWidget), m_changePage(new QWidget), m_pictureNote(new common::ElidingLabel),
      m_functions(CostRows::functionTable()), m_lines(CostRows::lineTable()), m_changes(CostRows::changeTable()),
      m_strokes(CostRows::strokeTable()), m_flame(new FlameGraph), m_pixelPage(new QWidget),
      m_overdrawView(new OverdrawView) {
    m_summary->setObjectName("profileSummary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_buttons->setContentsMargins(3 * grid, 0, grid, 0);
    m_buttons->setSpacing(0);
    m_buttons->addWidget(m_summary, 1);
    m_buttons->addStrut(8 * grid);
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_buttons);
    column->addWidget(m_graph, 1);

    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(makeTabs());
    splitter->setSizes({4000, 6000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    m_fetch.setSingleShot(true);
    m_measure.setSingleShot(true);
    m_measure.setInterval(60);
    connect(&m_fetch, &QTimer::timeout, this, &ProfilerPanel::fetchFrames);
    connect(&m_measure, &QTimer::timeout, this, &ProfilerPanel::measure);
    connect(m_graph, &FrameGraph::viewChanged, this, &ProfilerPanel::fetchFrames);
    connect(m_graph, &FrameGraph::picked, this, [this](TickSpan span) {
        m_picked = span;
        select(span);
    });
    connect(m_graph, &FrameGraph::stepped, this, [this](bool forward) { m_player.send(request::StepFrame{forward}); });
    connect(m_overdrawView, &OverdrawView::picked, this, &ProfilerPanel::showPixel);

    connect(&player, &Player::started, this, &ProfilerPanel::reset);
    connect(&player, &Player::progressed, this, &ProfilerPanel::followGame);
    connect(&player, &Player::stateChanged, this, [this](State state) {
        if (state == State::Idle)
            reset();
        m_now = -1;
        followGame();
    });
    connect(&player, &Player::edited, this, [this] {
        m_measured.reset();
        m_overdraw.reset();
        m_now = -1;
        followGame();
    });
    connect(&player, &Player::profiled, this, [this](const std::shared_ptr<const Profile>& profile) {
        if (m_player.state() == State::Running && m_isActive)
            setProfile(profile);
    });
    reset();
}

QWidget* ProfilerPanel::makeTabs() {
    auto* row = new QHBoxLayout(m_pixelPage);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_overdrawView);
    row->addWidget(m_strokes, 1);

    m_pictureNote->setObjectName("pictureNote");
    m_pictureNote->setContentsMargins(2 * grid, grid, grid, grid);
    auto* column = new QVBoxLayout(m_changePage);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_pictureNote);
    column->addWidget(m_changes, 1);

    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Views of the profile"));
    const auto add = [this](QWidget* page, const QString& title, const QString& toolTip) {
        m_tabs->setTabToolTip(m_tabs->addTab(page, title), toolTip);
    };
    add(m_functions, tr("Functions"), tr("What each function costs"));
    add(m_lines, tr("Lines"), tr("The costliest lines"));
    add(m_flame, tr("Flame Graph"), tr("Who calls whom, and at what cost"));
    add(m_changePage, tr("Before/After"), tr("What your edits gain on a pinned stretch of play"));
    add(m_pixelPage, tr("Overdraw"), tr("How often each pixel is drawn, and by which lines"));
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        showCurrentTab();
        m_measure.start();
    });

    const auto choose = [this](const debug::Place& place) { emit placeChosen(place, m_profile->sources); };
    connect(m_functions, &CostTable::placeChosen, this, choose);
    connect(m_lines, &CostTable::placeChosen, this, choose);
    connect(m_flame, &FlameGraph::placeChosen, this, choose);
    connect(m_changes, &CostTable::placeChosen, this,
            [this](const debug::Place& place) { emit placeChosen(place, m_pin->after->sources); });
    connect(m_strokes, &CostTable::placeChosen, this, [this](const debug::Place& place) {
        emit placeChosen(place, m_overdraw ? m_overdraw->sources : debug::Sources());
    });
    return m_tabs;
}

void ProfilerPanel::addButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_buttons->addWidget(button);
}

void ProfilerPanel::setActive(bool isActive) {
    if (std::exchange(m_isActive, isActive) == isActive)
        return;
    m_player.send(request::SetProfiling{isActive});
    m_now = -1;
    followGame();
    emit profileChanged();
}

void ProfilerPanel::reset() {
    m_picked = m_range = m_measured = std::nullopt;
    m_overdraw.reset();
    m_pixel.reset();
    m_graph->setFrames({});
    m_graph->setSelection({});
    unpin();
    setProfile(nullptr);
    showStrokes();
}

void ProfilerPanel::followGame() {
    const player::Progress& progress = m_player.progress();
    if (progress.now == m_now && progress.end == m_end)
        return;
    m_now = progress.now;
    m_end = progress.end;
    if (m_player.state() == State::Running && (m_measured || m_overdraw)) {
        m_picked = m_range = m_measured = std::nullopt;
        m_overdraw.reset();
        m_graph->setSelection({});
        showStrokes();
    }
    if (!m_isActive)
        return;
    m_graph->setTime({progress.first, progress.end}, progress.now);
    // A wide view has more frames to fetch, and moves more slowly.
    if (const TickSpan view = m_graph->view(); !m_fetch.isActive())
        m_fetch.start(static_cast<int>(30 + (view.to - view.from) / 60));
    if (m_player.state() != State::Running && !m_measure.isActive())
        m_measure.start();
}

void ProfilerPanel::fetchFrames() {
    m_player.ask(request::ReadFrames{m_graph->view()}, this,
                 [this](const std::vector<replay::FrameRecord>& frames) { m_graph->setFrames(frames); });
}

void ProfilerPanel::select(TickSpan span) {
    m_range = span;
    m_graph->setSelection(span);
    m_player.send(request::MoveTo{span.to});
    m_measure.start();
}

void ProfilerPanel::showWorstFrame() {
    const std::optional<TickSpan> range = m_picked ? m_picked : m_player.progress().loop;
    m_player.ask(request::FindWorstFrame{range}, this, [this](const std::optional<replay::FrameRecord>& frame) {
        if (frame)
            select({frame->start(), frame->end});
    });
}

void ProfilerPanel::measure() {
    if (m_player.state() == State::Running || m_player.state() == State::Idle)
        return;
    const bool showsPixels = m_owesExplanation || (m_isActive && m_tabs->currentWidget() == m_pixelPage);
    const request::ProfileRange measure{m_range, m_measured, m_overdraw != nullptr, showsPixels};
    m_player.ask(measure, this, [this](const request::ProfileRange::Answer& measured) {
        if (!measured.span || m_player.state() == State::Running)
            return;
        if (measured.overdraw || measured.span != m_measured)
            m_overdraw = measured.overdraw;
        m_measured = measured.span;
        m_graph->setSelection(m_measured);
        if (measured.profile)
            setProfile(measured.profile);
        showStrokes();
    });
}

void ProfilerPanel::setProfile(std::shared_ptr<const Profile> profile) {
    m_profile = std::move(profile);
    showSummary();
    showCurrentTab();
    emit profileChanged();
}

void ProfilerPanel::showSummary() {
    QString text;
    if (m_profile) {
        const QString cpu = percentText(m_profile->percent(m_profile->cycles));
        if (!m_measured)
            text = tr("Live: %1").arg(cpu);
        else if (m_profile->frames == 1)
            text = tr("Frame at %1: %2").arg(panels::clockText(m_measured->to, true), cpu);
        else
            text = tr("%1 frames: %2").arg(m_profile->frames).arg(cpu);
    }
    m_summary->setText(text);
    m_summary->setToolTip(m_measured ? tr("The CPU use of the mean frame. Resume the game to measure live.")
                                     : tr("The CPU use of the mean frame in the last half second"));
}

void ProfilerPanel::showCurrentTab() {
    const QWidget* const page = m_tabs->currentWidget();
    if (page == m_functions)
        m_functions->setRows(m_profile ? CostRows::functions(*m_profile) : CostRows::Rows());
    else if (page == m_lines)
        m_lines->setRows(m_profile ? CostRows::lines(*m_profile, m_player.cartName()) : CostRows::Rows());
    else if (page == m_flame)
        m_flame->setProfile(m_profile);
}

void ProfilerPanel::showPixel(QPoint pixel) {
    m_pixel = pixel;
    m_owesExplanation = true;
    if (m_isActive)
        m_tabs->setCurrentWidget(m_pixelPage);
    measure();
}

void ProfilerPanel::showStrokes() {
    const bool isKnown = m_overdraw && !m_overdraw->pixels.empty();
    const int at = m_pixel ? m_pixel->y() * cart::layout::side + m_pixel->x() : 0;
    m_overdrawView->setOverdraw(m_overdraw.get());
    m_overdrawView->setPixel(m_pixel);
    m_strokes->setRows(isKnown && m_pixel ? CostRows::strokes(*m_overdraw, at, m_player.cartName()) : CostRows::Rows());
    if (!isKnown || !m_pixel) {
        m_strokes->setPlaceholder(isKnown
                                      ? tr("Click a pixel, here or in the game, to see which lines drew it.")
                                      : tr("Pause the game, or click a frame, to see how often each pixel is drawn."));
        return;
    }
    QString text = tr("Nothing drew pixel %1, %2 in this frame.").arg(m_pixel->x()).arg(m_pixel->y());
    m_strokes->setPlaceholder(text);
    if (const std::vector<int>& strokes = m_overdraw->pixels[at].strokes; !strokes.empty()) {
        const debug::Overdraw::Stroke& last = m_overdraw->strokes[strokes.back()];
        const lang::Source* const source = debug::sourceOf(m_overdraw->sources, last.place.cart);
        text = tr("Pixel %1, %2 was drawn by %3() in %4 (%5).")
                   .arg(QString::number(m_pixel->x()), QString::number(m_pixel->y()), common::toShown(last.builtIn),
                        common::toShown(last.function), placeText(last.place, source, m_player.cartName()));
        if (m_owesExplanation)
            emit placeChosen(last.place, m_overdraw->sources);
    }
    if (std::exchange(m_owesExplanation, false))
        emit pixelExplained(text);
}

void ProfilerPanel::pin(std::vector<player::CartEdit> edits) {
    const auto range = m_range == m_measured || m_measure.isActive() ? m_range : std::nullopt;
    m_tabs->setCurrentWidget(m_changePage);
    m_player.ask(request::TryEdit{range, std::move(edits)}, this, [this](const auto& answer) {
        unpin();
        if (!answer)
            return;
        const auto& [span, trial] = *answer;
        if (trial.fault)
            return m_changes->setPlaceholder(troubleText(*trial.fault));
        const auto before = std::make_shared<const Profile>(trial.profile);
        m_pin = {span, before, before, trial.pictures};
        m_graph->setPinned(span);
        m_changes->setRows(CostRows::changes(*before, *before));
        emit pinChanged(true);
    });
}

void ProfilerPanel::unpin() {
    m_pin.reset();
    m_pictureNote->hide();
    m_graph->setPinned({});
    m_changes->setRows({});
    m_changes->setPlaceholder(tr("Drag over a stretch of play in the graph, and press Pin. After each edit the same "
                                 "input is played again, and each function's gain or loss appears here."));
    emit pinChanged(false);
}

void ProfilerPanel::comparePictures(const std::vector<uint32_t>& after) {
    const auto same = std::ranges::mismatch(after, m_pin->pictures).in1 - after.begin();
    const bool isSame = after == m_pin->pictures;
    m_pictureNote->setText(
        isSame ? tr("The picture is the same in every frame.")
               : tr("The picture has changed, first at %1.").arg(panels::clockText(m_pin->span.from + same + 1, true)));
    common::setLook(m_pictureNote, "tone", isSame ? "success" : "warning");
    m_pictureNote->show();
}

void ProfilerPanel::compareWith(std::vector<player::CartEdit> edits) {
    if (!m_pin)
        return;
    const request::TryEdit edit{m_pin->span, std::move(edits)};
    m_player.ask(edit, this, [this, before = m_pin->before](const auto& answer) {
        const debug::Trial* const trial = answer ? &answer->second : nullptr;
        if (!m_pin || m_pin->before != before)
            return;
        if (!trial) {
            unpin();
            m_changes->setPlaceholder(tr("The pinned stretch is no longer in the timeline. Pin another."));
        } else if (trial->fault) {
            m_pictureNote->hide();
            m_changes->setRows({});
            m_changes->setPlaceholder(troubleText(*trial->fault));
        } else {
            m_pin->after = std::make_shared<const Profile>(trial->profile);
            m_changes->setRows(CostRows::changes(*before, *m_pin->after));
            comparePictures(trial->pictures);
        }
    });
}

} // namespace profiler
