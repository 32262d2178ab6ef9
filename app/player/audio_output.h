#pragma once

#include <functional>
#include <span>
#include <thread>

namespace player {

class SoundQueue;

/// Plays a source on the default device, for as long as it lives, and follows the default as devices come and go. It
/// has a thread of its own, since opening a device is slow.
class AudioOutput {
public:
    /// Fills its argument with samples at SoundQueue::deviceRate. It is called on another thread.
    using Source = std::function<void(std::span<int16_t>)>;

    explicit AudioOutput(Source source);
    explicit AudioOutput(SoundQueue& queue);
    ~AudioOutput();

private:
    Source m_source;
    std::jthread m_thread;
};

} // namespace player
