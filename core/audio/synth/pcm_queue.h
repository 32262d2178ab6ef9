#pragma once

#include "audio/synth/oscillator.h"

namespace audio {

/// Samples that a cart sends with serial(0x808): unsigned bytes, each lasting four samples of output.
class PcmQueue {
public:
    /// As in PICO-8, bytes past this many overwrite the ones still waiting, and are counted all the same.
    static constexpr int ringSize = 2048;
    /// How full a cart should keep the queue.
    static constexpr int wantedCount = 256;
    static constexpr int maxCount = 1 << 20;

    void push(std::span<const uint8_t> bytes);
    int count() const { return m_count - (m_repeats > 0); }
    bool silent() const { return m_count == 0 && m_lastLevel == 0; }
    /// Adds one tick to `out`.
    void addTo(Block& out, bool smooth);

private:
    std::array<uint8_t, ringSize> m_ring{};
    int m_front = 0;
    int m_count = 0;
    /// How many samples of the front byte were played.
    int m_repeats = 0;
    int m_lastLevel = 0;
};

} // namespace audio
