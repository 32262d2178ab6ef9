#pragma once

#include "sound/note_view.h"

namespace sfx {

/// The 64 samples of a drawn waveform. The piano keys play it.
class WaveView : public sound::NoteView {
    Q_OBJECT

public:
    explicit WaveView(sound::SoundContext& context);

    QPoint pointOf(int sample, int value) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRect plot() const;
    /// The sample as x, and its value as y.
    QPoint spotAt(QPoint point) const;
    void drawTo(QPoint to);

    int m_gesture = 0;
    QPoint m_last;
};

} // namespace sfx
