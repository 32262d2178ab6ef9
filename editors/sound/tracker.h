#pragma once

#include "sound/note_view.h"

namespace common {
struct Theme;
}

namespace sound {

/// Notes as text in four columns: the quarters of an sfx, or the channels of a pattern.
class Tracker : public NoteView {
    Q_OBJECT

public:
    Tracker(SoundContext& context, Kind kind);

    /// In the viewport.
    QRect fieldRect(const Cell& cell) const;
    QSize minimumSizeHint() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    QRegion playhead() const override;
    void revealCursor() override;
    void revealPlayhead() override;

private:
    int rowsPerColumn() const { return m_kind == Kind::Sfx ? audio::rowCount / 4 : audio::rowCount; }
    int rowHeight() const;
    QRect rowRect(int lane, int row) const;
    Cell cellAt(QPoint point) const;
    std::optional<int> playedRow(int lane) const;
    void paintBackground(QPainter& painter, const common::Theme& theme, int lane, int row) const;
    void paintNote(QPainter& painter, const common::Theme& theme, int lane, int row, const audio::Note& note) const;

    Kind m_kind;
    QFont m_font;
    /// The width of a character.
    int m_unit;
};

} // namespace sound
