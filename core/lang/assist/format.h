#pragma once

#include "lang/analysis/analysis.h"

#include <optional>

namespace lang {

struct FormatStyle {
    /// One level of indentation. If empty, what the code mostly uses.
    std::string indent;
    /// Whether operators and commas get spaces, as in `x = f(a, b)`. If not set, as in most of the code.
    std::optional<bool> isSpaced;
};

struct Formatting {
    /// They change only blanks, and only in the cart's own code, never in an included file.
    std::vector<TextEdit> edits;
    /// Set, with no edits, for code that does not parse.
    std::optional<Diagnostic> refusal;
};

/// Indents and spaces the lines that `range` touches. Line breaks stay where they are, as short `if`s depend on them.
Formatting format(const Analysis& analysis, const FormatStyle& style = {}, Range range = {0, UINT32_MAX});

struct FileFormatting {
    std::vector<FileEdit> edits;
    std::optional<Diagnostic> refusal;
};

/// Formats an included file by itself, so that it comes out the same whichever cart includes it, and wherever. `file`,
/// `code` and the two ends of the part to format are as in FileEdit.
FileFormatting formatFile(const std::string& file, std::string_view code, size_t begin = 0, size_t end = SIZE_MAX);

} // namespace lang
