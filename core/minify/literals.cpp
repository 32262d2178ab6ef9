#include "minify/literals.h"

#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <charconv>

namespace minify {
namespace {

using T = lang::TokenKind;

std::string hexDigits(uint32_t value) {
    std::string digits(8, ' ');
    digits.resize(std::to_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr - digits.data());
    return digits;
}

std::string shortestNumeral(cart::fixed::Raw value) {
    const uint32_t whole = static_cast<uint32_t>(value) >> 16;
    const int fraction = value & 0xffff;
    if (fraction == 0)
        return std::to_string(whole);
    std::string decimal = (whole > 0 ? std::to_string(whole) : "") + lang::decimalNumeral(fraction).substr(1);
    std::string hex = "0x" + (whole > 0 ? hexDigits(whole) : "") + '.' + hexDigits(0x10000 + fraction).substr(1);
    hex.resize(hex.find_last_not_of('0') + 1);
    return hex.size() < decimal.size() ? hex : decimal;
}

} // namespace

std::string shortestString(std::string_view value) {
    const char quote = std::ranges::count(value, '"') > std::ranges::count(value, '\'') ? '\'' : '"';
    std::string text(1, quote);
    for (size_t at = 0; at < value.size(); ++at) {
        const char byte = value[at];
        if (byte == '\0')
            text += at + 1 < value.size() && lang::digitValue(value[at + 1]) < 10 ? "\\000" : "\\0";
        else if (byte == '\n' || byte == '\r')
            text += byte == '\n' ? "\\n" : "\\r";
        else if (byte == quote || byte == '\\')
            text.append(1, '\\').append(1, byte);
        else
            text += byte;
    }
    return text + quote;
}

std::vector<lang::TextEdit> shortenLiterals(const lang::SyntaxTree& tree) {
    std::vector<lang::TextEdit> edits;
    for (const lang::Token& token : tree.tokens) {
        if (token.kind != T::Number && token.kind != T::String)
            continue;
        const std::string_view spelling = tree.text(token.range);
        std::string text = token.kind == T::Number ? shortestNumeral(*lang::parseNumber(spelling))
                                                   : shortestString(lang::stringValue(spelling));
        if (text != spelling && text.size() <= spelling.size())
            edits.push_back({token.range, std::move(text)});
    }
    return edits;
}

} // namespace minify
