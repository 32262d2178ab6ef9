#pragma once

#include "cart/fixed.h"

/// The parts of PICO-8's arithmetic that are too large for cart/fixed.h.
namespace lang {

/// Rounds down; 0 for a negative number.
cart::fixed::Raw squareRoot(cart::fixed::Raw value);

/// `base ^ exponent`, with PICO-8's rounding at every step.
cart::fixed::Raw power(cart::fixed::Raw base, cart::fixed::Raw exponent);

/// The system cycles that power() is charged.
int powerCycles(cart::fixed::Raw base, cart::fixed::Raw exponent);

} // namespace lang
