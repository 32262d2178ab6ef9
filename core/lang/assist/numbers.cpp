#include "lang/assist/numbers.h"

#include "lang/analysis/tree_queries.h"
#include "lang/assist/navigation.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <cmath>

namespace lang {
namespace {

std::string digitsOf(int64_t value, int base, size_t atLeast) {
    std::string digits;
    for (; value > 0 || digits.size() < atLeast; value /= base)
        digits.insert(digits.begin(), "0123456789abcdef"[value % base]);
    return digits;
}

/// A longer row of digits is packed data, and no number.
bool isWholeNumeral(std::string_view word) {
    const int base = numeralBase(word);
    word.remove_prefix(base == 10 ? 0 : 2);
    const size_t whole = std::min(word.find('.'), word.size());
    return whole <= (base == 2    ? 16U
                     : base == 10 ? 5U
                                  : 4U) &&
           !word.ends_with('.') && std::ranges::all_of(word, [&](char c) { return c == '.' || digitValue(c) < base; });
}

/// It stands between characters that are no part of a word, and is no part of an escape such as \12 or \#1.
std::optional<NumberLiteral> numberInString(const SyntaxTree& tree, Range string, uint32_t offset) {
    const std::string& code = tree.code;
    const auto isEscaped = [&](uint32_t at) { return code[at - 1] == '\\'; };
    const auto isInWord = [&](uint32_t at) { return digitValue(code[at]) < 36 || code[at] == '.' || code[at] == '_'; };
    Range digits{offset + (code[offset] == '-' ? 1 : 0), 0};
    while (digits.begin > string.begin && isInWord(digits.begin - 1) &&
           (code[digits.begin - 1] != 'n' || !isEscaped(digits.begin - 1)))
        --digits.begin;
    for (digits.end = digits.begin; digits.end < string.end && isInWord(digits.end);)
        ++digits.end;
    const uint32_t before = digits.begin - 1;
    if (digits.begin == digits.end || !isWholeNumeral(tree.text(digits)) || isEscaped(digits.begin) ||
        (before > string.begin && isEscaped(before) && code[before] != 'n'))
        return std::nullopt;
    const bool hasSign = code[before] == '-' && (!isInWord(before - 1) || isEscaped(before - 1));
    const Range range{hasSign ? before : digits.begin, digits.end};
    const auto value = parseNumber(tree.text(range));
    return value && holds(range, offset) ? std::optional(NumberLiteral{range, digits, *value, true}) : std::nullopt;
}

} // namespace

std::optional<NumberLiteral> numberAt(const Analysis& analysis, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    const uint32_t next = analysis.tokenFrom(offset);
    const auto end = std::min<uint32_t>(next + 2, tree.tokens.size());
    for (uint32_t token = next - std::min(next, 1U); token < end; ++token) {
        const Range range = tree.tokens[token].range;
        if (tree.tokens[token].kind == TokenKind::String && range.begin < offset && offset < range.end)
            return numberInString(tree, range, offset);
        const Node* node = &analysis.nodeOf(token);
        if (node->kind != NodeKind::Number)
            continue;
        if (const Node* sign = analysis.parent(*node); numberValue(tree, *sign) && !hasComment(tree, tree.range(*sign)))
            node = sign;
        const auto value = numberValue(tree, *node);
        if (value && holds(tree.range(*node), offset))
            return NumberLiteral{tree.range(*node), range, *value};
    }
    return std::nullopt;
}

std::string stepNumber(const Analysis& analysis, const NumberLiteral& literal, int steps) {
    const SyntaxTree& tree = analysis.tree();
    const std::string_view numeral = tree.text(literal.digits);
    const int base = numeralBase(numeral);
    const bool isDecimal = base == 10;
    const size_t point = std::min(numeral.find('.'), numeral.size());
    const int decimals = std::clamp(static_cast<int>(numeral.size() - point) - 1, 0, base == 2 ? 16 : 4);
    const auto unit = static_cast<int64_t>(std::pow(base, decimals));
    // Hexadecimal and binary numerals count on past 0x7fff, as addresses and bit patterns do.
    const bool isUnsigned = !isDecimal && tree.code[literal.range.begin] != '-';
    const double value = isUnsigned ? static_cast<uint32_t>(literal.value) / 65536.0 : literal.value / 65536.0;
    const int64_t units = std::clamp<int64_t>(std::llround(value * unit) + steps, isUnsigned ? 0 : -32768 * unit,
                                              (isUnsigned ? 65536 : 32768) * unit - 1);

    const size_t prefix = isDecimal ? 0 : 2;
    const size_t width = point - prefix;
    // In a string, zeros in front may be there to keep columns.
    const bool keepsWidth = !isDecimal || (literal.isInString && numeral.starts_with('0'));
    std::string text = (units < 0 ? "-" : "") + std::string(numeral.substr(0, prefix)) +
                       digitsOf(std::abs(units) / unit, base, keepsWidth ? width : std::min<size_t>(width, 1));
    if (decimals > 0)
        text += '.' + digitsOf(std::abs(units) % unit, base, decimals);
    if (literal.isInString)
        return text;
    if (units < 0 && tree.tokens[analysis.tokenFrom(literal.digits.end - 1) + 1].kind == TokenKind::Caret)
        text = '(' + text + ')';
    return padded(analysis, {literal.range, text}).text;
}

} // namespace lang
