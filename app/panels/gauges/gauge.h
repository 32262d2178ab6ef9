#pragma once

#include <QWidget>

namespace panels {

/// A name, a figure and a small bar that turns amber near the limit and red past it.
class Gauge : public QWidget {
    Q_OBJECT

public:
    /// Room is kept for a figure as wide as `widest`, so that nothing jumps as it changes.
    Gauge(QString name, QString widest);

    /// `share` is 1 at the limit.
    void setValue(const QString& figure, double share);
    const QString& figure() const { return m_figure; }

    QSize sizeHint() const override;

signals:
    void clicked();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    QString m_widest;
    QString m_figure;
    double m_share = 0;
};

} // namespace panels
