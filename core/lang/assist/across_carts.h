#pragma once

#include "lang/assist/rename.h"

#include <optional>

/// What holds for carts that share files. Each runs by itself, so a name in one is the same as in another only if both
/// have a use of it in the same file.
namespace lang {

using CartShapes = std::span<const Shapes* const>;

/// Bytes of a file, as in FileEdit.
struct FileRange {
    std::string file;
    size_t begin = 0, end = 0;

    auto operator<=>(const FileRange&) const = default;
};

struct FileDoubt {
    Doubt::Kind kind;
    FileRange place;
    /// In a renaming: what gives that place the new name, if it spells the old one.
    std::optional<FileEdit> edit{};
};

struct ReachInAll {
    std::vector<FileRange> sure;
    std::vector<FileDoubt> doubts;
};

/// As references(), for the name at an offset of the first cart. Each place comes once, and the first cart's first.
ReachInAll referencesInAll(CartShapes carts, uint32_t offset);

struct RenamingInAll {
    std::vector<FileEdit> edits;
    std::vector<FileDoubt> doubts{};
    /// How many of the carts change.
    int carts = 0;
    /// Set, with no edits, if any of them would then mean something else.
    std::optional<cart::Message> refusal{};
};

/// As renameObstacle() and rename(), likewise.
std::optional<cart::Message> renameObstacleInAll(CartShapes carts, uint32_t offset);
RenamingInAll renameInAll(CartShapes carts, uint32_t offset, std::string_view newName);

} // namespace lang
