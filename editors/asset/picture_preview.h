#pragma once

#include <QImage>
#include <QWidget>

namespace asset {

/// A picture, as large as fits.
class PicturePreview : public QWidget {
public:
    void setPicture(const QImage& picture);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    QImage m_picture;
};

} // namespace asset
