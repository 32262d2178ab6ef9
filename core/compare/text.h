#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace compare {

using Lines = std::vector<std::string_view>;

/// Without their LF. Text that ends in one has an empty last line, so that joining gives the text back.
Lines splitLines(std::string_view text);
std::string joinLines(std::span<const std::string_view> lines);

/// Lines of an old text, and those that a new one has in their place. Both count from 0.
struct Hunk {
    size_t oldStart = 0, oldEnd = 0;
    size_t newStart = 0, newEnd = 0;
};

/// In order, with at least one unchanged line between any two.
std::vector<Hunk> differences(const Lines& before, const Lines& after);

/// A stretch of a merged text. The two are the same unless it is a conflict.
struct TextStretch {
    Lines ours, theirs;

    bool isConflict() const { return ours != theirs; }
};

/// Changes conflict only if they touch the same line of `base`, or add different lines at the same place.
std::vector<TextStretch> mergeLines(const Lines& base, const Lines& ours, const Lines& theirs);
/// With no base, every difference is a conflict.
std::vector<TextStretch> mergeLines(const Lines& ours, const Lines& theirs);

/// One text, with git's conflict markers wherever the two differ.
std::string withConflictMarkers(std::string_view ours, std::string_view theirs);
struct MergedText {
    std::string text;
    bool hasConflicts = false;
};

/// Merges any three texts by line, with those markers around each conflict.
MergedText mergeText(std::string_view base, std::string_view ours, std::string_view theirs);
/// Our text and theirs, out of one with such markers.
std::pair<std::string, std::string> sidesOfConflict(std::string_view marked);

} // namespace compare
