#pragma once

#include "player/audio_output.h"

#include <QElapsedTimer>

#include <atomic>

namespace audio {
class Preview;
}

namespace player {

/// Takes the editors' sound to the device. The device's own thread runs the synth, so no queue delays a note.
class PreviewOutput {
public:
    explicit PreviewOutput(audio::Preview& preview);

    /// Call it at each frame while something plays. With no device, it moves the preview on by the clock.
    void keepTime();

private:
    void fill(std::span<int16_t> output);

    audio::Preview& m_preview;
    QElapsedTimer m_clock;
    std::atomic<qint64> m_lastFill = 0;
    qint64 m_lastFrame = 0;
    /// The device has two samples for each of the console's. These are the last two of those.
    std::array<int16_t, 2> m_pair{};
    bool m_between = true;
    AudioOutput m_output;
};

} // namespace player
