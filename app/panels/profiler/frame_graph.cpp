#include "panels/profiler/frame_graph.h"

#include "common/plain_tip.h"
#include "common/theme.h"
#include "panels/gauges/timeline_slider.h"
#include "panels/profiler/profiler_texts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace profiler {
namespace {

using common::grid;
using common::Theme;
using replay::FrameRecord;
using replay::Tick;
using replay::TickSpan;

constexpr Tick second = vm::ticksPerSecond;
constexpr int reach = 3;
constexpr int axisWidth = 11 * grid;

bool isDropped(const FrameRecord& frame) {
    return frame.cost.cpu > 1 || frame.cost.rate < frame.cost.targetRate;
}

} // namespace

FrameGraph::FrameGraph() {
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("CPU and memory per frame"));
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
}

QSize FrameGraph::sizeHint() const {
    return {90 * grid, 40 * grid};
}

QSize FrameGraph::minimumSizeHint() const {
    return {60 * grid, 20 * grid};
}

void FrameGraph::setTime(TickSpan kept, Tick now) {
    m_kept = kept;
    if (m_pressed)
        return;
    if (now == kept.to || now > m_start + m_length || now < m_start)
        m_start = now - m_length / 2;
    m_start = std::max(kept.from, std::min(m_start, kept.to - m_length));
}

void FrameGraph::setFrames(std::vector<FrameRecord> frames) {
    m_frames = std::move(frames);
    update();
}

void FrameGraph::setSelection(std::optional<TickSpan> selection) {
    if (!m_pressed)
        m_selection = selection;
    update();
}

void FrameGraph::setPinned(std::optional<TickSpan> pinned) {
    m_pinned = pinned;
    update();
}

QRect FrameGraph::cpuRect() const {
    const int top = 6 * grid;
    return {axisWidth, top, width() - axisWidth - 2 * grid, (height() - top - 4 * grid) * 3 / 4};
}

QRect FrameGraph::memoryRect() const {
    const QRect cpu = cpuRect();
    return {QPoint(cpu.left(), cpu.bottom() + 3 * grid), QPoint(cpu.right(), height() - 2 * grid)};
}

double FrameGraph::xOf(Tick tick) const {
    return cpuRect().left() + static_cast<double>(tick - m_start) * cpuRect().width() / static_cast<double>(m_length);
}

Tick FrameGraph::tickAt(double x) const {
    return m_start + qFloor((x - cpuRect().left()) * static_cast<double>(m_length) / cpuRect().width());
}

const FrameRecord* FrameGraph::frameNear(double x) const {
    if (m_frames.empty())
        return nullptr;
    const auto at = [this](double place) {
        return std::min(std::ranges::upper_bound(m_frames, tickAt(place), {}, &FrameRecord::end), m_frames.end() - 1);
    };
    const auto spike = std::max_element(at(x - reach), at(x + reach) + 1,
                                        [](const auto& a, const auto& b) { return a.cost.cpu < b.cost.cpu; });
    return &*(spike->cost.cpu > 1.1 * at(x)->cost.cpu ? spike : at(x));
}

std::optional<TickSpan> FrameGraph::draggedSpan(double x) const {
    const FrameRecord* const first = frameNear(std::min(x, *m_pressed));
    const FrameRecord* const last = frameNear(std::max(x, *m_pressed));
    if (!first)
        return std::nullopt;
    if (std::abs(x - *m_pressed) <= reach)
        return TickSpan{frameNear(*m_pressed)->start(), frameNear(*m_pressed)->end};
    return TickSpan{std::min(first->start(), last->start()), std::max(first->end, last->end)};
}

void FrameGraph::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    if (m_frames.empty()) {
        painter.setPen(theme.muted);
        painter.drawText(rect().adjusted(4 * grid, 0, -4 * grid, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Run the cart, and each frame's CPU use appears here. Click a frame, or drag over "
                            "several, to see where their cycles went."));
        return;
    }
    const QRect plot = cpuRect().united(memoryRect());
    const auto band = [&](TickSpan span, double top, double height) {
        return QRectF(xOf(span.from) - 1, top, xOf(span.to) - xOf(span.from) + 2, height) &
               QRectF(plot.adjusted(-1, -grid, 1, 0));
    };
    if (m_selection)
        painter.fillRect(band(*m_selection, plot.top(), plot.height()), theme.selection);
    if (m_pinned)
        painter.fillRect(band(*m_pinned, plot.top() - 3, 2), theme.warning);
    paintBars(painter);
    paintMemory(painter);
    paintLegend(painter);
}

void FrameGraph::paintBars(QPainter& painter) const {
    const Theme theme = Theme::current();
    const QRect area = cpuRect();
    double top = 1.1;
    for (const FrameRecord& frame : m_frames)
        top = std::max(top, frame.cost.isFirst ? 0 : std::min(frame.cost.cpu * 1.05, 3.0));
    const auto yOf = [&](double cpu) { return area.bottom() + 1 - qCeil(std::min(cpu / top, 1.0) * area.height()); };

    painter.setPen(theme.muted);
    for (const double cpu : {0.0, 0.5, 1.0}) {
        painter.fillRect(area.left(), yOf(cpu), area.width(), 1, theme.border);
        if (cpu != 0.5 || yOf(0) - yOf(cpu) > 4 * grid)
            painter.drawText(QRect(0, yOf(cpu) - 2 * grid, axisWidth - grid, 4 * grid),
                             Qt::AlignRight | Qt::AlignVCenter, tr("%1%").arg(cpu * 100));
    }
    // Where frames share a column of pixels, the costliest is drawn.
    for (auto next = m_frames.begin(); next != m_frames.end();) {
        auto worst = next;
        const int right = qRound(xOf(next->end));
        for (; next != m_frames.end() && qRound(xOf(next->end)) == right; ++next)
            worst = next->cost.cpu > worst->cost.cpu ? next : worst;
        const int left = std::max(area.left(), std::min(qRound(xOf(worst->start())), right - 1));
        const int width = std::min(right, area.right() + 1) - left - (right - left > 3 ? 1 : 0);
        if (width <= 0)
            continue;
        const int middle = yOf(worst->cost.cpu - worst->cost.drawCpu);
        painter.fillRect(left, middle, width, yOf(0) - middle, theme.success);
        painter.fillRect(left, yOf(worst->cost.cpu), width, middle - yOf(worst->cost.cpu), theme.accent);
        if (isDropped(*worst))
            painter.fillRect(left, area.bottom() + 3, width, 3, theme.error);
    }
    painter.setPen(QPen(theme.error, 1, Qt::DashLine));
    painter.drawLine(area.left(), yOf(1), area.right(), yOf(1));
}

void FrameGraph::paintMemory(QPainter& painter) const {
    const Theme theme = Theme::current();
    const QRect area = memoryRect();
    const int peak = std::ranges::max_element(m_frames, {}, &FrameRecord::memory)->memory;
    const auto top = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(peak, 64 << 10))));
    QColor fill = theme.faint;
    fill.setAlphaF(0.6f);
    int left = std::max(area.left(), qRound(xOf(m_frames.front().start())));
    for (const FrameRecord& frame : m_frames) {
        const int right = std::min(qRound(xOf(frame.end)), area.right() + 1);
        const int height = qCeil(static_cast<double>(frame.memory) * area.height() / top);
        if (right > left)
            painter.fillRect(left, area.bottom() + 1 - height, right - left, height, fill);
        left = std::max(left, right);
    }
    painter.setPen(theme.muted);
    painter.drawText(QRect(0, area.top() - grid, axisWidth - grid, 4 * grid), Qt::AlignRight | Qt::AlignTop,
                     top < 1 << 20 ? tr("%1K").arg(top >> 10) : tr("%1M").arg(top >> 20));
}

void FrameGraph::paintLegend(QPainter& painter) const {
    const Theme theme = Theme::current();
    const auto shown =
        m_selection ? std::ranges::lower_bound(m_frames, m_selection->to, {}, &FrameRecord::end) : m_frames.end();
    const int memory = (shown == m_frames.end() ? m_frames.back() : *shown).memory;
    const std::initializer_list<std::pair<QColor, QString>> entries{{theme.success, tr("Update")},
                                                                    {theme.accent, tr("Draw")},
                                                                    {theme.error, tr("Dropped")},
                                                                    {theme.faint, tr("Lua %1 KB").arg(memory >> 10)}};
    int x = 3 * grid;
    painter.setPen(theme.muted);
    for (const auto& [colour, text] : entries) {
        painter.fillRect(x, 2 * grid - 2, 2 * grid, 2 * grid, colour);
        painter.drawText(QRect(x + 3 * grid, 0, width(), 5 * grid), Qt::AlignVCenter, text);
        x += 6 * grid + fontMetrics().horizontalAdvance(text);
    }
}

bool FrameGraph::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const FrameRecord* const frame = frameNear(help->pos().x());
    if (!frame)
        return true;
    const vm::FrameCost& cost = frame->cost;
    QString text = tr("%1  CPU %2\nUpdate %3, draw %4\nLua memory %5 KB, garbage included")
                       .arg(panels::clockText(frame->end, true), percentText(100 * cost.cpu),
                            percentText(100 * (cost.cpu - cost.drawCpu)), percentText(100 * cost.drawCpu),
                            QString::number(frame->memory >> 10));
    if (cost.rate < cost.targetRate)
        text += '\n' + tr("Running at %1 frames a second instead of %2").arg(cost.rate).arg(cost.targetRate);
    text += "\n\n" + tr("Click for this frame, drag for a range, scroll to zoom.\nLeft and Right go frame by frame.");
    QToolTip::showText(help->globalPos(), common::plainTip(text), this);
    return true;
}

void FrameGraph::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    m_pressed = event->position().x();
    mouseMoveEvent(event);
}

void FrameGraph::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressed)
        m_selection = draggedSpan(event->position().x());
    update();
}

void FrameGraph::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_pressed || event->button() != Qt::LeftButton)
        return;
    const std::optional<TickSpan> span = draggedSpan(event->position().x());
    m_pressed.reset();
    if (span)
        emit picked(*span);
}

void FrameGraph::wheelEvent(QWheelEvent* event) {
    const auto length = static_cast<double>(m_length);
    const double at = std::clamp((event->position().x() - cpuRect().left()) / cpuRect().width(), 0.0, 1.0);
    const Tick zoomed = std::clamp<Tick>(qRound(length * std::pow(0.8, event->angleDelta().y() / 120.0)), second,
                                         replay::Limits().keptAtMost);
    m_start += qRound(at * static_cast<double>(m_length - zoomed) - length * event->angleDelta().x() / 1200);
    m_length = zoomed;
    m_start = std::max(m_kept.from, std::min(m_start, m_kept.to - m_length));
    emit viewChanged();
}

void FrameGraph::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        emit stepped(event->key() == Qt::Key_Right);
    else
        QWidget::keyPressEvent(event);
}

} // namespace profiler
