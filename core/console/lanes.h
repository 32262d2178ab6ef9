#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#ifdef __SSSE3__
#include <tmmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace console {

/// Sixteen bytes that are worked on at once. The compiler uses the target's vector instructions, if it has any.
using Lanes = uint8_t __attribute__((vector_size(16)));

namespace lanes {

constexpr int count = 16;
/// A vector of screen memory holds two pixels a lane.
constexpr int pixels = 2 * count;

using Pairs = uint16_t __attribute__((vector_size(16)));

inline Lanes load(const uint8_t* from) {
    Lanes value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

inline void store(uint8_t* to, Lanes value) {
    std::memcpy(to, &value, sizeof value);
}

/// The same four pixels, over and over.
inline Lanes repeat(uint16_t fourPixels) {
    return std::bit_cast<Lanes>(Pairs{} + fourPixels);
}

/// The low (0) or high (1) half of each lane.
inline Lanes nibbles(Lanes value, int half) {
    return std::bit_cast<Lanes>(std::bit_cast<Pairs>(value) >> (4 * half)) & 15;
}

/// Joins two vectors of values 0-15 as pixels.
inline Lanes join(Lanes even, Lanes odd) {
    return even | std::bit_cast<Lanes>(std::bit_cast<Pairs>(odd) << 4);
}

/// The even and the odd of 32 bytes.
inline std::pair<Lanes, Lanes> split(const uint8_t* from) {
    const Lanes a = load(from);
    const Lanes b = load(from + count);
    return {__builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30),
            __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31)};
}

/// A bit for each lane that is not 0.
inline uint32_t nonZero(Lanes value) {
#ifdef __SSSE3__
    return _mm_movemask_epi8(std::bit_cast<__m128i>(value == 0)) ^ 0xffff;
#elif defined(__aarch64__)
    constexpr Lanes weights{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const auto bits = std::bit_cast<uint8x16_t>(std::bit_cast<Lanes>(value != 0) & weights);
    return vaddv_u8(vget_low_u8(bits)) | vaddv_u8(vget_high_u8(bits)) << 8;
#else
    uint32_t bits = 0;
    for (int lane = 0; lane < count; ++lane)
        bits |= (value[lane] ? 1U : 0U) << lane;
    return bits;
#endif
}

inline Lanes reverse(Lanes value) {
    return __builtin_shufflevector(value, value, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

/// The bits of `chosen` where `mask` is set, and those of `other` elsewhere.
inline Lanes select(Lanes mask, Lanes chosen, Lanes other) {
    return other ^ ((other ^ chosen) & mask);
}

/// Each lane's entry of `table`, by the low four bits of its index; 0 for an index of 128 or more.
inline Lanes lookUp(Lanes table, Lanes indices) {
#ifdef __SSSE3__
    return std::bit_cast<Lanes>(_mm_shuffle_epi8(std::bit_cast<__m128i>(table), std::bit_cast<__m128i>(indices)));
#elif defined(__aarch64__)
    // This gives 0 for every index from 16 on.
    return std::bit_cast<Lanes>(
        vqtbl1q_u8(std::bit_cast<uint8x16_t>(table), std::bit_cast<uint8x16_t>(indices & 0x8f)));
#else
    Lanes entries{};
    for (int lane = 0; lane < count; ++lane)
        entries[lane] = indices[lane] < 128 ? table[indices[lane] & 15] : 0;
    return entries;
#endif
}

} // namespace lanes
} // namespace console
