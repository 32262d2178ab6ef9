#pragma once

#include "fit/playing/play_check.h"

namespace fit {

/// A function, or a stretch of the top level.
struct CodePart {
    /// UTF-8. For one that has none, how its first line starts.
    std::string name;
    int tokens = 0;
    /// In any of the plays.
    bool hasRun = false;
};

/// What it took to make a cart fit, beyond minifying.
struct FitReport {
    /// By rewriting, compared with the source; and then by packing, the interpreter paid for.
    int tokensSaved = 0, tokensPacked = 0;
    int interpreterTokens = 0;
    /// The largest first.
    std::vector<CodePart> packed;
    /// Compressed, compared with code that is only minified.
    int bytesAdded = 0;
    int stringsMoved = 0, bytesMoved = 0;
    /// Of the rewritten code against the minified.
    std::optional<PlayCheck> check;
    /// If it has too many tokens still: the largest functions that are not packed.
    std::vector<CodePart> largest;

    bool isEmpty() const { return tokensSaved == 0 && packed.empty() && stringsMoved == 0; }
};

/// What was done and what it costs, a sentence or two each.
std::vector<cart::Message> describe(const FitReport& report);
/// Set if the plays have shown a difference.
std::optional<cart::Message> doubtAbout(const FitReport& report);
/// Such as "draw_shop (212), intro (80)", for the first few.
std::string listOf(std::span<const CodePart> parts);

} // namespace fit
