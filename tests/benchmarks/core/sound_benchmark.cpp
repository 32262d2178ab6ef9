#include "audio/synth/engine.h"

#include <benchmark/benchmark.h>

#include <random>

namespace {

using namespace audio;

/// Times a sixtieth of a second, with random notes of every waveform and effect on that many channels.
void sound(benchmark::State& state, int channels, int filters) {
    std::array<uint8_t, Ram::extent> ram{};
    std::mt19937 random(channels);
    Engine engine;
    for (int channel = 0; channel < channels; ++channel) {
        uint8_t* const record = &ram[Sfx::address(channel)];
        for (int at = 0; at < 2 * rowCount; ++at)
            record[at] = random() % (at % 2 ? 128 : 256);
        record[Sfx::filtersOffset] = filters;
        record[Sfx::speedOffset] = 16;
        record[Sfx::loopEndOffset] = rowCount;
        engine.sfx(ram, channel);
    }
    std::array<int16_t, sampleRate / 60> samples{};
    for ([[maybe_unused]] auto iteration : state) {
        engine.render(ram, samples);
        benchmark::DoNotOptimize(samples);
    }
}

BENCHMARK_CAPTURE(sound, silence, 0, 0);
BENCHMARK_CAPTURE(sound, four_channels, 4, 0);
BENCHMARK_CAPTURE(sound, four_channels_all_filters, 4, 4 + 8 + 24 + 72);

} // namespace
