#include "player/sound_queue.h"

#include <algorithm>
#include <cmath>

namespace player {
namespace {

// In the console's samples, of which 22 make a millisecond.
constexpr size_t samplesPerTick = 367;
constexpr size_t wantedMargin = 560;
constexpr size_t largestMargin = wantedMargin + 3 * samplesPerTick;

constexpr double largestPaceChange = 0.02;
constexpr int pushesWithoutDevice = 8;
constexpr float bridgeDecay = 0.98F;

} // namespace

void SoundQueue::push(std::span<const int16_t> samples) {
    const std::scoped_lock lock(m_mutex);
    if (m_samples.size() > largestMargin) {
        m_samples.erase(m_samples.begin(), m_samples.end() - wantedMargin);
        m_broken = true;
    }
    if (m_flowing)
        m_margin += (static_cast<double>(m_samples.size()) - m_margin) / 16;
    m_samples.insert(m_samples.end(), samples.begin(), samples.end());
    m_pushesSincePull = std::min(m_pushesSincePull + 1, pushesWithoutDevice);
}

double SoundQueue::pace() const {
    const std::scoped_lock lock(m_mutex);
    if (!m_flowing || m_pushesSincePull == pushesWithoutDevice)
        return 1;
    return 1 + std::clamp((m_margin - wantedMargin) / samplesPerTick / 32, -largestPaceChange, largestPaceChange);
}

void SoundQueue::pull(std::span<int16_t> output) {
    const std::scoped_lock lock(m_mutex);
    m_pushesSincePull = 0;
    if (!m_flowing && m_samples.size() >= wantedMargin + samplesPerTick) {
        m_flowing = m_broken = true;
        m_margin = wantedMargin;
    }
    for (int16_t& sample : output) {
        const float previous = m_last;
        if (m_between)
            m_last = nextSample();
        sample = static_cast<int16_t>((previous + m_last) / 2);
        m_between = !m_between;
    }
}

void SoundQueue::setMuted(bool muted) {
    const std::scoped_lock lock(m_mutex);
    m_muted = muted;
    m_broken = true;
}

float SoundQueue::nextSample() {
    if (m_flowing && m_samples.empty()) {
        m_flowing = false;
        m_broken = true;
    }
    float sample = 0;
    if (m_flowing) {
        sample = m_muted ? 0.F : m_samples.front();
        m_samples.pop_front();
    }
    if (m_broken)
        m_bridge = m_last - sample;
    m_broken = false;
    m_bridge = std::abs(m_bridge) < 1 ? 0 : m_bridge * bridgeDecay;
    return std::clamp(sample + m_bridge, -32768.F, 32767.F);
}

} // namespace player
