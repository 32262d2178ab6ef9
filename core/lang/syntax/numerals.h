#pragma once

#include "cart/model/fixed.h"

#include <optional>
#include <string>
#include <string_view>

/// Numbers to text and back, by PICO-8's rules.
namespace lang {

constexpr bool isBlank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr std::string_view withoutOuterBlanks(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

/// 0-9, then 10-35 for letters of either case; 36 for anything else.
constexpr int digitValue(char c) {
    if (c >= '0' && c <= '9')
        return c - '0';
    const int lower = c | 0x20;
    return lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : 36;
}

/// 16 or 2 if `numeral` starts with 0x or 0b, else 10.
int numeralBase(std::string_view numeral);

/// Reads a numeral, with optional blanks and sign. A decimal may have an exponent. Truncates, and wraps.
std::optional<cart::fixed::Raw> parseNumber(std::string_view text);

/// Whether split() might turn this piece into a number. It errs on that side.
bool mayBeNumeral(std::string_view text);

constexpr int maxNumberLength = 12;

/// Writes up to maxNumberLength characters, with at most four decimals, and returns how many.
int formatNumber(cart::fixed::Raw value, char* text);

inline std::string numberText(cart::fixed::Raw value) {
    std::string text(maxNumberLength, ' ');
    text.resize(formatNumber(value, text.data()));
    return text;
}

/// The shortest decimal that reads as exactly this value, such as "-0.3".
std::string decimalNumeral(cart::fixed::Raw value);

} // namespace lang
