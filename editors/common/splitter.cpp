#include "common/splitter.h"

namespace common {

Splitter::Splitter(Qt::Orientation orientation, const QString& name, int sized, std::function<int()> usual)
    : QSplitter(orientation), m_sized(sized), m_usual(std::move(usual)) {
    setObjectName(name);
    setChildrenCollapsible(false);
    setHandleWidth(1); // Qt then lets it be taken a few pixels to either side
    connect(this, &QSplitter::splitterMoved, this, [this] { emit sizeChosen(m_chosen = sizes().at(m_sized)); });
}

void Splitter::setChosenSize(int size) {
    m_chosen = size;
    apportion();
}

void Splitter::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    apportion();
}

void Splitter::apportion() {
    const int room = (orientation() == Qt::Horizontal ? width() : height()) - handleWidth();
    const int own = std::min(m_chosen > 0 ? m_chosen : m_usual(), room - 1);
    setSizes(m_sized == 0 ? QList{own, room - own} : QList{room - own, own});
}

} // namespace common
