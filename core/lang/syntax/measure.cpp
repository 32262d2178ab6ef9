#include "lang/syntax/measure.h"

#include "cart/compression/compress.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/token_rules.h"

namespace lang {

using cart::Message;

int countTokens(std::string_view code) {
    Lexer lexer(code);
    std::vector<Token> tokens;
    for (Token token = lexer.next(); token.kind != TokenKind::EndOfCode; token = lexer.next())
        tokens.push_back(token);
    return countTokens(tokens);
}

int countTokens(std::span<const Token> tokens) {
    int count = 0;
    Token beforeLast;
    Token last;
    for (const Token& token : tokens) {
        count += token.kind == TokenKind::EndOfCode ? 0 : tokenCost(beforeLast, last, token);
        beforeLast = last;
        last = token;
    }
    return count;
}

CodeSize measure(const Source& source) {
    const std::string& code = source.text();
    return {countTokens(code), static_cast<int>(code.size()), cart::compressedSize(code), source.isTooLong()};
}

std::vector<Message> limitWarnings(const CodeSize& size) {
    if (size.isTooLong)
        return {
            Message::tr("The code has more than %1 characters, and is too long to count or run.").arg(maxSourceLength)};
    std::vector<Message> warnings;
    const auto check = [&](int used, int limit, const Message& message) {
        if (used > limit)
            warnings.push_back(message.arg(used).arg(limit));
    };
    check(size.tokens, pico8Limits.tokens, Message::tr("The code has %1 tokens. PICO-8 runs at most %2."));
    check(size.chars, pico8Limits.chars, Message::tr("The code has %1 characters. PICO-8 loads at most %2."));
    check(size.compressed, pico8Limits.compressed,
          Message::tr("The code compresses to %1 bytes. A .p8.png or .p8.rom holds at most %2."));
    return warnings;
}

} // namespace lang
