#pragma once

#include <cstdint>

namespace lang {

enum class TokenKind : uint8_t {
    EndOfCode,
    /// Never from the lexer: what the parser sees past the end of a one-line `if`, `while` or `?`.
    EndOfLine,
    /// A byte that means nothing in the language.
    Invalid,
    Name,
    Number,
    String,

    And,
    Break,
    Do,
    Else,
    Elseif,
    End,
    False,
    For,
    Function,
    Goto,
    If,
    In,
    Local,
    Nil,
    Not,
    Or,
    Repeat,
    Return,
    Then,
    True,
    Until,
    While,

    Plus,
    Minus,
    Star,
    Slash,
    Backslash,
    Percent,
    Caret,
    DotDot,
    Ampersand,
    Bar,
    CaretCaret,
    Tilde,
    ShiftLeft,
    ShiftRight,
    ShiftRightLogical,
    RotateLeft,
    RotateRight,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Hash,
    At,
    Dollar,
    Question,
    Assign,
    /// `+=` and its kin; Token::operation says which.
    CompoundAssign,

    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Comma,
    Semicolon,
    Dot,
    Colon,
    ColonColon,
    Ellipsis,
};

/// Offsets into the code; `end` is one past the last byte.
struct Range {
    uint32_t begin = 0;
    uint32_t end = 0;

    bool operator==(const Range&) const = default;
};

struct Token {
    TokenKind kind = TokenKind::EndOfCode;
    /// The operator of a CompoundAssign.
    TokenKind operation = TokenKind::EndOfCode;
    /// A line break, even one inside a comment, lies between the token before and this one.
    bool startsLine = false;
    Range range;
};

} // namespace lang
