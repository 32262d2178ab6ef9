#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <span>

namespace player {

class SoundQueue;

/// Plays a source on the default device, for as long as it lives, and follows the default as devices come and go. It
/// has a thread of its own, since opening a device is slow and feeding one cannot wait for a repaint.
class AudioOutput : private QThread {
public:
    /// Fills its argument with samples at SoundQueue::deviceRate. It is called on another thread.
    using Source = std::function<void(std::span<int16_t>)>;

    explicit AudioOutput(Source source);
    explicit AudioOutput(SoundQueue& queue);
    ~AudioOutput() override;

private:
    class Tap;

    void run() override;

    std::shared_ptr<Tap> m_tap;
};

} // namespace player
