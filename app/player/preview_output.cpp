#include "player/preview_output.h"

#include "audio/editing/preview.h"
#include "player/sound_queue.h"

namespace player {
namespace {

static_assert(SoundQueue::deviceRate == 2 * audio::sampleRate);

/// How long a device may take to open, or to ask again, in milliseconds.
constexpr qint64 patience = 1500;
constexpr qint64 longestFrame = 100;

QElapsedTimer startedClock() {
    QElapsedTimer clock;
    clock.start();
    return clock;
}

} // namespace

PreviewOutput::PreviewOutput(audio::Preview& preview)
    : m_preview(preview), m_clock(startedClock()), m_output([this](std::span<int16_t> output) { fill(output); }) {}

void PreviewOutput::keepTime() {
    const qint64 now = m_clock.elapsed();
    const qint64 passed = now - std::exchange(m_lastFrame, now);
    if (now - m_lastFill < patience || passed > longestFrame)
        return;
    std::vector<int16_t> unheard(passed * audio::sampleRate / 1000);
    m_preview.render(unheard);
}

void PreviewOutput::fill(std::span<int16_t> output) {
    m_lastFill = m_clock.elapsed();
    for (int16_t& sample : output) {
        m_pair[0] = m_pair[1];
        if (m_between)
            m_preview.render(std::span(m_pair).last(1));
        sample = static_cast<int16_t>((m_pair[0] + m_pair[1]) / 2);
        m_between = !m_between;
    }
}

} // namespace player
