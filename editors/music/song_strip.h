#pragma once

#include "sound/context.h"

#include <QWidget>

namespace common {
struct Theme;
}

namespace music {

/// All 64 patterns, with their channels, marks and names. Selected ones can be dragged to another place.
class SongStrip : public QWidget {
    Q_OBJECT

public:
    explicit SongStrip(sound::SoundContext& context);

    QRect cellRect(int pattern) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    int patternAt(QPoint point) const;
    QRect playhead() const;
    QString labelOf(int pattern) const;
    QString tipOf(int pattern) const;
    void paintPattern(QPainter& painter, const common::Theme& theme, int pattern) const;
    void paintMarks(QPainter& painter, const common::Theme& theme, int pattern) const;
    void paintLabels(QPainter& painter, const common::Theme& theme, const QRect& dirty) const;

    sound::SoundContext& m_context;
    /// The pattern that was pressed, and where the first of the selected ones would land.
    std::optional<int> m_grabbed, m_target;
    QRect m_playhead;
};

} // namespace music
