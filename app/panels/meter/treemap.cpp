#include "panels/meter/treemap.h"

#include "common/enter_key.h"
#include "common/plain_tip.h"
#include "common/theme.h"

#include <QToolTip>

#include <numeric>

namespace meter {
namespace {

using common::grid;
using common::Theme;

/// From PICO-8's palette, one for each tab or file in turn.
constexpr std::array<QRgb, 8> hues{0x29adff, 0xff77a8, 0x00e436, 0xffa300, 0x83769c, 0xffec27, 0xff004d, 0xab5236};

/// How far from square the worst rectangle would be, were these areas laid along a side.
double worstShape(double largest, double smallest, double sum, double side) {
    const double depth = sum / side;
    return std::max(largest / (depth * depth), depth * depth / smallest);
}

} // namespace

std::vector<QRectF> squarify(std::span<const int> weights, QRectF room) {
    const double scale = room.width() * room.height() / std::accumulate(weights.begin(), weights.end(), 0.0);
    const auto area = [&](size_t index) { return weights[index] * scale; };
    std::vector<QRectF> rects;
    for (size_t first = 0, end = 0; first < weights.size(); first = end) {
        const bool isColumn = room.width() >= room.height();
        const double side = isColumn ? room.height() : room.width();
        double sum = area(end++);
        for (; end < weights.size(); sum += area(end++)) {
            if (worstShape(area(first), area(end), sum + area(end), side) >
                worstShape(area(first), area(end - 1), sum, side))
                break;
        }
        const double depth = sum / side;
        for (QPointF corner = room.topLeft(); rects.size() < end;) {
            const double length = area(rects.size()) / depth;
            rects.emplace_back(corner, isColumn ? QSizeF(depth, length) : QSizeF(length, depth));
            corner = isColumn ? rects.back().bottomLeft() : rects.back().topRight();
        }
        room.adjust(isColumn ? depth : 0, isColumn ? 0 : depth, 0, 0);
    }
    return rects;
}

Treemap::Treemap() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Map of the code"));
}

void Treemap::setReport(SharedCostReport report) {
    const QStringList names = path();
    m_report = std::move(report);
    int root = 0;
    for (const QString& name : names.mid(1)) {
        const std::vector<int>& children = part(root).children;
        const auto same =
            std::ranges::find(children, name, [this](int child) { return MeterTexts::nameOf(part(child)); });
        if (same == children.end())
            break;
        root = *same;
    }
    zoomInto(root);
}

void Treemap::setMeasure(Measure measure) {
    m_measure = measure;
    arrange();
}

QStringList Treemap::path() const {
    QStringList names;
    for (int index = m_root; m_report && index >= 0; index = part(index).parent)
        names.prepend(MeterTexts::nameOf(part(index)));
    return names;
}

void Treemap::zoomOut() {
    if (m_root > 0)
        zoomInto(part(m_root).parent);
}

void Treemap::zoomInto(int index) {
    m_root = index == 1 && hasOneFile() ? 0 : index;
    arrange();
    emit zoomed();
}

QRect Treemap::boxOf(const QString& name) const {
    const auto box = std::ranges::find(m_boxes, name, [this](const Box& each) { return nameOf(each); });
    return box == m_boxes.end() ? QRect() : box->rect;
}

void Treemap::arrange() {
    m_boxes.clear();
    m_current = -1;
    if (m_report && !rect().isEmpty())
        addBoxes(m_root == 0 && hasOneFile() ? 1 : m_root, rect(), 0);
    update();
}

void Treemap::addBoxes(int parent, const QRect& room, int depth) {
    std::vector<Box> boxes;
    int rest = amountOf(part(parent).size, m_measure);
    for (const int child : part(parent).children) {
        boxes.push_back({{}, child, amountOf(part(child).size, m_measure), depth});
        rest -= boxes.back().amount;
    }
    if (parent > 0)
        boxes.push_back({{}, parent, rest, depth, true});
    std::erase_if(boxes, [](const Box& box) { return box.amount <= 0; });
    std::ranges::stable_sort(boxes, std::greater(), &Box::amount);
    std::vector<int> weights(boxes.size());
    std::ranges::transform(boxes, weights.begin(), &Box::amount);

    const int heading = fontMetrics().height() + grid;
    // Boxes that are wider than tall have more room for their names.
    const QTransform widen = QTransform::fromScale(2, 1);
    for (size_t at = 0; const QRectF& square : squarify(weights, widen.inverted().mapRect(QRectF(room)))) {
        const QRectF exact = widen.mapRect(square);
        Box& box = boxes[at++];
        const int gap = depth == 0 ? 2 : 1;
        box.rect = QRect(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1 + gap, 1 + gap));
        if (box.rect.isEmpty())
            continue;
        const QRect inside = box.rect.adjusted(2, heading, -1, -1);
        box.holdsOthers = !box.isRest && !part(box.part).children.empty() && inside.width() >= 12 * grid &&
                          inside.height() >= heading;
        m_boxes.push_back(box);
        if (box.holdsOthers)
            addBoxes(box.part, inside, depth + 1);
    }
}

int Treemap::boxAt(QPoint point) const {
    int index = static_cast<int>(m_boxes.size()) - 1;
    while (index >= 0 && !m_boxes[index].rect.contains(point))
        --index;
    return index;
}

QString Treemap::nameOf(const Box& box) const {
    return box.isRest ? tr("other code") : MeterTexts::nameOf(part(box.part));
}

QString Treemap::describe(const Box& box) const {
    const double share = 100.0 * box.amount / std::max(1, amountOf(part(0).size, m_measure));
    const QString size =
        box.isRest ? MeterTexts::amount(box.amount, m_measure) : MeterTexts::amounts(part(box.part).size);
    const QString name = box.isRest ? tr("The rest of %1").arg(MeterTexts::nameOf(part(box.part))) : nameOf(box);
    return name + '\n' + size + '\n' + tr("%1% of the cart").arg(share, 0, 'f', 1);
}

QColor Treemap::colourOf(const Box& box) const {
    int file = box.part;
    while (part(file).parent > (hasOneFile() ? 1 : 0))
        file = part(file).parent;
    // With one tab there is nothing to tell apart but its tables from its functions.
    const size_t hue = hasOneFile() ? (part(file).kind == lang::Budget::Part::Kind::Table ? 1 : 0) : file - 1;
    QColor colour(hues[hue % hues.size()]);
    colour.setAlphaF(box.isRest ? 0.08F : box.holdsOthers ? 0.14F : box.depth == 0 ? 0.34F : 0.24F);
    return colour;
}

void Treemap::paintLabel(QPainter& painter, const Box& box) const {
    const Theme theme = Theme::current();
    const QFontMetrics metrics = fontMetrics();
    QRect room = box.rect.adjusted(grid, grid / 2, -grid, 0);
    if (room.width() < 6 * grid || room.height() < metrics.height())
        return;
    const QString figure = QString::number(box.amount);
    const QString name = nameOf(box);
    const int figureWidth = metrics.horizontalAdvance(figure);
    painter.setPen(theme.text);
    painter.setOpacity(0.7);
    if (!box.holdsOthers && room.height() >= 2 * metrics.height() && figureWidth <= room.width()) {
        painter.drawText(room.adjusted(0, metrics.height(), 0, 0), Qt::AlignLeft, figure);
    } else if (room.width() >= std::min(metrics.horizontalAdvance(name), 16 * grid) + figureWidth + 2 * grid) {
        painter.drawText(room, Qt::AlignRight, figure);
        room.setRight(room.right() - figureWidth - grid);
    }
    painter.setOpacity(box.isRest ? 0.7 : 1);
    painter.drawText(room, Qt::AlignLeft,
                     metrics.elidedText(name, name.contains('/') ? Qt::ElideLeft : Qt::ElideRight, room.width()));
    painter.setOpacity(1);
}

void Treemap::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_boxes.empty()) {
        painter.setPen(theme.muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Each tab and function will appear here, as large as its share of the cart."));
    }
    for (const Box& box : m_boxes) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(box));
        painter.drawRoundedRect(box.rect, 2, 2);
        paintLabel(painter, box);
    }
    if (m_current >= 0) {
        painter.setPen(theme.text);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(m_boxes[m_current].rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    }
}

void Treemap::setCurrent(int box) {
    if (std::exchange(m_current, box) == box)
        return;
    setCursor(box < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setAccessibleDescription(box < 0 ? QString() : describe(m_boxes[box]));
    update();
}

bool Treemap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int index = boxAt(help->pos()); index >= 0) {
        const Box& box = m_boxes[index];
        const QString hint = box.isRest || part(box.part).children.empty()
                                 ? tr("Click to show it in the code (Enter)")
                                 : tr("Click to show it in the code (Enter), double-click to zoom in (+)");
        QToolTip::showText(help->globalPos(), common::plainTip(describe(box) + '\n' + hint), this, box.rect);
    }
    return true;
}

void Treemap::resizeEvent(QResizeEvent*) {
    arrange();
}

void Treemap::mouseMoveEvent(QMouseEvent* event) {
    setCurrent(boxAt(event->position().toPoint()));
}

void Treemap::leaveEvent(QEvent*) {
    setCurrent(-1);
}

void Treemap::mousePressEvent(QMouseEvent* event) {
    const int box = boxAt(event->position().toPoint());
    if (event->button() == Qt::RightButton || event->button() == Qt::BackButton)
        zoomOut();
    else if (box >= 0)
        emit partChosen(part(m_boxes[box].part).offset);
}

void Treemap::mouseDoubleClickEvent(QMouseEvent* event) {
    const int box = boxAt(event->position().toPoint());
    if (event->button() != Qt::LeftButton || box < 0)
        return mousePressEvent(event);
    const int index = m_boxes[box].part;
    zoomInto(part(index).children.empty() ? part(index).parent : index);
}

void Treemap::keyPressEvent(QKeyEvent* event) {
    const auto count = static_cast<int>(m_boxes.size());
    const int key = event->key();
    if (key == Qt::Key_Backspace || key == Qt::Key_Minus)
        zoomOut();
    else if (count > 0 && (key == Qt::Key_Right || key == Qt::Key_Down))
        setCurrent((m_current + 1) % count);
    else if (count > 0 && (key == Qt::Key_Left || key == Qt::Key_Up))
        setCurrent((std::max(m_current, 0) + count - 1) % count);
    else if (m_current >= 0 && common::isEnter(*event))
        emit partChosen(part(m_boxes[m_current].part).offset);
    else if (m_current >= 0 && (key == Qt::Key_Plus || key == Qt::Key_Equal))
        zoomInto(m_boxes[m_current].part);
    else
        QWidget::keyPressEvent(event);
}

} // namespace meter
