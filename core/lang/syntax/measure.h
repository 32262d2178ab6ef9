#pragma once

#include "cart/model/message.h"
#include "lang/syntax/source.h"

#include <vector>

namespace lang {

/// Code measured as PICO-8 does, includes counted in.
struct CodeSize {
    int tokens = 0;
    int chars = 0;
    /// Bytes from PICO-8's own compressor, header included.
    int compressed = 0;
    /// Past maxSourceLength. The figures then say nothing.
    bool isTooLong = false;

    bool operator==(const CodeSize&) const = default;
};

constexpr CodeSize pico8Limits{.tokens = 8192, .chars = 65535, .compressed = 15616};

/// `code` is P8SCII.
int countTokens(std::string_view code);
int countTokens(std::span<const Token> tokens);

/// Works on code with syntax errors too. Compressing takes milliseconds, so keep it off the UI thread.
CodeSize measure(const Source& source);

/// One warning for each of PICO-8's limits that is passed.
std::vector<cart::Message> limitWarnings(const CodeSize& size);

} // namespace lang
