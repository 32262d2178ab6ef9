#include "audio/editing/preview.h"

#include "audio/synth/song.h"

#include <utility>

namespace audio {
namespace {

using Tick = std::array<int16_t, tickSamples>;

/// Single notes are played from here, where they overwrite no instrument.
constexpr int noteSlot = sfxCount - 1;
constexpr int shortestNote = 18, longestNote = 60;
constexpr int stopSound = -1, releaseLoop = -2;

} // namespace

Preview::Preview() {
    // From here on both engines render whole ticks.
    std::array<int16_t, Engine::leadSamples> lead{};
    m_engine.render(m_played.ram(), lead);
    m_noteEngine.render(m_played.ram(), lead);
}

void Preview::load(const Bank& bank) {
    const std::scoped_lock lock(m_mutex);
    const int pattern = m_engine.sequencer().pattern();
    const Bank before = std::exchange(m_loaded, bank);
    applyLoop();
    if (pattern == none)
        return;
    // The engine reads a pattern's channels and length only as it starts.
    const int oldTicks = patternTicks(before.ram(), pattern);
    const int ticks = patternTicks(bank.ram(), pattern);
    bool differs = ticks != oldTicks;
    for (int channel = 0; channel < channelCount; ++channel)
        differs = differs || before.sfxIn(pattern, channel) != bank.sfxIn(pattern, channel);
    if (differs)
        seek(pattern, static_cast<int>(int64_t{m_engine.sequencer().patternTick()} * ticks / std::max(oldTicks, 1)));
}

void Preview::setLoop(const std::optional<Loop>& loop) {
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_loop, loop) != loop)
        applyLoop();
}

void Preview::applyLoop() {
    m_played = m_loaded;
    if (!m_loop)
        return;
    int last = m_loop->firstPattern;
    while (last < m_loop->lastPattern && !m_played.isEmpty(last + 1))
        ++last;
    for (int pattern = m_loop->firstPattern; pattern <= last; ++pattern) {
        m_played.setMark(pattern, PatternMark::LoopStart, pattern == m_loop->firstPattern);
        m_played.setMark(pattern, PatternMark::LoopBack, pattern == last);
        m_played.setMark(pattern, PatternMark::Stop, false);
    }
}

void Preview::muteChannels(int channels) {
    const std::scoped_lock lock(m_mutex);
    m_engine.muteMusic(channels);
}

void Preview::playSfx(int sfx, int row) {
    const std::scoped_lock lock(m_mutex);
    m_engine.music(m_played.ram(), none);
    m_engine.sfx(m_played.ram(), sfx, 0, row);
    m_sfx = sfx;
    m_sfxTick = row * m_played.sfx(sfx).speed();
}

void Preview::playSong(int pattern, int tick) {
    const std::scoped_lock lock(m_mutex);
    m_engine.sfx(m_played.ram(), stopSound);
    m_sfx = none;
    seek(pattern, tick);
}

void Preview::seek(int pattern, int tick) {
    m_engine.music(m_played.ram(), pattern);
    Tick unheard;
    for (int left = tick < patternTicks(m_played.ram(), pattern) ? tick : 0; left > 0; --left)
        m_engine.render(m_played.ram(), unheard);
}

void Preview::release() {
    const std::scoped_lock lock(m_mutex);
    m_engine.sfx(m_played.ram(), releaseLoop);
}

void Preview::stop() {
    const std::scoped_lock lock(m_mutex);
    m_engine.sfx(m_played.ram(), stopSound);
    m_engine.music(m_played.ram(), none);
    m_noteEngine.sfx(m_noteBank.ram(), stopSound);
    m_sfx = none;
}

void Preview::playNote(const Bank& bank, int sfx, int row) {
    const std::scoped_lock lock(m_mutex);
    m_noteBank = bank;
    m_noteBank.setRecord(noteSlot, bank.record(sfx));
    m_noteBank.setSpeed(noteSlot, std::clamp(bank.sfx(sfx).speed(), shortestNote, longestNote));
    m_noteBank.setLoop(noteSlot, 0, 0);
    // Alone, a slide would start from whichever note was played last.
    if (Rows rows = bank.rows(sfx); rows[row].effect == Effect::Slide) {
        rows[row].effect = Effect::None;
        m_noteBank.setRows(noteSlot, rows);
    }
    m_noteEngine.sfx(m_noteBank.ram(), noteSlot, 0, row, 1);
}

void Preview::repeatIfDue() {
    const Sequencer& sequencer = m_engine.sequencer();
    if (m_sfx != none && m_loop && m_loop->endTick > 0) {
        if (m_sfxTick >= m_loop->endTick) {
            m_sfxTick = m_loop->firstTick;
            m_engine.sfx(m_played.ram(), m_sfx, 0, m_sfxTick / m_played.sfx(m_sfx).speed());
        }
        ++m_sfxTick;
    } else if (m_sfx != none) {
        // An sfx whose loop was released never ends by itself.
        const Playhead& head = sequencer.audibleHead(0);
        if (!head.playing() || head.row(m_played.ram()) >= std::max(rowCount, m_played.sfx(m_sfx).loopEnd())) {
            m_engine.sfx(m_played.ram(), stopSound);
            m_sfx = none;
        }
        m_sfxTick = head.tick();
    } else if (m_loop && m_loop->endTick > 0 && sequencer.pattern() != none) {
        if (sequencer.patternTick() >= m_loop->endTick || sequencer.patternsPlayed() > 0)
            seek(m_loop->firstPattern, m_loop->firstTick);
    }
}

void Preview::mixTick() {
    Tick played;
    Tick note;
    Engine::ChannelTicks channels;
    m_engine.renderTick(m_played.ram(), played, channels);
    for (int channel = 0; channel < channelCount; ++channel) {
        Trace& trace = m_channelTraces[channel];
        std::ranges::copy(channels[channel],
                          std::ranges::copy(std::span(trace).subspan(tickSamples), trace.begin()).out);
    }
    m_noteEngine.render(m_noteBank.ram(), note);
    std::ranges::rotate(m_trace, m_trace.begin() + tickSamples);
    std::ranges::transform(played, note, m_trace.end() - tickSamples,
                           [](int first, int second) { return std::clamp<int>(first + second, INT16_MIN, INT16_MAX); });
}

void Preview::render(std::span<int16_t> out) {
    const std::scoped_lock lock(m_mutex);
    for (int16_t& sample : out) {
        if (m_delivered == tickSamples) {
            repeatIfDue();
            mixTick();
            m_delivered = 0;
        }
        sample = m_trace[m_trace.size() - tickSamples + m_delivered++];
    }
}

Preview::Place Preview::place() const {
    const std::scoped_lock lock(m_mutex);
    const Sequencer& sequencer = m_engine.sequencer();
    Place place{.playing = m_sfx != none || sequencer.pattern() != none, .pattern = sequencer.pattern()};
    if (place.pattern != none)
        place.patternTick = sequencer.patternTick();
    for (int channel = 0; channel < channelCount; ++channel) {
        place.sfx[channel] = sequencer.audibleHead(channel).sfx();
        place.tick[channel] = sequencer.audibleHead(channel).tick();
    }
    return place;
}

Preview::Trace Preview::trace() const {
    const std::scoped_lock lock(m_mutex);
    return m_trace;
}

std::array<Preview::Trace, channelCount> Preview::channelTraces() const {
    const std::scoped_lock lock(m_mutex);
    return m_channelTraces;
}

bool Preview::isBusy() const {
    const std::scoped_lock lock(m_mutex);
    return m_sfx != none || m_engine.sequencer().pattern() != none ||
           m_noteEngine.sequencer().audibleHead(0).playing() || m_trace != Trace{};
}

} // namespace audio
