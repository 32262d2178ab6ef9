#include "cart/compression/compress.h"

#include <benchmark/benchmark.h>

#include <random>

namespace {

/// Times code made of random picks from `words`.
void compression(benchmark::State& state, size_t size, const std::vector<std::string>& words) {
    std::mt19937 random(size);
    std::string code;
    while (code.size() < size)
        code += words[random() % words.size()];
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(cart::compressedSize(code));
}

BENCHMARK_CAPTURE(compression, code_64k, 1 << 16,
                  {"if ", " then\n", "end\n", "local ", "x", "y", "player.", "speed", "=", "+", "(", ")", ",", "1",
                   "8"});
BENCHMARK_CAPTURE(compression, one_letter_1m, 1 << 20, {"a"});
BENCHMARK_CAPTURE(compression, four_letters_1m, 1 << 20, {"a", "b", "c", "d"});

} // namespace
