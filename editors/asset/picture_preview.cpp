#include "asset/picture_preview.h"

#include "canvas/widgets.h"
#include "common/theme.h"

#include <QPainter>

namespace asset {

void PicturePreview::setPicture(const QImage& picture) {
    m_picture = picture;
    update();
}

void PicturePreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), common::Theme::current().stage);
    if (m_picture.width() > width() || m_picture.height() > height()) {
        const QImage small = m_picture.scaled(size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        painter.drawImage(rect().center() - small.rect().center(), small);
    } else if (!m_picture.isNull()) {
        canvas::drawCrisp(painter, rect(), m_picture);
    }
}

} // namespace asset
