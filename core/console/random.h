#pragma once

#include "cart/model/fixed.h"
#include "console/memory.h"

#include <bit>

namespace console {

/// Steps the generator, whose state is in the registers.
inline uint32_t nextRandom(Memory& memory) {
    const auto low = memory.load<uint32_t>(reg::randomLow);
    const uint32_t high = std::rotl(memory.load<uint32_t>(reg::randomHigh), 16) + low;
    memory.store(reg::randomHigh, high);
    memory.store(reg::randomLow, low + high);
    return high;
}

/// srand(seed).
inline void seedRandom(Memory& memory, cart::fixed::Raw seed) {
    const uint32_t bits = seed & 0x7fffffff;
    const uint32_t low = bits ? bits : 0xdeadbeef;
    memory.store(reg::randomLow, low);
    memory.store(reg::randomHigh, low ^ 0xbead29ba);
    for (int step = 0; step < 32; ++step)
        nextRandom(memory);
}

/// rnd(limit).
inline cart::fixed::Raw random(Memory& memory, cart::fixed::Raw limit) {
    return limit ? static_cast<cart::fixed::Raw>(nextRandom(memory) % static_cast<uint32_t>(limit)) : 0;
}

/// The element, counted from 0, that rnd() picks from a table. `length` is above 0.
inline int randomIndex(Memory& memory, int length) {
    return static_cast<int>((nextRandom(memory) >> 8) % length);
}

} // namespace console
