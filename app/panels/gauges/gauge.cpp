#include "panels/gauges/gauge.h"

#include "common/theme.h"

#include <QPainter>

namespace panels {
namespace {

using common::grid;

constexpr int barWidth = 8 * grid;
constexpr double nearLimit = 0.9;

} // namespace

Gauge::Gauge(QString name, QString widest) : m_name(std::move(name)), m_widest(std::move(widest)) {
    setAccessibleName(m_name);
}

void Gauge::setValue(const QString& figure, double share) {
    if (figure == m_figure && share == m_share)
        return;
    m_figure = figure;
    m_share = share;
    setAccessibleDescription(figure);
    updateGeometry();
    update();
}

QSize Gauge::sizeHint() const {
    const QFontMetrics metrics = fontMetrics();
    const int figure = std::max(metrics.horizontalAdvance(m_widest), metrics.horizontalAdvance(m_figure));
    return {metrics.horizontalAdvance(m_name) + barWidth + figure + 7 * grid, metrics.height() + grid};
}

void Gauge::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        emit clicked();
}

void Gauge::paintEvent(QPaintEvent*) {
    const auto theme = common::Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.muted);
    painter.drawText(rect(), Qt::AlignVCenter, m_name);

    QRectF bar(fontMetrics().horizontalAdvance(m_name) + 2 * grid, (height() - grid) >> 1, barWidth, grid);
    painter.setPen(m_share > 1 ? theme.error : theme.text);
    painter.drawText(QRectF(bar.right() + 2 * grid, 0, width(), height()), Qt::AlignVCenter, m_figure);

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.border);
    painter.drawRoundedRect(bar, 2, 2);
    bar.setWidth(barWidth * std::clamp(m_share, 0.0, 1.0));
    painter.setBrush(m_share > 1 ? theme.error : m_share > nearLimit ? theme.warning : theme.accent);
    painter.drawRoundedRect(bar, 2, 2);
}

} // namespace panels
