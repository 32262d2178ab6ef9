#include "common/eliding_label.h"

#include <QPainter>

namespace common {

ElidingLabel::ElidingLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidingLabel::paintEvent(QPaintEvent*) {
    const QRect room = rect().adjusted(std::max(indent(), 0), 0, 0, 0);
    QPainter(this).drawText(room, alignment(), fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

} // namespace common
