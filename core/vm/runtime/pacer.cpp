#include "vm/runtime/pacer.h"

#include <algorithm>

namespace vm {
namespace {

constexpr int tickLength = 256;
constexpr int longestFrame = 1 << 30;

} // namespace

bool Pacer::tick() {
    m_frameTicks = std::min(m_frameTicks + 1, longestFrame);
    m_wait = std::max(m_wait - tickLength, -tickLength);
    return m_wait < 0;
}

int64_t Pacer::beginSlice(CycleCount now) {
    if (m_atEdge) {
        m_frameStart = now;
        m_drawStart.reset();
        m_frameTicks = 1;
        m_loadStart = now.all;
    }
    m_atEdge = false;
    if (!m_inLoop)
        m_sixtieths += m_targetRate == 30 ? 2 : 1;
    return cyclesPerSecond / m_rate;
}

void Pacer::endSlice() {
    m_wait += 60 * tickLength / m_rate;
}

void Pacer::startLoop(bool at60) {
    m_inLoop = true;
    setTargetRate(at60 ? 60 : 30);
}

bool Pacer::takeUpdate(int callsPerSecond, CycleCount now) {
    m_held = true;
    if (m_updates == 0)
        m_updateRate = callsPerSecond;
    if (m_updates >= std::max(1, m_updateRate / m_rate)) {
        m_drawStart = now.all;
        return false;
    }
    ++m_updates;
    m_sixtieths += 60 / m_updateRate;
    m_loadStart = now.all;
    return true;
}

void Pacer::endLoopFrame(CycleCount now) {
    const bool late = now.all - m_loadStart > cyclesPerSecond / m_targetRate;
    m_rate = late || m_lastFrameWasLate ? std::max(m_targetRate / 2, 1) : m_targetRate;
    m_lastFrameWasLate = late;
    m_updates = 0;
    flip();
}

void Pacer::flip() {
    m_atEdge = true;
    m_held = false;
}

void Pacer::setTargetRate(int rate) {
    m_rate = m_targetRate = std::clamp(rate, 1, 60);
}

cart::fixed::Raw Pacer::share(int64_t cycles) const {
    const int64_t raw = cycles * m_targetRate / (cyclesPerSecond / cart::fixed::one);
    return static_cast<cart::fixed::Raw>(std::min<int64_t>(raw, cart::fixed::largest));
}

} // namespace vm
