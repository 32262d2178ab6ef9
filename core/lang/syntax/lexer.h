#pragma once

#include "lang/syntax/diagnostic.h"
#include "lang/syntax/token.h"

#include <string>
#include <string_view>
#include <vector>

namespace lang {

/// Splits P8SCII code into tokens. It never fails: faults go to problems(). Whatever lies between tokens is blanks
/// or one of comments(), so nothing is lost.
class Lexer {
public:
    explicit Lexer(std::string_view code) : m_code(code) {}

    /// Gives EndOfCode for ever once the code is used up.
    Token next();
    /// Goes on from another offset.
    void seek(size_t offset) { m_at = offset; }

    const std::vector<Range>& comments() const { return m_comments; }
    const std::vector<Problem>& problems() const { return m_problems; }

private:
    char peek(size_t ahead = 0) const { return m_at + ahead < m_code.size() ? m_code[m_at + ahead] : '\0'; }
    void report(size_t offset, cart::Message message);

    /// Says whether it passed a line break.
    bool skipBlanksAndComments();
    void skipComment();
    /// The number of `=` in the `[==[` that starts here, or -1.
    int longBracketLevel() const;
    bool skipLongBracket(int level);
    TokenKind scanName();
    TokenKind scanNumber();
    TokenKind scanString();
    void scanSymbol(Token& token);

    std::string_view m_code;
    size_t m_at = 0;
    bool m_atStart = true;
    std::vector<Range> m_comments;
    std::vector<Problem> m_problems;
};

/// What follows the backslash in the escapes of the codes from 1 to 13.
constexpr std::string_view escapeLetters = "*#-|+^abtnvfr";

/// The bytes that a String token stands for.
std::string stringValue(std::string_view spelling);

} // namespace lang
