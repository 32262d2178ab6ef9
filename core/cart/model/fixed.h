#pragma once

#include <cstdint>

/// PICO-8's only kind of number: signed 16.16 fixed point, held as its raw 32 bits.
namespace cart::fixed {

using Raw = int32_t;

constexpr Raw one = 0x10000;
constexpr Raw largest = 0x7fffffff;

/// Wraps to 16 bits, as PICO-8 does.
constexpr Raw fromInt(int64_t whole) {
    return static_cast<Raw>(static_cast<uint32_t>(whole) << 16);
}

/// Rounds down.
constexpr int toInt(Raw value) {
    return value >> 16;
}

constexpr Raw add(Raw a, Raw b) {
    return static_cast<Raw>(static_cast<uint32_t>(a) + static_cast<uint32_t>(b));
}

constexpr Raw subtract(Raw a, Raw b) {
    return static_cast<Raw>(static_cast<uint32_t>(a) - static_cast<uint32_t>(b));
}

constexpr Raw negate(Raw a) {
    return subtract(0, a);
}

constexpr Raw floor(Raw a) {
    return a & ~0xffff;
}

constexpr Raw multiply(Raw a, Raw b) {
    return static_cast<Raw>((int64_t{a} * b) >> 16);
}

/// Rounds toward zero. Overflow and division by zero saturate.
constexpr Raw divide(Raw a, Raw b) {
    if (b != 0) {
        const int64_t quotient = int64_t{a} * one / b;
        if ((quotient >= -largest && quotient <= largest) || b == one)
            return static_cast<Raw>(quotient);
    }
    return (a ^ b) >= 0 ? largest : -largest;
}

constexpr Raw floorDivide(Raw a, Raw b) {
    return floor(divide(a, b));
}

/// Never negative; 0 when `b` is.
constexpr Raw modulo(Raw a, Raw b) {
    const uint32_t size = b < 0 ? 0U - static_cast<uint32_t>(b) : static_cast<uint32_t>(b);
    if (size == 0)
        return 0;
    if (a >= 0)
        return static_cast<Raw>(static_cast<uint32_t>(a) % size);
    return static_cast<Raw>(size - 1 - static_cast<uint32_t>(~a) % size);
}

constexpr Raw shiftBits(Raw a, int left) {
    if (left >= 32 || left <= -32)
        return 0;
    const auto bits = static_cast<uint32_t>(a);
    return static_cast<Raw>(left >= 0 ? bits << left : bits >> -left);
}

constexpr Raw shiftLeft(Raw a, Raw count) {
    return shiftBits(a, toInt(count));
}

constexpr Raw shiftRightLogical(Raw a, Raw count) {
    return shiftBits(a, -toInt(count));
}

constexpr Raw shiftRight(Raw a, Raw count) {
    const int places = toInt(count);
    return places < 0 ? shiftBits(a, -places) : a >> (places < 32 ? places : 31);
}

constexpr Raw rotateLeft(Raw a, Raw count) {
    const int places = toInt(count) & 31;
    const auto bits = static_cast<uint32_t>(a);
    return static_cast<Raw>(bits << places | bits >> (-places & 31));
}

constexpr Raw rotateRight(Raw a, Raw count) {
    return rotateLeft(a, negate(floor(count)));
}

} // namespace cart::fixed
