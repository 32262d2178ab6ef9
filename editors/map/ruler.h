#pragma once

#include <QWidget>

namespace canvas {
class ArtPage;
}

namespace map {

/// Numbers the columns or the rows of a page's canvas, and marks the pointer's. It lies right along that.
class Ruler : public QWidget {
    Q_OBJECT

public:
    Ruler(const canvas::ArtPage& page, Qt::Orientation orientation);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const canvas::ArtPage& m_page;
    bool m_isAcross;
};

} // namespace map
