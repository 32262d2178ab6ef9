#pragma once

#include "lang/assist/lint.h"

#include <optional>

/// What holds for carts that share files. Each runs by itself, so a name in one is the same as in another only if both
/// have a use of it in the same file.
namespace lang {

using Analyses = std::span<const Analysis* const>;

/// Bytes of a file, as in FileEdit.
struct FileRange {
    std::string file;
    size_t begin = 0, end = 0;

    auto operator<=>(const FileRange&) const = default;
};

/// As references(), for the name at an offset of the first cart. Each place comes once, and the first cart's first.
std::vector<FileRange> referencesInAll(Analyses carts, uint32_t offset);

struct RenamingInAll {
    std::vector<FileEdit> edits;
    /// How many of the carts change.
    int carts = 0;
    /// Set, with no edits, if any of them might then mean something else.
    std::optional<cart::Message> refusal{};
};

/// As renameObstacle() and rename(), likewise.
std::optional<cart::Message> renameObstacleInAll(Analyses carts, uint32_t offset);
RenamingInAll renameInAll(Analyses carts, uint32_t offset, std::string_view newName);

/// What is wrong with a cart after an edit that was not wrong before, if anything.
std::optional<cart::Message> harmDone(const Analysis& before, const Analysis& after);

/// Whether a finding calls something unused that another cart, whose own findings are given, has and does use.
bool isUsedBy(const Finding& finding, const Source& other, std::span<const Finding> othersFindings);

} // namespace lang
