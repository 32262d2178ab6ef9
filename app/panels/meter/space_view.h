#pragma once

#include <QWidget>

namespace meter {

/// A cart's 32 KiB in four strips, coloured by what takes each byte.
class SpaceView : public QWidget {
    Q_OBJECT

public:
    struct Stretch {
        int address = 0, size = 0;
        QString name;
        /// Invalid for what is free.
        QColor colour;
    };

    SpaceView();

    void setStretches(QList<Stretch> stretches);
    const QList<Stretch>& stretches() const { return m_stretches; }
    /// The others are dimmed. Empty for none.
    void highlight(const QString& name);

signals:
    void chosen(const QString& name);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Of the part of it that lies in one strip.
    QRectF placeOf(const Stretch& stretch, int strip) const;
    const Stretch* stretchAt(QPointF position) const;

    QList<Stretch> m_stretches;
    QString m_highlighted;
};

} // namespace meter
