#include "lang/syntax/numerals.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <locale>

namespace lang {
namespace {

using cart::fixed::Raw;

std::optional<uint32_t> parseBits(std::string_view digits, int bitsPerDigit) {
    uint32_t whole = 0;
    uint32_t fraction = 0;
    int place = 16;
    bool afterPoint = false;
    for (const char c : digits) {
        if (c == '.' && !afterPoint) {
            afterPoint = true;
            continue;
        }
        const auto digit = static_cast<uint32_t>(digitValue(c));
        if (digit >> bitsPerDigit)
            return std::nullopt;
        if (!afterPoint) {
            whole = whole << bitsPerDigit | digit;
        } else if (place > 0) {
            place -= bitsPerDigit;
            fraction |= digit << place;
        }
    }
    if (digits.size() == (afterPoint ? 1U : 0U))
        return std::nullopt;
    return whole << 16 | fraction;
}

std::optional<uint32_t> parseDecimal(std::string_view digits) {
    if (digits.empty() || (digits[0] != '.' && digitValue(digits[0]) > 9))
        return std::nullopt;
    double value = 0;
#ifdef _LIBCPP_VERSION // which has no from_chars() for these. The user's locale may have a decimal comma.
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const std::string text(digits);
    char* end = nullptr;
    value = strtod_l(text.c_str(), &end, plain);
    value = std::isinf(value) ? 0 : value;
    if (end != text.c_str() + text.size())
        return std::nullopt;
#else
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size())
        return std::nullopt;
#endif
    if (value >= 0x1p47)
        return UINT32_MAX; // PICO-8 converts by way of 64 bits, which saturate
    return static_cast<uint32_t>((value < 65536 ? value : std::fmod(value, 65536)) * 65536);
}

} // namespace

int numeralBase(std::string_view numeral) {
    const int marker = numeral.size() > 1 && numeral[0] == '0' ? numeral[1] | 0x20 : 0;
    return marker == 'x' ? 16 : marker == 'b' ? 2 : 10;
}

std::optional<Raw> parseNumber(std::string_view text) {
    text = withoutOuterBlanks(text);
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    const int base = numeralBase(text);
    const auto bits = base == 10 ? parseDecimal(text) : parseBits(text.substr(2), base == 16 ? 4 : 1);
    if (!bits)
        return std::nullopt;
    return static_cast<Raw>(negative ? 0U - *bits : *bits);
}

bool mayBeNumeral(std::string_view text) {
    const size_t start = text.find_first_not_of(" \t\n\r\v\f+-.");
    return parseNumber(text) || (start != std::string_view::npos && text[start] == '0');
}

int formatNumber(Raw value, char* text) {
    constexpr uint32_t snap = 6; // this close to a whole number, that number is printed
    char* end = text;
    if (value < 0)
        *end++ = '-';
    const uint32_t size = value < 0 ? 0U - static_cast<uint32_t>(value) : static_cast<uint32_t>(value);
    const uint32_t fraction = size & 0xffff;
    end = std::to_chars(end, text + maxNumberLength, (size + snap) >> 16).ptr;
    if (fraction <= snap || fraction >= 0x10000 - snap)
        return static_cast<int>(end - text);

    const uint32_t scaled = fraction * 10000;
    uint32_t decimals = (scaled + 0x7fff + (scaled >> 16 & 1)) >> 16; // ties go to even
    *end++ = '.';
    for (uint32_t place = 1000; decimals != 0; place /= 10) {
        *end++ = static_cast<char>('0' + decimals / place);
        decimals %= place;
    }
    return static_cast<int>(end - text);
}

std::string decimalNumeral(Raw value) {
    const uint32_t size = value < 0 ? 0U - static_cast<uint32_t>(value) : static_cast<uint32_t>(value);
    const uint64_t fraction = size & 0xffff;
    std::string text = (value < 0 ? "-" : "") + std::to_string(size >> 16);
    for (uint64_t scale = 10; fraction != 0; scale *= 10) {
        // Numerals are truncated when they are read, so round up.
        const uint64_t decimals = (fraction * scale + 0xffff) >> 16;
        if ((decimals << 16) / scale == fraction)
            return text + '.' + std::to_string(scale + decimals).substr(1);
    }
    return text;
}

} // namespace lang
