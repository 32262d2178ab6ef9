#pragma once

#include <QWidget>

namespace map {

/// Shows how the tiles of a terrain lie on the sheet. Those that the picked block lacks are faint.
class TerrainDiagram : public QWidget {
    Q_OBJECT

public:
    TerrainDiagram();

    /// In tiles.
    void setPicked(QSize size);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize m_picked;
};

} // namespace map
