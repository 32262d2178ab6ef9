#include "audio/synth/pcm_queue.h"

namespace audio {

void PcmQueue::push(std::span<const uint8_t> bytes) {
    for (const uint8_t byte : bytes.first(std::min<size_t>(bytes.size(), maxCount - m_count)))
        m_ring[(m_front + m_count++) % ringSize] = byte;
}

void PcmQueue::addTo(Block& out, bool smooth) {
    constexpr int samplesPerByte = 4;
    for (int at = 0; at < tickSamples; ++at) {
        const int level = m_count > 0 ? (m_ring[m_front] - 128) * 256 : 0;
        out[at] += smooth ? (level + m_lastLevel) / 2 : level;
        m_lastLevel = level;
        if (m_count > 0 && ++m_repeats == samplesPerByte) {
            m_repeats = 0;
            m_front = (m_front + 1) % ringSize;
            --m_count;
        }
    }
}

} // namespace audio
