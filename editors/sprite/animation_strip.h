#pragma once

#include "canvas/notes.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QSpinBox;

namespace canvas {
struct ArtContext;
class List;
class ArtPage;
} // namespace canvas

namespace sprite {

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

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void hideEvent(QHideEvent*) override { m_clock.stop(); }

private:
    void addCommands();
    void layOut();

    int frameCount() const { return static_cast<int>(m_animation.frames.size()); }
    QRect spritesOf(int frame) const;
    void keep(const canvas::Animation& animation, const QString& step);
    void create();
    void addFrames();
    void removeFrame();
    void moveFrame(int way);
    void open(int frame);
    void refresh();
    void showFrames();
    void followPicker();

    const canvas::ArtContext& m_context;
    canvas::ArtPage& m_page;
    QWidget* m_preview;
    QComboBox* m_names;
    QSpinBox* m_speed;
    canvas::List* m_frames;
    /// The number of the one in view, or -1; and what its note says.
    int m_number = -1;
    canvas::Animation m_animation;
    /// The frame whose sprites are picked, or -1.
    int m_open = -1;
    int m_playing = 0;
    QTimer m_clock;
    QTimer m_redrawing;
};

} // namespace sprite
