#pragma once

#include "sound/note_view.h"

namespace common {
struct Theme;
}

namespace music {

/// The open pattern's four channels on one time axis, so that those of other speeds, and loops, line up as they sound.
class PianoRoll : public sound::NoteView {
    Q_OBJECT

public:
    explicit PianoRoll(sound::SoundContext& context);

    /// Where a lane's `step`th row to be played would be at that pitch, in the viewport.
    QRect noteRect(int lane, int step, int pitch) const;
    /// The bar that shows the volume there, if the lane is the current one.
    QRect volumeRect(int lane, int step, int volume) const;
    /// Along the time axis, about the cursor.
    void zoom(int steps);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    QRegion playhead() const override;
    void revealCursor() override;
    void revealPlayhead() override;

private:
    static constexpr int keysWidth = 36, volumesHeight = 48;
    /// Whether the second row carries on the note of the first.
    static bool isTied(const audio::Note& first, const audio::Note& second);
    static sound::IndexSpan noteAround(const audio::Rows& rows, int row);

    enum class Tool { Draw, Move, Erase, Select, Volume };

    struct Spot {
        int row;
        /// In a drag on the volumes, the volume.
        int pitch;
        bool operator==(const Spot&) const = default;
    };
    struct Drag {
        Tool tool;
        int lane, gesture;
        Spot start, last;
        /// The lane as it was, and the rows of the note that was taken hold of.
        audio::Rows rows;
        sound::IndexSpan held{0, 0};
    };

    int ticks() const;
    int speedOf(int lane) const;
    /// The row of its sfx that a lane plays at that step; it may lie past the last.
    int rowOf(int lane, int step) const;
    int xOf(int tick) const;
    int stepAt(int lane, int x) const;
    int keyHeight() const;
    /// Of all the pattern, at this zoom.
    int timeWidth() const;
    /// Above the volumes.
    int notesHeight() const;
    Spot volumeAt(int lane, QPoint point) const;
    void setRanges();
    void zoomAbout(int steps, Qt::Orientation orientation, QPoint point);
    void revealTick(int tick);
    Spot spotAt(int lane, QPoint point) const;
    std::optional<int> laneUnder(QPoint point) const;
    /// Whether the point is on the end of one of the lane's notes, by which it can be stretched.
    bool isOnEnd(int lane, QPoint point) const;
    void dragTo(Spot spot, Qt::KeyboardModifiers modifiers);
    void applyDrag(audio::Rows& rows, Spot spot, Qt::KeyboardModifiers modifiers) const;
    void centreNotes();
    // In piano_roll_paint.cpp.
    void paintGrid(QPainter& painter, const common::Theme& theme) const;
    void paintKeys(QPainter& painter, const common::Theme& theme) const;
    void paintLane(QPainter& painter, const common::Theme& theme, int lane, const QRect& dirty) const;
    void paintVolumes(QPainter& painter, const common::Theme& theme) const;

    std::optional<Drag> m_drag;
    int m_centredPattern = -1;
    int m_timeZoom = 1, m_keyZoom = 0, m_wheel = 0;
};

} // namespace music
