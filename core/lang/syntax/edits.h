#pragma once

#include "lang/syntax/source.h"

#include <span>
#include <string>
#include <vector>

namespace lang {

/// Replaces a range of expanded code by P8SCII text.
struct TextEdit {
    Range range;
    std::string text;

    bool operator==(const TextEdit&) const = default;
};

/// Replaces some bytes of Cart::code, or of what the IncludeReader gave for a file, by UTF-8 text.
struct FileEdit {
    /// As in Position.
    std::string file;
    size_t offset = 0;
    size_t removed = 0;
    std::string inserted;

    bool operator==(const FileEdit&) const = default;
};

/// The edits come by file and then from last to first, so they can be applied one after another. A file that is
/// included twice is edited once. There are none if an edit would reach from one file into another.
std::vector<FileEdit> toFileEdits(const Source& source, std::span<const TextEdit> edits);

/// `edits` may come in any order, but must not overlap.
std::string applyEdits(std::string_view code, std::span<const TextEdit> edits);

/// Applies those of toFileEdits() that belong to `file`.
std::string applyEdits(std::string code, const std::string& file, std::span<const FileEdit> edits);

} // namespace lang
