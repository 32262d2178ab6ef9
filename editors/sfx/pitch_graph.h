#pragma once

#include "sound/note_view.h"

namespace common {
struct Theme;
}

namespace sfx {

/// The open sfx as bars to be drawn on: from the top, a ruler, the pitches, the volumes and the effects.
class PitchGraph : public sound::NoteView {
    Q_OBJECT

public:
    enum class Band { Ruler, Pitch, Volume, Effect };

    explicit PitchGraph(sound::SoundContext& context);

    /// Where to click to give a row that pitch or volume.
    QPoint pointOf(Band band, int row, int value = 0) const;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    QRegion playhead() const override;

private:
    struct Spot {
        int row = 0, value = 0;
        bool operator==(const Spot&) const = default;
    };
    struct Stroke {
        Band band;
        int gesture;
        Spot last;
        bool erases;
    };

    QRect bandRect(Band band) const;
    QRect cellRect(Band band, int row) const;
    Band bandAt(QPoint point) const;
    Spot spotAt(Band band, QPoint point) const;
    void drawTo(Spot to, Qt::KeyboardModifiers modifiers);
    audio::Note drawn(audio::Note note, int value, Qt::KeyboardModifiers modifiers) const;
    void paintGrid(QPainter& painter, const common::Theme& theme) const;
    void paintRow(QPainter& painter, const common::Theme& theme, int row) const;

    std::optional<Stroke> m_stroke;
    /// The pitch or volume under the pointer.
    std::optional<std::pair<Band, Spot>> m_hover;
    QList<QIcon> m_effectIcons;
};

} // namespace sfx
