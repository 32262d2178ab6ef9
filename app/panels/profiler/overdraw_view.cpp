#include "panels/profiler/overdraw_view.h"

#include "cart/model/palette.h"
#include "common/theme.h"
#include "console/canvas.h"

#include <QKeyEvent>
#include <QPainter>

namespace profiler {
namespace {

using cart::layout::side;
using common::grid;

/// PICO-8's colours, from never written to six times or more.
constexpr std::array ramp{0, 1, 3, 11, 10, 9, 8};

QString meanText(double writes) {
    return OverdrawView::tr("avg %1").arg(QLocale().toString(writes, 'f', 1));
}

int keyWidthOf(const QWidget& view) {
    return view.fontMetrics().horizontalAdvance(meanText(10)) + 3 * grid;
}

} // namespace

OverdrawView::OverdrawView() {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Overdraw"));
    setToolTip(
        tr("How often each pixel was drawn in this frame. Click one, or use the arrow keys, to see by which lines."));
    setFixedWidth(side + keyWidthOf(*this));
}

void OverdrawView::setOverdraw(const debug::Overdraw* overdraw) {
    m_image = {};
    m_meanWrites = 0;
    if (overdraw && !overdraw->pixels.empty()) {
        m_image = QImage(side, side, QImage::Format_RGB32);
        for (int at = 0; at < side * side; ++at) {
            const int writes = overdraw->pixels[at].writes;
            const QColor heat(cart::palette[ramp[std::min<size_t>(writes, ramp.size() - 1)]]);
            // A little of the picture shows through, so that things can be recognised.
            m_image.setPixelColor(at % side, at / side,
                                  heat.darker(135 - 35 * qGray(cart::palette[overdraw->picture[at]]) / 255));
            m_meanWrites += static_cast<double>(writes) / (side * side);
        }
    }
    update();
}

void OverdrawView::setPixel(std::optional<QPoint> pixel) {
    m_pixel = pixel;
    update();
}

QRectF OverdrawView::screenRect() const {
    const double room = std::clamp(height() - 4.0 * grid, side / 2.0, 4.0 * side);
    const double length = room < side ? room : side * std::floor(room / side);
    return {2 * grid, 2 * grid, length, length};
}

void OverdrawView::resizeEvent(QResizeEvent*) {
    setFixedWidth(qRound(screenRect().right()) + keyWidthOf(*this));
}

void OverdrawView::paintEvent(QPaintEvent*) {
    const auto theme = common::Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    const QRectF screen = screenRect();
    painter.fillRect(screen, theme.stage);
    if (m_image.isNull())
        return;
    painter.drawImage(screen, m_image);

    const double step = std::min(5.0 * grid, screen.height() / (ramp.size() + 1));
    QRectF row(screen.right() + 2 * grid, screen.top(), keyWidthOf(*this), step);
    painter.setPen(theme.muted);
    for (size_t writes = 0; writes < ramp.size(); ++writes, row.translate(0, step)) {
        painter.fillRect(QRectF(row.left(), row.center().y() - grid, 2 * grid, 2 * grid),
                         QColor(cart::palette[ramp[writes]]));
        painter.drawText(row.translated(3 * grid, 0), Qt::AlignVCenter,
                         (writes + 1 < ramp.size() ? tr("%1×") : tr("%1+")).arg(writes));
    }
    painter.drawText(row, Qt::AlignVCenter, meanText(m_meanWrites));

    if (!m_pixel)
        return;
    const QPointF centre = screen.topLeft() + (QPointF(*m_pixel) + QPointF(0.5, 0.5)) * screen.width() / side;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [colour, width] : {std::pair(Qt::black, 3.5), std::pair(Qt::white, 1.5)}) {
        painter.setPen(QPen(colour, width));
        painter.drawEllipse(centre, grid + 1, grid + 1);
    }
}

void OverdrawView::mousePressEvent(QMouseEvent* event) {
    const QPointF at = (event->position() - screenRect().topLeft()) * side / screenRect().width();
    if (const QPoint pixel(qFloor(at.x()), qFloor(at.y())); console::isOnPage(pixel.x(), pixel.y()))
        emit picked(pixel);
}

void OverdrawView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    const std::array steps{QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0), QPoint(0, 1)};
    const QPoint pixel = m_pixel.value_or(QPoint(side / 2, side / 2)) + steps[key - Qt::Key_Left];
    if (console::isOnPage(pixel.x(), pixel.y()))
        emit picked(pixel);
}

} // namespace profiler
