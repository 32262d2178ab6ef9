#include "lang/syntax/lexer.h"

#include "cart/model/p8scii.h"
#include "lang/syntax/numerals.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>
#include <array>
#include <optional>

namespace lang {
namespace {

using cart::Message;
using enum TokenKind;

struct Spelling {
    std::string_view text;
    TokenKind kind;
    bool compounds = false;
};

constexpr auto keywords = std::to_array<Spelling>({
    {"and", And},     {"break", Break},   {"do", Do},         {"else", Else},         {"elseif", Elseif},
    {"end", End},     {"false", False},   {"for", For},       {"function", Function}, {"goto", Goto},
    {"if", If},       {"in", In},         {"local", Local},   {"nil", Nil},           {"not", Not},
    {"or", Or},       {"repeat", Repeat}, {"return", Return}, {"then", Then},         {"true", True},
    {"until", Until}, {"while", While},
});

// A symbol comes before any that is a prefix of it.
constexpr auto symbols = std::to_array<Spelling>({
    {",", Comma},
    {"(", OpenParen},
    {")", CloseParen},
    {"==", Equal},
    {"=", Assign},
    {"...", Ellipsis},
    {"..", DotDot, true},
    {".", Dot},
    {"[", OpenBracket},
    {"]", CloseBracket},
    {"{", OpenBrace},
    {"}", CloseBrace},
    {"+", Plus, true},
    {"-", Minus, true},
    {"*", Star, true},
    {"/", Slash, true},
    {"\\", Backslash, true},
    {"%", Percent, true},
    {"^^", CaretCaret, true},
    {"^", Caret, true},
    {"&", Ampersand, true},
    {"|", Bar, true},
    {"<<>", RotateLeft, true},
    {"<<", ShiftLeft, true},
    {"<=", LessEqual},
    {"<", Less},
    {">>>", ShiftRightLogical, true},
    {">><", RotateRight, true},
    {">>", ShiftRight, true},
    {">=", GreaterEqual},
    {">", Greater},
    {"~=", NotEqual},
    {"!=", NotEqual},
    {"~", Tilde},
    {"#", Hash},
    {"@", At},
    {"$", Dollar},
    {"?", Question},
    {";", Semicolon},
    {"::", ColonColon},
    {":", Colon},
});

constexpr size_t maxLexerProblems = 100;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLineBreak(char c) {
    return c == '\n' || c == '\r';
}

/// The length of the line break that `text` starts with.
size_t lineBreakLength(std::string_view text) {
    return text.size() > 1 && isLineBreak(text[1]) && text[1] != text[0] ? 2 : 1;
}

struct Escape {
    size_t length = 1;
    /// Empty for `\z`.
    std::optional<char> byte;
};

/// Reads what follows a backslash.
std::optional<Escape> readEscape(std::string_view text) {
    if (text.empty())
        return std::nullopt;
    const char first = text[0];
    if (const size_t index = escapeLetters.find(first); index != std::string_view::npos)
        return Escape{1, static_cast<char>(index + 1)};
    if (first == '\\' || first == '"' || first == '\'')
        return Escape{1, first};
    if (isLineBreak(first))
        return Escape{lineBreakLength(text), '\n'};
    if (first == 'z')
        return Escape{static_cast<size_t>(std::find_if_not(text.begin() + 1, text.end(), isBlank) - text.begin()), {}};
    if (first == 'x' && text.size() > 2 && digitValue(text[1]) < 16 && digitValue(text[2]) < 16)
        return Escape{3, static_cast<char>(digitValue(text[1]) * 16 + digitValue(text[2]))};
    size_t length = 0;
    int value = 0;
    for (; length < 3 && length < text.size() && isDigit(text[length]); ++length)
        value = value * 10 + digitValue(text[length]);
    if (length == 0 || value > 255)
        return std::nullopt;
    return Escape{length, static_cast<char>(value)};
}

std::string longStringValue(std::string_view spelling) {
    const size_t bracket = spelling.find('[', 1) + 1;
    const std::string_view body = spelling.substr(bracket, spelling.size() - std::min(spelling.size(), 2 * bracket));
    std::string value;
    for (size_t at = 0; at < body.size();) {
        if (!isLineBreak(body[at])) {
            value += body[at++];
            continue;
        }
        if (at > 0)
            value += '\n';
        at += lineBreakLength(body.substr(at));
    }
    return value;
}

} // namespace

Token Lexer::next() {
    Token token;
    token.startsLine = skipBlanksAndComments() || m_atStart;
    m_atStart = false;
    token.range.begin = m_at;
    const char c = peek();
    if (m_at >= m_code.size()) {
        token.kind = EndOfCode;
    } else if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
        token.kind = scanNumber();
    } else if (isNameByte(c)) {
        token.kind = scanName();
    } else if (c == '"' || c == '\'') {
        token.kind = scanString();
    } else if (const int level = longBracketLevel(); level >= 0) {
        token.kind = String;
        if (!skipLongBracket(level))
            report(token.range.begin, Message::tr("unfinished long string"));
    } else {
        scanSymbol(token);
    }
    token.range.end = m_at;
    return token;
}

void Lexer::report(size_t offset, Message message) {
    if (m_problems.size() < maxLexerProblems)
        m_problems.push_back({static_cast<uint32_t>(offset), std::move(message)});
}

bool Lexer::skipBlanksAndComments() {
    const size_t start = m_at;
    while (true) {
        const char c = peek();
        if (isBlank(c))
            ++m_at;
        else if ((c == '-' || c == '/') && peek(1) == c)
            skipComment();
        else
            return std::ranges::any_of(m_code.substr(start, m_at - start), isLineBreak);
    }
}

void Lexer::skipComment() {
    const auto start = static_cast<uint32_t>(m_at);
    m_at += 2;
    if (const int level = m_code[start] == '-' ? longBracketLevel() : -1; level >= 0) {
        if (!skipLongBracket(level))
            report(start, Message::tr("unfinished long comment"));
    } else {
        while (m_at < m_code.size() && !isLineBreak(peek()))
            ++m_at;
    }
    m_comments.push_back({start, static_cast<uint32_t>(m_at)});
}

int Lexer::longBracketLevel() const {
    if (peek() != '[')
        return -1;
    int level = 0;
    while (peek(1 + level) == '=')
        ++level;
    return peek(1 + level) == '[' ? level : -1;
}

bool Lexer::skipLongBracket(int level) {
    const std::string closing = "]" + std::string(level, '=') + "]";
    const size_t found = m_code.find(closing, m_at + closing.size());
    m_at = found == std::string_view::npos ? m_code.size() : found + closing.size();
    return found != std::string_view::npos;
}

TokenKind Lexer::scanName() {
    const std::string_view rest = m_code.substr(m_at);
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, [](char c) { return isNameByte(c); }));
    m_at += name.size();
    for (const Spelling& keyword : keywords) {
        if (keyword.text[0] == name[0] && keyword.text == name)
            return keyword.kind;
    }
    return Name;
}

TokenKind Lexer::scanNumber() {
    const size_t start = m_at;
    const int base = numeralBase(m_code.substr(start));
    if (base != 10)
        m_at += 2;
    while (peek() == '.' || digitValue(peek()) < base)
        ++m_at;
    const std::string_view spelling = m_code.substr(start, m_at - start);
    if (!parseNumber(spelling))
        report(start, Message::tr("malformed number near '%1'").arg(spelling.substr(0, 40)));
    return Number;
}

TokenKind Lexer::scanString() {
    const size_t start = m_at;
    const char quote = m_code[m_at++];
    while (m_at < m_code.size() && !isLineBreak(peek())) {
        const char c = m_code[m_at++];
        if (c == quote)
            return String;
        if (c != '\\')
            continue;
        if (const auto escape = readEscape(m_code.substr(m_at)))
            m_at += escape->length;
        else
            report(m_at - 1, Message::tr("invalid escape sequence '%1'").arg(cart::toUtf8(m_code.substr(m_at - 1, 2))));
    }
    report(start, Message::tr("unfinished string"));
    return String;
}

void Lexer::scanSymbol(Token& token) {
    const std::string_view rest = m_code.substr(m_at);
    for (const Spelling& symbol : symbols) {
        if (symbol.text[0] != rest[0] || !rest.starts_with(symbol.text))
            continue;
        m_at += symbol.text.size();
        token.kind = symbol.kind;
        if (symbol.compounds && peek() == '=') {
            ++m_at;
            token.operation = symbol.kind;
            token.kind = CompoundAssign;
        }
        return;
    }
    ++m_at;
    token.kind = Invalid;
}

std::string stringValue(std::string_view spelling) {
    if (spelling.starts_with('['))
        return longStringValue(spelling);
    std::string value;
    for (size_t at = 1; at + 1 < spelling.size();) {
        const char c = spelling[at++];
        const auto escape = c == '\\' ? readEscape(spelling.substr(at)) : Escape{0, c};
        if (escape && escape->byte)
            value += *escape->byte;
        at += escape ? escape->length : 0;
    }
    return value;
}

} // namespace lang
