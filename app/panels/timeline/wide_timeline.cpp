#include "panels/timeline/wide_timeline.h"

#include "common/glyph_text.h"
#include "common/picture.h"
#include "common/theme.h"

#include <QHelpEvent>
#include <QToolTip>

namespace panels {
namespace {

using common::grid;
using replay::Tick;
using replay::TimelineMark;

constexpr int labelWidth = 17 * grid, edge = 3 * grid;
constexpr int rulerHeight = 5 * grid, marksHeight = 5 * grid;
/// How near to a mark counts as on it.
constexpr int slack = 5;
/// What a click in the roll holds a button for: long enough for any frame rate.
constexpr Tick tapTicks = 4;
constexpr size_t mostThumbnails = 200;

} // namespace

WideTimeline::WideTimeline(player::Player& player) : m_player(player) {
    setIndent(labelWidth);
    setAccessibleName(tr("Wide timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    m_fetch.setSingleShot(true);
    connect(&m_fetch, &QTimer::timeout, this, &WideTimeline::fetch);
    connect(this, &TimelineSlider::viewChanged, this, &WideTimeline::schedule);
    connect(&player, &player::Player::progressed, this, &WideTimeline::followGame);
    connect(&player, &player::Player::started, this, [this] {
        m_lanes = {};
        m_thumbnails.clear();
    });
}

QSize WideTimeline::sizeHint() const {
    return {160 * grid, 56 * grid};
}

QSize WideTimeline::minimumSizeHint() const {
    return {64 * grid, 34 * grid};
}

QRect WideTimeline::laneRect(int top, int height) const {
    return {edge + labelWidth, top, width() - 2 * edge - labelWidth, height};
}

int WideTimeline::buttonHeight() const {
    return std::clamp(height() / 17, 2 * grid, 4 * grid);
}

QRect WideTimeline::picturesRect() const {
    const int room = height() - rulerHeight - marksHeight - buttonCount * buttonHeight() - 7 * grid;
    return laneRect(rulerHeight, room >= 128 ? 128 : room >= 64 ? 64 : std::max(room, 4 * grid));
}

QRect WideTimeline::marksRect() const {
    return laneRect(picturesRect().bottom() + 1, marksHeight);
}

QRect WideTimeline::buttonRect(int button) const {
    return laneRect(marksRect().bottom() + 1 + button * buttonHeight(), buttonHeight());
}

QRect WideTimeline::cpuRect() const {
    const int top = buttonRect(buttonCount).top() + grid;
    return laneRect(top, std::min(height() - top - grid, 16 * grid));
}

Tick WideTimeline::thumbnailTicks() const {
    const QRect lane = picturesRect();
    return std::max<Tick>(2, ((view().to - view().from) * (lane.height() + 2) + lane.width() - 1) /
                                 std::max(1, lane.width()));
}

void WideTimeline::followGame() {
    const player::Progress& progress = m_player.progress();
    if (progress.end == 0)
        m_lanes = {};
    if (std::exchange(m_revision, progress.revision) != progress.revision || progress.end == 0)
        m_thumbnails.clear();
    schedule();
}

void WideTimeline::schedule() {
    // A wide view has more frames to fetch, and moves more slowly.
    if (isVisible() && !m_fetch.isActive())
        m_fetch.start(static_cast<int>(40 + (view().to - view().from) / 100));
}

void WideTimeline::fetch() {
    const size_t most = m_player.state() == player::State::Running ? 1 : 4;
    const Tick step = thumbnailTicks();
    if (m_thumbnails.size() > mostThumbnails)
        m_thumbnails.clear();
    std::vector<Tick> wanted;
    for (Tick tick = view().from / step * step + step / 2; tick - step / 2 < view().to && tick <= kept().to;
         tick += step) {
        if (tick >= kept().from && !m_thumbnails.contains(tick) && wanted.size() < most)
            wanted.push_back(tick);
    }
    const player::request::ReadLanes request{{view().from, view().to + vm::ticksPerSecond}, wanted};
    m_player.ask(request, this, [this, revision = m_revision](player::request::ReadLanes::Answer lanes) {
        if (revision != m_revision)
            return;
        if (!lanes.pictures.empty())
            schedule();
        for (const auto& [tick, picture] : std::exchange(lanes.pictures, {}))
            m_thumbnails[tick] = common::toImage(picture).convertToFormat(QImage::Format_RGB32);
        m_lanes = std::move(lanes);
        update();
    });
}

std::optional<int> WideTimeline::buttonAt(QPoint point) const {
    for (int button = 0; button < buttonCount; ++button) {
        if (buttonRect(button).contains(point) && point.x() < xOf(kept().to) && !m_player.progress().goal)
            return button;
    }
    return std::nullopt;
}

std::vector<replay::TickSpan> WideTimeline::pressesOf(int button) const {
    std::vector<replay::TickSpan> presses;
    bool wasDown = false;
    for (const auto& [tick, buttons] : m_lanes.buttons) {
        const bool isDown = buttons >> button & 1;
        if (isDown && !wasDown)
            presses.push_back({tick, kept().to});
        else if (!isDown && wasDown)
            presses.back().to = tick;
        wasDown = isDown;
    }
    return presses;
}

const TimelineMark* WideTimeline::markAt(QPoint point) const {
    const TimelineMark* best = nullptr;
    // Sounds are many, and give way to the rest.
    const auto distance = [&](const TimelineMark& mark) {
        return std::pair(mark.kind <= TimelineMark::Kind::Music, std::abs(xOf(mark.tick) - point.x()));
    };
    for (const TimelineMark& mark : m_lanes.marks) {
        if (marksRect().contains(point) && distance(mark).second <= slack &&
            (!best || distance(mark) < distance(*best)))
            best = &mark;
    }
    return best;
}

std::optional<replay::Timeline::Fork> WideTimeline::forkAt(QPoint point) const {
    std::optional<replay::Timeline::Fork> found;
    for (const replay::Timeline::Fork& fork : m_player.progress().oldFutures) {
        if (marksRect().contains(point) && std::abs(xOf(fork.tick) + slack - point.x()) <= 2 * slack)
            found = fork;
    }
    return found;
}

QString WideTimeline::toolTipAt(QPoint point) const {
    if (const auto fork = forkAt(point))
        return tr("Another future began here, and ran to %1. Click to go back to it.").arg(clockText(fork->end, true));
    if (const TimelineMark* const mark = markAt(point)) {
        const QString text = common::toShown(mark->text).left(200);
        const std::array names{tr("SFX %1").arg(mark->number),
                               tr("Music, from pattern %1").arg(mark->number),
                               tr("%1 was loaded").arg(text),
                               tr("Error: %1").arg(text),
                               tr("A live edit"),
                               tr("A change in the debugger")};
        return clockText(mark->tick, true) + "  " + names[static_cast<size_t>(mark->kind)];
    }
    if (buttonAt(point))
        return tr("Drag to hold this button or to let go of it. The game is played again with the change.");
    const auto frame = std::ranges::lower_bound(m_lanes.frames, tickAt(point.x()), {}, &replay::FrameRecord::end);
    if (cpuRect().contains(point) && frame != m_lanes.frames.end())
        return tr("%1% of the CPU").arg(qRound(100 * frame->cost.cpu));
    return {};
}

bool WideTimeline::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize)
        schedule();
    const auto* const help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    const QString text = help ? toolTipAt(help->pos()) : QString();
    if (text.isEmpty())
        return TimelineSlider::event(event);
    QToolTip::showText(help->globalPos(), "<qt>" + text.toHtmlEscaped() + "</qt>", this);
    return true;
}

void WideTimeline::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->pos();
    const bool isPlain = event->button() == Qt::LeftButton && !(event->modifiers() & Qt::ShiftModifier);
    const Tick tick = std::min(tickAt(point.x()), kept().to - 1);
    m_ownsClick = true;
    if (const auto button = isPlain ? buttonAt(point) : std::nullopt) {
        const auto holds = [tick](replay::TickSpan press) { return press.from <= tick && tick < press.to; };
        m_stroke = {*button, std::ranges::none_of(pressesOf(*button), holds), tick, tick};
    } else if (const auto fork = isPlain ? forkAt(point) : std::nullopt) {
        m_player.send(player::request::TakeOldFuture{*fork});
    } else if (const TimelineMark* const mark = isPlain ? markAt(point) : nullptr) {
        emit moved(mark->tick);
    } else {
        m_ownsClick = false;
        TimelineSlider::mousePressEvent(event);
    }
}

void WideTimeline::mouseMoveEvent(QMouseEvent* event) {
    const QPoint point = event->pos();
    if (m_stroke) {
        m_stroke->end = tickAt(point.x());
        update();
    } else if (event->buttons() == Qt::NoButton) {
        setCursor(buttonAt(point)                  ? Qt::CrossCursor
                  : forkAt(point) || markAt(point) ? Qt::PointingHandCursor
                                                   : Qt::SizeHorCursor);
    } else if (!m_ownsClick) {
        TimelineSlider::mouseMoveEvent(event);
    }
}

void WideTimeline::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt);
    if (!stroke)
        return TimelineSlider::mouseReleaseEvent(event);
    replay::TickSpan span = stroke->span();
    // A click makes a tap, or takes a whole press away.
    if (xOf(span.to) - xOf(span.from) < 3) {
        span = {stroke->anchor, stroke->anchor + tapTicks};
        for (const replay::TickSpan& press : pressesOf(stroke->button))
            span = press.from <= stroke->anchor && stroke->anchor < press.to ? press : span;
    }
    m_player.send(player::request::SetButtons{span, static_cast<uint8_t>(1 << stroke->button), stroke->isDown});
    update();
}

} // namespace panels
