#include "audio/editing/starters.h"

#include "audio/synth/oscillator.h"

#include <cmath>
#include <numbers>
#include <random>

namespace audio {
namespace {

using enum Waveform;

class Dice {
public:
    explicit Dice(uint32_t seed) : m_random(seed) {}

    int roll(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }
    template <typename Value>
    Value pick(std::initializer_list<Value> values) {
        return values.begin()[m_random() % values.size()];
    }

private:
    std::mt19937 m_random;
};

/// Writes a sound row by row.
class Sketch : public Dice {
public:
    using Dice::Dice;

    struct Run {
        int rows, fromPitch, toPitch, fromVolume, toVolume;
        /// How far each pitch may stray.
        int jitter = 0;
    };

    void add(Waveform waveform, int pitch, int volume, Effect effect = Effect::None) {
        if (m_next < rowCount)
            m_rows[m_next++] = {std::clamp(pitch, 0, pitchCount - 1), static_cast<int>(waveform), volume, effect};
    }

    void add(Waveform waveform, const Run& run, Effect effect = Effect::None) {
        for (int at = 0; at < run.rows; ++at) {
            const auto between = [&](int from, int to) { return from + (to - from) * at / std::max(run.rows - 1, 1); };
            add(waveform, between(run.fromPitch, run.toPitch) + roll(-run.jitter, run.jitter),
                between(run.fromVolume, run.toVolume), at > 0 ? effect : Effect::None);
        }
    }

    /// Fades the last row out.
    Record finish(int speed, const Filters& filters = {}) {
        m_rows[m_next - 1].effect = Effect::FadeOut;
        return recordOf(m_rows, speed, filters);
    }

private:
    Rows m_rows{};
    int m_next = 0;
};

Record jump(Sketch& s) {
    const int low = s.roll(14, 28);
    const Waveform waveform = s.pick({Triangle, TiltedSaw, Square, Pulse});
    s.add(waveform, {s.roll(7, 12), low, low + s.roll(12, 22), 6, 3}, Effect::Slide);
    return s.finish(s.roll(2, 3));
}

Record coin(Sketch& s) {
    const int low = s.roll(40, 50);
    const int high = low + s.pick({4, 5, 7, 12});
    const Waveform waveform = s.pick({Square, Pulse, Organ});
    s.add(waveform, {s.roll(2, 3), low, low, 5, 5});
    s.add(waveform, {s.roll(6, 10), high, high, 6, 1});
    return s.finish(s.roll(3, 4));
}

Record hit(Sketch& s) {
    const int high = s.roll(24, 38);
    s.add(Noise, {s.roll(1, 3), high + 14, high, 7, 6});
    const Waveform waveform = s.pick({Saw, Square, Noise});
    s.add(waveform, {s.roll(5, 8), high, high - s.roll(14, 24), 6, 2, 2});
    return s.finish(s.roll(2, 3), {.buzz = s.roll(0, 1) == 1});
}

Record laser(Sketch& s) {
    const int high = s.roll(48, 63);
    const Waveform waveform = s.pick({TiltedSaw, Saw, Square, Pulse});
    s.add(waveform, {s.roll(10, 18), high, high - s.roll(24, 42), 6, 2}, Effect::Slide);
    return s.finish(s.roll(1, 2), {.detune = s.roll(0, 1)});
}

Record explosion(Sketch& s) {
    s.add(Noise, {s.roll(2, 4), s.roll(36, 50), 28, 7, 7, 3});
    s.add(Noise, {s.roll(14, 26), s.roll(18, 30), s.roll(2, 8), 7, 1, 4});
    const int speed = s.roll(3, 6);
    return s.finish(speed, {.buzz = s.roll(0, 1) == 1, .reverb = s.roll(0, 1), .dampen = s.roll(0, 1)});
}

Record powerUp(Sketch& s) {
    const int root = s.roll(20, 30);
    const int climb = s.roll(2, 5);
    const Waveform waveform = s.pick({Triangle, Square, Pulse, Organ});
    for (int turn = 0, turns = s.roll(4, 6); turn < turns; ++turn) {
        for (const int interval : {0, 4, 7, 12})
            s.add(waveform, root + turn * climb + interval, 6 - turn / 2);
    }
    return s.finish(s.roll(2, 4));
}

Record blip(Sketch& s) {
    const int pitch = s.roll(33, 52);
    const Waveform waveform = s.pick({Triangle, Square, Pulse, Organ});
    s.add(waveform, pitch, 5);
    s.add(waveform, pitch + s.pick({0, 5, 7, 12}), 4);
    return s.finish(s.roll(3, 6));
}

Record step(Sketch& s) {
    s.add(Triangle, s.roll(6, 16), 5, Effect::Drop);
    s.add(Noise, {s.roll(2, 3), s.roll(16, 34), s.roll(4, 14), 3, 1});
    const int speed = s.roll(2, 3);
    return s.finish(speed, {.dampen = s.roll(1, 2)});
}

Record win(Sketch& s) {
    const int root = s.roll(26, 38);
    const Waveform waveform = s.pick({TiltedSaw, Square, Pulse, Organ});
    for (const int interval : {0, 4, 7, 12, s.pick({4, 7, 9}), s.pick({7, 11, 14})})
        s.add(waveform, root + interval, 5);
    const int top = root + s.pick({12, 16});
    s.add(waveform, {s.roll(4, 6), top, top, 6, 3}, Effect::Vibrato);
    const int speed = s.roll(8, 11);
    return s.finish(speed, {.reverb = s.roll(0, 1)});
}

Record lose(Sketch& s) {
    int pitch = s.roll(24, 34);
    const int fall = s.roll(1, 3);
    const Waveform waveform = s.pick({Triangle, TiltedSaw, Saw, Organ});
    for (int turn = 0; turn < 3; ++turn, pitch -= fall) {
        s.add(waveform, pitch, 5);
        s.add(waveform, pitch, 5, Effect::FadeOut);
    }
    s.add(waveform, {s.roll(4, 7), pitch, pitch, 5, 2}, Effect::Vibrato);
    return s.finish(s.roll(11, 16));
}

} // namespace

Record rollStarter(Starter kind, uint32_t seed) {
    constexpr std::array recipes{jump, coin, hit, laser, explosion, powerUp, blip, step, win, lose};
    static_assert(recipes.size() == starterCount);
    Sketch sketch(seed);
    return recipes[static_cast<int>(kind)](sketch);
}

void vary(Bank& bank, int sfx, uint32_t seed) {
    Dice dice(seed);
    const int shift = dice.pick({-4, -3, -2, -1, 1, 2, 3, 4});
    const int tilt = dice.roll(-3, 3);
    Rows rows = bank.rows(sfx);
    int last = rowCount - 1;
    while (last > 1 && rows[last].volume == 0)
        --last;
    int bend = 0;
    for (int row = 0; row <= last; ++row) {
        // A note that is held over several rows stays one note.
        if (row > 0 && bank.sfx(sfx).note(row).pitch != bank.sfx(sfx).note(row - 1).pitch)
            bend = tilt * row / last;
        if (rows[row].volume > 0)
            rows[row].pitch = std::clamp(rows[row].pitch + shift + bend, 0, pitchCount - 1);
    }
    bank.setRows(sfx, rows);
    bank.setSpeed(sfx, bank.sfx(sfx).speed() + dice.roll(-1, 1));
}

void drawShape(Bank& bank, int sfx, Shape shape) {
    constexpr int height = 96;
    for (int at = 0; at < waveSize; ++at) {
        const double phase = static_cast<double>(at) / waveSize;
        const double sine = std::sin(2 * std::numbers::pi * phase);
        const std::array levels{sine, std::asin(sine) * 2 / std::numbers::pi, 2 * phase - 1, phase < 0.5 ? 0.6 : -0.6};
        bank.setSample(sfx, at, static_cast<int>(std::lround(height * levels[static_cast<int>(shape)])));
    }
    bank.setDrawnWave(sfx, true);
}

} // namespace audio
