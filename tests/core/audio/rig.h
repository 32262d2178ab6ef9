#pragma once

#include "audio/synth/engine.h"
#include "cart/model/cart.h"

#include <QList>

#include <memory>

/// An engine and its RAM, which starts as a blank cart's.
struct Rig {
    using Samples = QList<int16_t>;

    struct Header {
        int speed = 4, loopStart = 0, loopEnd = 0, filters = 0;
    };

    /// A square wave, whose peak is 8062.
    static constexpr audio::Note loud{.pitch = 10, .waveform = 3, .volume = 7};

    Rig() {
        std::ranges::copy(cart::blankData(), ram.begin());
        // From here on, every 183 samples are one tick.
        samples(91);
    }

    void putNote(int sfx, int row, const audio::Note& note) {
        ram[audio::Sfx::address(sfx) + 2 * row] = note.pack() & 0xff;
        ram[audio::Sfx::address(sfx) + 2 * row + 1] = note.pack() >> 8;
    }

    void putHeader(int sfx, Header header) {
        std::ranges::copy(std::array{header.filters, header.speed, header.loopStart, header.loopEnd},
                          &ram[audio::Sfx::address(sfx) + audio::Sfx::filtersOffset]);
    }

    void putSfx(int sfx, Header header, int rows = audio::rowCount, const audio::Note& note = loud) {
        putHeader(sfx, header);
        for (int row = 0; row < rows; ++row)
            putNote(sfx, row, note);
    }

    void putPattern(int index, const std::array<uint8_t, 4>& bytes) {
        std::ranges::copy(bytes, &ram[cart::layout::music + 4 * index]);
    }

    Samples samples(int count, bool menuOpen = false) {
        Samples out(count);
        engine.render(ram, out, menuOpen);
        return out;
    }

    Samples ticks(int count) { return samples(count * audio::tickSamples); }

    /// Of the next tick, after its fade.
    int peak() {
        const Samples tick = ticks(1).sliced(audio::fadeSamples);
        return std::max<int>(std::ranges::max(tick), -std::ranges::min(tick));
    }

    int stat(int number) const { return *engine.stat(ram, number); }
    QList<int> channels() const { return {stat(16), stat(17), stat(18), stat(19)}; }

    std::array<uint8_t, 0x10000> ram{};
    audio::Engine engine;
};
