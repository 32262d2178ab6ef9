#pragma once

#include <QThread>

namespace player {

class SoundQueue;

/// Plays a queue on the default device, for as long as it lives, and follows the default as devices come and go. It
/// has a thread of its own, since opening a device is slow and feeding one cannot wait for a repaint.
class AudioOutput : private QThread {
public:
    explicit AudioOutput(SoundQueue& queue);
    ~AudioOutput() override;

private:
    void run() override;

    SoundQueue& m_queue;
};

} // namespace player
