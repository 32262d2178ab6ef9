#pragma once

#include <QWidget>

namespace sound {

class Playback;

/// The wave that the editors are playing: of each channel for music, and else the whole.
class Oscilloscope : public QWidget {
    Q_OBJECT

public:
    explicit Oscilloscope(Playback& playback);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Playback& m_playback;
};

} // namespace sound
