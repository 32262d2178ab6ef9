#include "audio/playhead.h"

namespace audio {
namespace {

constexpr int middlePitch = 24;

/// A tick's place within its row.
struct Moment {
    int row, tick, speed;

    Moment(const Sfx& sfx, int position)
        : row(position / sfx.speed()), tick(position % sfx.speed()), speed(sfx.speed()) {}
    bool endsRow() const { return tick == speed - 1; }
};

/// A note after the effects that work on its pitch (16.16) and level.
struct Shaped {
    int pitch, level;
};

int between(int from, int to, int done, int all) {
    return ((all - done) * from + done * to) / all;
}

Shaped shape(const Sfx& sfx, int position, const Note& previous, bool inner) {
    const Moment now(sfx, position);
    const Note note = sfx.note(now.row);
    Shaped shaped{note.pitch << 16, note.volume << 8};
    switch (note.effect) {
    case Effect::Slide: {
        const Note from = now.row > 0 ? previous : Note{middlePitch, 0, note.volume};
        const int span = inner ? now.speed - 1 : now.speed;
        if (span > 0)
            shaped = {between(from.pitch << 16, shaped.pitch, now.tick, span),
                      between(from.volume << 8, shaped.level, now.tick, span)};
        break;
    }
    case Effect::FadeIn: shaped.level = between(0, shaped.level, now.tick, now.speed); break;
    case Effect::FadeOut: shaped.level = between(shaped.level, 0, now.tick, now.speed); break;
    case Effect::FastArpeggio:
    case Effect::SlowArpeggio: {
        const int ticksEach = (note.effect == Effect::FastArpeggio ? 2 : 4) * (now.speed > 8 ? 2 : 1);
        shaped.pitch = sfx.note((now.row & 28) + position / ticksEach % 4).pitch << 16;
        break;
    }
    default: break;
    }
    return shaped;
}

int withVibrato(int step, int position) {
    static constexpr std::array swing{128, 129, 130, 129, 128, 127, 126, 127};
    return step * swing[position / 2 % swing.size()] >> 7;
}

/// The effects that work on the frequency.
int bend(int step, Effect effect, const Moment& now, int position) {
    if (effect == Effect::Vibrato)
        return withVibrato(step, position);
    return effect == Effect::Drop ? between(step, 0, now.tick, now.speed) : step;
}

Filters combined(const Filters& a, const Filters& b) {
    return {a.noiz || b.noiz, a.buzz || b.buzz, std::max(a.detune, b.detune), std::max(a.reverb, b.reverb),
            std::max(a.dampen, b.dampen)};
}

int nextPosition(const Sfx& sfx, int position, bool released) {
    // Far past any row, so that a sound that is never stopped cannot overflow.
    constexpr int last = 1 << 24;
    const bool jumps = sfx.loops() && !released && position + 1 >= sfx.loopEnd() * sfx.speed();
    return jumps ? sfx.loopStart() * sfx.speed() : std::min(position + 1, last);
}

bool restartsInstrument(const Note& note, const Note& previous) {
    const bool fresh = previous.volume == 0 || !previous.custom || previous.waveform != note.waveform ||
                       (previous.pitch != note.pitch && note.effect != Effect::Slide);
    return fresh != (note.effect == Effect::Drop);
}

} // namespace

void Playhead::start(Ram ram, int sfx, int offset, int length) {
    const int speed = Sfx(ram, sfx).speed();
    m_sfx = sfx;
    m_tick = offset * speed;
    m_ticksLeft = length * speed;
    m_released = false;
    m_previous = {};
}

bool Playhead::exhausted(Ram ram) const {
    const Sfx sfx(ram, m_sfx);
    if (sfx.loops())
        return false;
    for (int row = m_tick / sfx.speed(); row < std::min(sfx.length(), rowCount); ++row)
        if (sfx.note(row).volume > 0)
            return false;
    return true;
}

Tone Playhead::advance(Ram ram) {
    if (!playing())
        return {};
    const Sfx sfx(ram, m_sfx);
    const Moment now(sfx, m_tick);
    const Note note = sfx.note(now.row);
    const auto [pitch, level] = shape(sfx, m_tick, m_previous, false);

    Tone tone;
    if (!note.custom) {
        tone = {static_cast<Waveform>(note.waveform), 0, pitch >> 16, stepFor(pitch), level, {}};
        tone.step = bend(tone.step, note.effect, now, m_tick);
    } else if (const Sfx wave(ram, note.waveform); wave.isDrawnWave()) {
        const int sounding = wave.isBass() ? pitch - (12 << 16) : pitch;
        tone = {Waveform::Drawn, note.waveform, sounding >> 16, stepFor(sounding), level, wave.filters()};
        tone.step = bend(tone.step, note.effect, now, m_tick);
    } else {
        if (now.tick == 0 && restartsInstrument(note, m_previous))
            m_instrumentTick = 0;
        tone = instrumentTone(ram, note, pitch, level);
    }
    tone.filters = combined(tone.filters, sfx.filters());

    if (now.endsRow())
        m_previous = note;
    m_tick = nextPosition(sfx, m_tick, m_released);
    if (m_ticksLeft > 0 && --m_ticksLeft == 0)
        stop();
    return tone;
}

Tone Playhead::instrumentTone(Ram ram, const Note& note, int pitch, int level) {
    const Sfx instrument(ram, note.waveform);
    const Moment now(instrument, m_instrumentTick);
    const Note inner = instrument.note(now.row);
    const Shaped shaped = shape(instrument, m_instrumentTick, m_instrumentPrevious, true);
    pitch += shaped.pitch - (middlePitch << 16);

    int step = stepFor(pitch);
    if (note.effect == Effect::Vibrato)
        step = withVibrato(step, m_tick);
    step = bend(step, inner.effect, now, m_tick);

    if (now.endsRow())
        m_instrumentPrevious = inner;
    m_instrumentTick = nextPosition(instrument, m_instrumentTick, false);
    return {static_cast<Waveform>(inner.waveform),
            0,
            pitch >> 16,
            step,
            level * shaped.level / Tone::fullLevel,
            instrument.filters()};
}

} // namespace audio
