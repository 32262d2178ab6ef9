#include "audio/synth/playhead.h"

namespace audio {
namespace {

constexpr int middlePitch = 24;
constexpr int wholeOctave = 12 << 16;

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

Shaped shape(const Sfx& sfx, int position, const Note& previous) {
    const Moment now(sfx, position);
    const Note note = sfx.note(now.row);
    Shaped shaped{note.pitch << 16, note.volume << 8};
    switch (note.effect) {
    case Effect::Slide: {
        const Note from = now.row > 0 ? previous : Note{middlePitch, 0, note.volume};
        shaped = {between(from.pitch << 16, shaped.pitch, now.tick, now.speed),
                  between(from.volume << 8, shaped.level, now.tick, now.speed)};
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

Tone toneOf(int waveform, int pitch, int level) {
    Tone tone;
    tone.source = waveform;
    tone.pitch = pitch >> 16;
    tone.step = stepFor(pitch);
    tone.level = level;
    return tone;
}

int nextPosition(const Sfx& sfx, int position, bool released) {
    // Far past any row, so that a sound that is never stopped cannot overflow.
    constexpr int last = 1 << 24;
    const bool jumps = sfx.loops() && !released && position + 1 >= sfx.loopEnd() * sfx.speed();
    return jumps ? sfx.loopStart() * sfx.speed() : std::min(position + 1, last);
}

bool isOver(const Sfx& instrument, int position) {
    return !instrument.loops() && position >= instrument.length() * instrument.speed();
}

} // namespace

void Playhead::start(Ram ram, int sfx, int offset, int length) {
    const int speed = Sfx(ram, sfx).speed();
    m_sfx = m_recentSfx = sfx;
    m_age = 0;
    m_tick = offset * speed;
    m_ticksLeft = length * speed;
    m_released = false;

    m_instrumentTick = 0;
}

bool Playhead::exhausted(Ram ram, bool echoing) const {
    const Sfx sfx(ram, m_sfx);
    const int current = m_tick / sfx.speed();
    if (sfx.loops())
        return false;
    if (current >= sfx.length())
        return true;
    if (echoing || sfx.note(current).effect == Effect::Slide)
        return false;
    for (int row = current; row < rowCount; ++row)
        if (sfx.note(row).volume > 0)
            return false;
    return true;
}

std::optional<Tone> Playhead::advance(Ram ram, bool octaveDown) {
    age();
    if (!playing())
        return std::nullopt;
    const Sfx sfx(ram, m_sfx);
    const Moment now(sfx, m_tick);
    const Note note = sfx.note(now.row);
    auto [pitch, level] = shape(sfx, m_tick, m_previous);
    if (octaveDown)
        pitch -= wholeOctave;
    const Sfx instrument(ram, note.waveform);

    Tone tone;
    if (note.custom && !instrument.isDrawnWave()) {
        m_instrumentTick = nextPosition(instrument, m_instrumentTick, false);
        if (now.tick == 0 && restartsInstrument(instrument, note, now.row))
            m_instrumentTick = 0;
        tone = instrumentTone(instrument, note.effect, pitch, level);
    } else {
        m_instrumentTick = 0;
        tone = toneOf(note.waveform, note.custom && instrument.isBass() ? pitch - wholeOctave : pitch, level);
        tone.drawn = note.custom;
        if (note.effect == Effect::Vibrato)
            tone.step = withVibrato(tone.step, m_tick);
        else if (note.effect == Effect::Drop)
            tone.step = between(tone.step, 0, now.tick, now.speed);
    }
    tone.ownFilters = sfx.filters();
    if (note.custom)
        tone.instrumentFilters = instrument.filters();

    m_lastWaveform = note.waveform;
    if (now.endsRow())
        m_previous = note;
    m_tick = nextPosition(sfx, m_tick, m_released);
    if (m_ticksLeft == 1)
        finish();
    m_ticksLeft = std::max(m_ticksLeft - 1, 0);
    return tone;
}

bool Playhead::restartsInstrument(const Sfx& instrument, const Note& note, int row) const {
    if (note.waveform != m_lastWaveform || note.effect == Effect::FadeIn)
        return true;
    const bool newPitch = note.effect != Effect::Slide && (row == 0 || note.pitch != m_previous.pitch);
    return (newPitch || isOver(instrument, m_instrumentTick)) != (note.effect == Effect::Drop);
}

Tone Playhead::instrumentTone(const Sfx& instrument, Effect effect, int pitch, int level) {
    const Moment now(instrument, m_instrumentTick);
    const Note inner = instrument.note(now.row);
    // Because this comes before the note is shaped, a slide jumps to its target on the row's last tick.
    if (now.endsRow())
        m_instrumentPrevious = inner;
    const Shaped shaped = shape(instrument, m_instrumentTick, m_instrumentPrevious);
    Tone tone = toneOf(inner.waveform, pitch + shaped.pitch - (middlePitch << 16),
                       isOver(instrument, m_instrumentTick) ? 0 : level * shaped.level / Tone::fullLevel);

    // Vibrato follows the outer sfx's ticks in both layers. The roundings are PICO-8's.
    const bool outerVibrato = effect == Effect::Vibrato;
    const bool innerVibrato = inner.effect == Effect::Vibrato;
    if (outerVibrato && innerVibrato)
        tone.step = tone.step * withVibrato(withVibrato(256, m_tick), m_tick) / 256;
    else if (outerVibrato || innerVibrato)
        tone.step = withVibrato(tone.step, m_tick);
    if (inner.effect == Effect::Drop)
        tone.step = tone.step * between(256, 0, now.tick, now.speed) / 256;
    return tone;
}

} // namespace audio
