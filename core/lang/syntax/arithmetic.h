#pragma once

#include "cart/model/fixed.h"
#include "lang/syntax/token.h"

#include <optional>

/// The parts of PICO-8's arithmetic that are too large for cart/model/fixed.h.
namespace lang {

/// Rounds down; 0 for a negative number.
cart::fixed::Raw squareRoot(cart::fixed::Raw value);

/// `base ^ exponent`, with PICO-8's rounding at every step.
cart::fixed::Raw power(cart::fixed::Raw base, cart::fixed::Raw exponent);

/// The system cycles that power() is charged.
int powerCycles(cart::fixed::Raw base, cart::fixed::Raw exponent);

/// `a symbol b`. Empty if that gives no number, or divides by zero, which PICO-8 leaves to run time.
std::optional<cart::fixed::Raw> fold(TokenKind symbol, cart::fixed::Raw a, cart::fixed::Raw b);

} // namespace lang
