#include "panels/meter/space_view.h"

#include "common/plain_tip.h"
#include "common/theme.h"
#include "panels/meter/meter_texts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

namespace meter {
namespace {

constexpr int stripCount = 4;
constexpr int stripBytes = 0x2000;

QString addressText(int address) {
    return QStringLiteral("0x%1").arg(address, 4, 16, QChar('0'));
}

} // namespace

SpaceView::SpaceView() {
    setAccessibleName(tr("Map of the cart's space"));
}

void SpaceView::setStretches(QList<Stretch> stretches) {
    m_stretches = std::move(stretches);
    update();
}

void SpaceView::highlight(const QString& name) {
    m_highlighted = name;
    update();
}

QRectF SpaceView::placeOf(const Stretch& stretch, int strip) const {
    using common::grid;
    const QRectF room = QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("0x0000") + 4 * grid, grid, -grid, 0);
    const int first = std::clamp(stretch.address - strip * stripBytes, 0, stripBytes);
    const int end = std::clamp(stretch.address + stretch.size - strip * stripBytes, 0, stripBytes);
    const double height = std::floor(room.height() / stripCount);
    return {room.left() + room.width() * first / stripBytes, room.top() + strip * height,
            room.width() * (end - first) / stripBytes, height - grid};
}

const SpaceView::Stretch* SpaceView::stretchAt(QPointF position) const {
    for (const Stretch& stretch : m_stretches) {
        for (int strip = 0; strip < stripCount; ++strip) {
            if (placeOf(stretch, strip).contains(position))
                return &stretch;
        }
    }
    return nullptr;
}

bool SpaceView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Stretch* const stretch = stretchAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       stretch ? common::plainTip(tr("%1\n%2 bytes from %3")
                                                      .arg(stretch->name, QString::number(stretch->size),
                                                           addressText(stretch->address)))
                               : QString(),
                       this);
    return true;
}

void SpaceView::mousePressEvent(QMouseEvent* event) {
    const Stretch* const stretch = stretchAt(event->position());
    emit chosen(stretch ? stretch->name : QString());
}

void SpaceView::paintEvent(QPaintEvent*) {
    using common::grid;
    const common::Theme theme = common::Theme::current();
    QPainter painter(this);
    for (int strip = 0; strip < stripCount; ++strip) {
        const QRectF whole = placeOf({strip * stripBytes, stripBytes, {}, {}}, strip);
        painter.setOpacity(1);
        painter.setPen(theme.muted);
        painter.drawText(QRectF(2 * grid, whole.top(), whole.left(), whole.height()), Qt::AlignVCenter,
                         addressText(strip * stripBytes));
        for (const Stretch& stretch : std::as_const(m_stretches)) {
            const QRectF place = placeOf(stretch, strip);
            if (place.width() <= 0)
                continue;
            painter.setOpacity(m_highlighted.isEmpty() || stretch.name == m_highlighted ? 1 : 0.3);
            painter.fillRect(place.adjusted(0, 0, place.width() > 3 ? -1 : 0, 0),
                             stretch.colour.isValid() ? stretch.colour : theme.hover);
            painter.setPen(!stretch.colour.isValid()           ? theme.muted
                           : qGray(stretch.colour.rgb()) > 128 ? Qt::black
                                                               : Qt::white);
            if (fontMetrics().horizontalAdvance(stretch.name) + grid < place.width() &&
                fontMetrics().height() <= place.height() + 2)
                painter.drawText(place, Qt::AlignCenter, stretch.name);
        }
    }
}

} // namespace meter
