#pragma once

#include "playtest/notebook.h"

#include <QWidget>

namespace panels {

/// A cart's map, lit where it has been on the screen.
class VisitedMap : public QWidget {
    Q_OBJECT

public:
    /// `views` are as in playtest::MapViews.
    void setViews(const cart::Data& art, const std::set<std::pair<int, int>>& views);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_map;
    QRegion m_visited;
    /// The cells that are worth showing.
    QRect m_shown;
};

} // namespace panels
