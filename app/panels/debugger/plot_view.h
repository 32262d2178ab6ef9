#pragma once

#include "debug/history.h"

#include <QWidget>

namespace debugger {

class DebuggerModel;

/// A number at the end of each frame, over the half minute around the present. A click winds the game there.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(DebuggerModel& model);

    /// Empty for none.
    void setExpression(std::string expression);
    const std::map<replay::Tick, double>& values() const { return m_values; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void fetch();
    QRectF area() const;

    DebuggerModel& m_model;
    std::string m_expression;
    std::map<replay::Tick, double> m_values;
    replay::TickSpan m_view;
    /// The values in view are yet to be found, by playing the past again.
    bool m_lacksPast = false;
};

} // namespace debugger
