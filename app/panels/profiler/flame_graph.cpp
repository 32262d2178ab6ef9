#include "panels/profiler/flame_graph.h"

#include "common/enter_key.h"
#include "common/glyph_text.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "panels/profiler/profiler_texts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <numeric>

namespace profiler {
namespace {

using common::grid;
using common::Theme;

constexpr int rowHeight = 5 * grid;
constexpr int margin = 2 * grid;

/// Warm for the cart's functions and blue for built-ins. The name decides the shade, so that it stays.
QColor colourOf(const debug::Profile::Function& function, const Theme& theme) {
    const auto shade = static_cast<int>(std::hash<std::string>()(function.name) % 40);
    const int hue = function.isBuiltIn ? 195 + shade / 2 : 5 + shade;
    return theme.kind == Theme::Kind::Dark ? QColor::fromHsl(hue, 120, 78) : QColor::fromHsl(hue, 210, 205);
}

} // namespace

FlameGraph::FlameGraph() {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Flame graph"));
    verticalScrollBar()->setSingleStep(rowHeight);
}

void FlameGraph::setProfile(std::shared_ptr<const debug::Profile> profile) {
    m_profile = profile && profile->cycles > 0 ? std::move(profile) : nullptr;
    m_current = -1;
    m_boxes.assign(m_profile ? m_profile->nodes.size() : 0, {0, 1, 0});
    if (m_profile) {
        // Callers first, and their callees by name, so that boxes keep their places from one moment to the next.
        const auto& nodes = m_profile->nodes;
        std::vector<int> order(nodes.size() - 1);
        std::iota(order.begin(), order.end(), 1);
        std::ranges::sort(order, {}, [&](int node) {
            return std::tie(nodes[node].parent, m_profile->functions[nodes[node].function].name);
        });
        std::vector<double> used(nodes.size());
        for (const int node : order) {
            const int parent = nodes[node].parent;
            const double width = static_cast<double>(nodes[node].total) / static_cast<double>(m_profile->cycles);
            m_boxes[node] = {m_boxes[parent].left + used[parent], width, m_boxes[parent].depth + 1};
            used[parent] += width;
        }
    }
    updateScrollBar();
    viewport()->update();
}

void FlameGraph::updateScrollBar() {
    int depth = 0;
    for (const Box& box : m_boxes)
        depth = box.width > 0 ? std::max(depth, box.depth) : depth;
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, (depth + 1) * rowHeight + 2 * margin - viewport()->height()));
}

void FlameGraph::resizeEvent(QResizeEvent*) {
    updateScrollBar();
}

QRectF FlameGraph::rectOf(int node) const {
    const Box& box = m_boxes[node];
    const double room = viewport()->width() - 2 * margin;
    const double left = std::clamp((box.left - m_left) / m_width, 0.0, 1.0);
    const double right = std::clamp((box.left + box.width - m_left) / m_width, 0.0, 1.0);
    return {margin + left * room, static_cast<double>(margin + box.depth * rowHeight - verticalScrollBar()->value()),
            (right - left) * room, rowHeight};
}

int FlameGraph::nodeAt(QPointF point) const {
    for (int node = 0; node < std::ssize(m_boxes); ++node) {
        if (rectOf(node).contains(point))
            return node;
    }
    return -1;
}

void FlameGraph::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(viewport());
    painter.setPen(m_profile ? theme.text : theme.muted);
    if (!m_profile)
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Who calls whom appears here once the cart runs."));
    for (int node = 0; node < std::ssize(m_boxes); ++node) {
        const QRectF exact = rectOf(node);
        if (exact.width() < 0.5 || !exact.intersects(viewport()->rect()))
            continue;
        const int left = qRound(exact.left());
        const QRect box(left, qRound(exact.top()), std::max(1, qRound(exact.right()) - left - 1), rowHeight - 1);
        const debug::Profile::Function& function = m_profile->functions[m_profile->nodes[node].function];
        painter.fillRect(box, colourOf(function, theme));
        if (node == m_current)
            painter.drawRect(box.adjusted(0, 0, -1, -1));
        if (box.width() < 7 * grid)
            continue;
        const QRect room = box.adjusted(grid, 0, -grid, 0);
        const QString name = common::toShown(function.name);
        const QString full = name + "  " + percentText(m_profile->percent(m_profile->nodes[node].total));
        painter.drawText(room, Qt::AlignVCenter,
                         fontMetrics().horizontalAdvance(full) <= room.width()
                             ? full
                             : fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
    }
}

bool FlameGraph::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text = tr("Click for its line. Double-click or Enter zooms in, Esc out.\nScroll to zoom, drag to move.");
    if (const int at = nodeAt(help->pos()); at >= 0) {
        const debug::Profile::Node& node = m_profile->nodes[at];
        text = tr("%1\nTotal %2, self %3\nCalls per frame: %4")
                   .arg(common::toShown(m_profile->functions[node.function].name),
                        percentText(m_profile->percent(node.total)), percentText(m_profile->percent(node.self)),
                        countText(static_cast<double>(node.calls) / m_profile->frames)) +
               "\n\n" + text;
    }
    QToolTip::showText(help->globalPos(), common::plainTip(text), this);
    return true;
}

void FlameGraph::choose(int node) {
    if (node < 0)
        return;
    m_current = node;
    viewport()->update();
    emit placeChosen(m_profile->nodes[node].place);
}

void FlameGraph::zoom(double left, double width) {
    m_width = std::clamp(width, 1e-6, 1.0);
    m_left = std::clamp(left, 0.0, 1 - m_width);
    viewport()->update();
}

void FlameGraph::mousePressEvent(QMouseEvent* event) {
    m_dragX = event->position().x();
    choose(nodeAt(event->position()));
}

void FlameGraph::mouseMoveEvent(QMouseEvent* event) {
    const double moved = event->position().x() - std::exchange(m_dragX, event->position().x());
    zoom(m_left - moved * m_width / viewport()->width(), m_width);
}

void FlameGraph::mouseDoubleClickEvent(QMouseEvent* event) {
    const int node = nodeAt(event->position());
    zoom(node < 0 ? 0 : m_boxes[node].left, node < 0 ? 1 : m_boxes[node].width);
}

void FlameGraph::wheelEvent(QWheelEvent* event) {
    const double width = std::min(1.0, m_width * std::pow(0.8, event->angleDelta().y() / 120.0));
    const double at = event->position().x() / viewport()->width();
    zoom(m_left + at * (m_width - width) - m_width * event->angleDelta().x() / 1200, width);
}

int FlameGraph::neighbour(int key) const {
    if (m_current < 0 || key == Qt::Key_Up)
        return m_current < 0 ? 0 : m_profile->nodes[m_current].parent;
    const Box& from = m_boxes[m_current];
    int best = -1;
    double bestScore = 0;
    for (int node = 0; node < std::ssize(m_boxes); ++node) {
        const Box& box = m_boxes[node];
        const double distance = key == Qt::Key_Right ? box.left - from.left : from.left - box.left;
        double score = m_profile->nodes[node].parent == m_current ? box.width : 0;
        if (key != Qt::Key_Down)
            score = box.depth == from.depth && box.width > 0 && distance > 0 ? 1 / distance : 0;
        if (score > bestScore)
            std::tie(best, bestScore) = std::pair(node, score);
    }
    return best;
}

void FlameGraph::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_profile && key >= Qt::Key_Left && key <= Qt::Key_Down)
        choose(neighbour(key));
    else if (common::isEnter(*event) && m_current >= 0)
        zoom(m_boxes[m_current].left, m_boxes[m_current].width);
    else if (key == Qt::Key_Escape)
        zoom(0, 1);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace profiler
