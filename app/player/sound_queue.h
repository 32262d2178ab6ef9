#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <span>

namespace player {

/// Carries sound from the console's thread to the device's, and tells the console how to keep step with the device.
/// No sample is added or left out while both keep up; where one does not, the break is smoothed so that it cannot
/// click.
class SoundQueue {
public:
    /// Twice the console's rate. Sound servers buffer a fixed number of samples, so a higher rate is a shorter delay.
    static constexpr int deviceRate = 44100;

    /// Adds one tick of the console's sound.
    void push(std::span<const int16_t> samples);
    /// What to multiply the length of a tick by, so that the console follows the device's clock. 1 with no device.
    double pace() const;
    /// Fills `output`, with silence if need be.
    void pull(std::span<int16_t> output);
    void setMuted(bool muted);

private:
    float nextSample();

    mutable std::mutex m_mutex;
    std::deque<int16_t> m_samples;
    /// How much was left each time that more arrived, averaged.
    double m_margin = 0;
    int m_pushesSincePull = 0;
    bool m_flowing = false;
    bool m_broken = false;
    bool m_muted = false;
    /// The next sample to give lies halfway between two of the console's.
    bool m_between = true;
    float m_last = 0;
    /// The step that a break would have made, dying away.
    float m_bridge = 0;
};

} // namespace player
