#include "sprite/swatches.h"

#include "canvas/colours.h"
#include "canvas/widgets.h"
#include "cart/model/palette.h"
#include "common/theme.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace sprite {
namespace {

using common::grid;

constexpr int columns = 8;

/// As pal() takes it.
int numberOf(int shown) {
    return shown < colourCount ? shown : 128 + shown - colourCount;
}

} // namespace

Swatches::Swatches(canvas::Colours& colours) : m_colours(colours) {
    setAccessibleName(tr("Colours"));
    setFixedHeight(12 * grid);
    connect(&colours, &canvas::Colours::changed, this, qOverload<>(&QWidget::update));
}

void Swatches::setCurrent(int colour) {
    m_current = colour;
    update();
}

QRect Swatches::place(int colour) const {
    const QSize size(width() / columns, height() / 2);
    return {QPoint(colour % columns * size.width(), colour / columns * size.height()), size};
}

int Swatches::colourAt(QPoint position) const {
    return (position.y() < height() / 2 ? 0 : columns) + std::clamp(position.x() * columns / width(), 0, columns - 1);
}

bool Swatches::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int colour = colourAt(help->pos());
    const int shown = numberOf(m_colours.palette()[colour]);
    const QString name =
        shown == colour ? tr("Colour %1").arg(colour) : tr("Colour %1, shown as %2").arg(colour).arg(shown);
    QToolTip::showText(help->globalPos(),
                       tr("%1  (1 and 2 step)\nRight-click to preview it as another colour.").arg(name), this,
                       place(colour));
    return true;
}

void Swatches::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    for (int colour = 0; colour < colourCount; ++colour)
        painter.fillRect(place(colour), QColor(m_colours.rgb(colour)));
    if (m_current < 0)
        return;
    const QRectF box = place(m_current);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(box.adjusted(2, 2, -2, -2));
    painter.setPen(Qt::black);
    painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5));
    painter.setPen(qGray(m_colours.rgb(m_current)) > 128 ? Qt::black : Qt::white);
    painter.drawText(box, Qt::AlignCenter, QString::number(m_current));
}

void Swatches::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        offerColours(colourAt(event->pos()));
    else
        emit picked(colourAt(event->pos()));
}

void Swatches::offerColours(int colour) {
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    common::setLook(popup, "surface", "popup");
    auto* layout = new QGridLayout(popup);
    layout->setSpacing(0);
    layout->addWidget(new canvas::Caption(tr("Preview colour %1 as").arg(colour)), 0, 0, 1, columns);
    for (int shown = 0; shown < std::ssize(cart::palette); ++shown) {
        QPixmap sample(5 * grid, 5 * grid);
        sample.fill(cart::palette[shown]);
        QToolButton* button = canvas::described(new QToolButton, tr("Colour %1").arg(numberOf(shown)));
        button->setIcon(sample);
        button->setIconSize(sample.size());
        button->setCheckable(true);
        button->setChecked(shown == m_colours.palette()[colour]);
        layout->addWidget(button, 1 + shown / columns, shown % columns);
        connect(button, &QToolButton::clicked, this, [this, popup, colour, shown] {
            popup->close();
            m_colours.customise(colour, shown);
        });
    }
    popup->move(mapToGlobal(rect().bottomLeft()));
    popup->show();
}

} // namespace sprite
