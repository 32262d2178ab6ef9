#include "lang/syntax/token_rules.h"

#include "lang/syntax/lexer.h"

namespace lang {
namespace {

using enum TokenKind;

bool isFree(TokenKind kind) {
    switch (kind) {
    case Comma:
    case Dot:
    case Colon:
    case ColonColon:
    case Semicolon:
    case CloseParen:
    case CloseBracket:
    case CloseBrace:
    case EndOfCode:
    case End:
    case Local: return true;
    default: return false;
    }
}

/// Whether a sign after this token counts as part of the numeral that it touches.
bool precedesSign(TokenKind kind) {
    switch (kind) {
    case OpenParen:
    case OpenBracket:
    case OpenBrace:
    case Comma:
    case And:
    case Or:
    case Not:
    case If:
    case Elseif:
    case While:
    case Until:
    case Return: return true;
    case DotDot:
    case Hash: return false;
    default: return kind >= Plus && kind <= CompoundAssign;
    }
}

} // namespace

int precedence(TokenKind kind) {
    switch (kind) {
    case Or: return 1;
    case And: return 2;
    case Less:
    case Greater:
    case LessEqual:
    case GreaterEqual:
    case Equal:
    case NotEqual: return 3;
    case Bar: return 4;
    case CaretCaret:
    case Tilde: return 5;
    case Ampersand: return 6;
    case ShiftLeft:
    case ShiftRight:
    case ShiftRightLogical:
    case RotateLeft:
    case RotateRight: return 7;
    case DotDot: return 8;
    case Plus:
    case Minus: return 9;
    case Star:
    case Slash:
    case Backslash:
    case Percent: return 10;
    case Caret: return 12;
    default: return 0;
    }
}

int tokenCost(const Token& beforeLast, const Token& last, const Token& token) {
    const bool joinsSign = token.kind == Number && (last.kind == Minus || last.kind == Tilde) &&
                           last.range.end == token.range.begin && precedesSign(beforeLast.kind);
    return isFree(token.kind) || joinsSign ? 0 : 1;
}

bool isName(std::string_view text) {
    const Token token = Lexer(text).next();
    return token.kind == Name && token.range.end - token.range.begin == text.size();
}

bool wouldJoin(std::string_view left, std::string_view right) {
    if (left.empty() || right.empty() || isBlank(left.back()) || isBlank(right.front()))
        return false;
    const std::string both = std::string(left).append(right.substr(0, right.find_first_not_of("[=") + 3));
    Lexer lexer(both);
    Token token = lexer.next();
    while (token.range.end < left.size())
        token = lexer.next();
    return token.range.end != left.size();
}

} // namespace lang
