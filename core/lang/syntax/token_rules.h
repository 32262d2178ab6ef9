#pragma once

#include "lang/syntax/numerals.h"
#include "lang/syntax/token.h"

#include <string_view>

namespace lang {

constexpr int unaryPrecedence = 11;

/// Higher binds tighter; 0 for a token that is no binary operator.
int precedence(TokenKind kind);

constexpr bool groupsRight(TokenKind kind) {
    return kind == TokenKind::DotDot || kind == TokenKind::Caret;
}

constexpr bool isComparison(TokenKind kind) {
    return kind >= TokenKind::Equal && kind <= TokenKind::GreaterEqual;
}

constexpr bool isKeyword(TokenKind kind) {
    return kind >= TokenKind::And && kind <= TokenKind::While;
}

constexpr bool isNameByte(char c) {
    const auto byte = static_cast<uint8_t>(c);
    return byte >= 128 || byte == 30 || byte == 31 || c == '_' || digitValue(c) < 36;
}

/// What PICO-8 counts for a token after those two: 0 or 1.
int tokenCost(const Token& beforeLast, const Token& last, const Token& token);

/// Whether the text is a name, and no keyword.
bool isName(std::string_view text);

/// Whether the last token of `left` would be read as something else if `right` touched it.
bool wouldJoin(std::string_view left, std::string_view right);

} // namespace lang
