#include "lang/syntax/arithmetic.h"

#include <bit>
#include <cmath>

namespace lang {

using namespace cart::fixed;

Raw squareRoot(Raw value) {
    // The operand has at most 47 bits, so a double's root truncates to the exact one.
    return value > 0 ? static_cast<Raw>(std::sqrt(static_cast<double>(value) * one)) : 0;
}

Raw power(Raw base, Raw exponent) {
    if (exponent < 0)
        base = divide(one, base);
    const auto bits = static_cast<uint32_t>(exponent < 0 ? negate(exponent) : exponent);
    Raw result = one;
    Raw square = base;
    for (uint32_t whole = bits >> 16; whole != 0; whole >>= 1) {
        if (whole & 1)
            result = multiply(result, square);
        square = multiply(square, square);
    }
    Raw root = base;
    for (uint32_t fraction = bits << 16; fraction != 0; fraction <<= 1) {
        root = squareRoot(root);
        if (fraction >> 31)
            result = multiply(result, root);
    }
    return result;
}

int powerCycles(Raw base, Raw exponent) {
    if (exponent == 0)
        return 0;
    const int places = 16 - std::countr_zero(static_cast<uint16_t>(exponent));
    return 16 * (places > 0 && base < 0 ? places : places + 1);
}

std::optional<Raw> fold(TokenKind symbol, Raw a, Raw b) {
    using enum TokenKind;
    if (b == 0 && (symbol == Slash || symbol == Percent || symbol == Backslash))
        return std::nullopt;
    switch (symbol) {
    case Plus: return add(a, b);
    case Minus: return subtract(a, b);
    case Star: return multiply(a, b);
    case Slash: return divide(a, b);
    case Backslash: return floorDivide(a, b);
    case Percent: return modulo(a, b);
    case Caret: return power(a, b);
    case Ampersand: return a & b;
    case Bar: return a | b;
    case Tilde:
    case CaretCaret: return a ^ b;
    case ShiftLeft: return shiftLeft(a, b);
    case ShiftRight: return shiftRight(a, b);
    case ShiftRightLogical: return shiftRightLogical(a, b);
    case RotateLeft: return rotateLeft(a, b);
    case RotateRight: return rotateRight(a, b);
    default: return std::nullopt;
    }
}

} // namespace lang
