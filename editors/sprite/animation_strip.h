#pragma once

#include "canvas/notes.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QSpinBox;

namespace canvas {
struct ArtContext;
class ArtPage;
} // namespace canvas

namespace sprite {

class FrameList;

/// Plays and edits the cart's animations. Choosing a frame opens its sprites on the page.
class AnimationStrip : public QWidget {
    Q_OBJECT

public:
    /// Adds its commands to `page`.
    AnimationStrip(const canvas::ArtContext& context, canvas::ArtPage& page);

    /// The sprites of the frame that many places from the open one. Null if no other frame is there, or none is open.
    QRect neighbour(int way) const;
    /// What the preview shows: the frame that is playing, or else the picked sprites.
    QRect playing() const;

signals:
    /// Another animation or frame may be open.
    void currentChanged();
    /// In sprites.
    void frameOpened(QSize size);

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void hideEvent(QHideEvent*) override { m_clock.stop(); }

private:
    void addCommands();
    void addFrameCommands();
    void layOut();

    int frameCount() const { return static_cast<int>(m_animation.frames.size()); }
    QRect spritesOf(int frame) const;
    void keep(const canvas::Animation& animation, const QString& step);
    void create();
    void addFrames();
    void removeFrame();
    void duplicateFrame();
    void moveFrame(int from, int to);
    void setHold(int beats);
    void showMenu(QPoint at);
    void open(int frame);
    void refresh();
    void showFrames();
    void followPicker();

    const canvas::ArtContext& m_context;
    canvas::ArtPage& m_page;
    QWidget* m_preview;
    /// Those of the whole animation, which are out of sight until there is one.
    QWidget* m_controls;
    QComboBox* m_names;
    QSpinBox* m_speed;
    QSpinBox* m_hold;
    FrameList* m_frames;
    /// The number of the one in view, or -1; and what its note says.
    int m_number = -1;
    canvas::Animation m_animation;
    /// The frame whose sprites are picked, or -1.
    int m_open = -1;
    /// The frames at each beat, and the beat that is playing.
    std::vector<int> m_beats;
    size_t m_playing = 0;
    QTimer m_clock;
    QTimer m_redrawing;
};

} // namespace sprite
