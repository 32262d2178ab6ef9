#pragma once

#include "cart/model/fixed.h"
#include "lang/analysis/analysis.h"

#include <optional>

/// Numerals that the user can drag.
namespace lang {

struct NumberLiteral {
    /// With its minus, if that is a sign rather than a subtraction.
    Range range;
    /// Without it.
    Range digits;
    cart::fixed::Raw value = 0;
    /// It is an item of a string, as split() would find it.
    bool isInString = false;
};

std::optional<NumberLiteral> numberAt(const Analysis& analysis, uint32_t offset);

/// What to put in the literal's range so that it is `steps` of its last digit larger, in the same style. It stops at
/// the ends of the range of numbers, and never joins what stands before it into a comment.
std::string stepNumber(const Analysis& analysis, const NumberLiteral& literal, int steps);

} // namespace lang
