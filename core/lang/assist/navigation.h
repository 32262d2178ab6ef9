#pragma once

#include "lang/analysis/analysis.h"

#include <optional>

/// Finding one's way in code. A name is "at" an offset from its first character to just after its last.
namespace lang {

struct NameAt {
    Range range;
    /// Never null.
    const Symbol* symbol = nullptr;
};

std::optional<NameAt> nameAt(const Analysis& analysis, uint32_t offset);

/// The likeliest first. None for a built-in that the cart leaves alone.
std::vector<Range> definitions(const Analysis& analysis, uint32_t offset);

struct Occurrence {
    Range range;
    Access access = Access::Read;
};

/// In the order of the code. Where `_ENV` makes a field and a global the same thing, both are listed.
std::vector<Occurrence> references(const Analysis& analysis, uint32_t offset);

struct Renaming {
    std::vector<TextEdit> edits;
    /// Set, with no edits, if the code might then mean something else.
    std::optional<cart::Message> refusal;
};

/// Why the name at `offset` cannot be given any other name, if so.
std::optional<cart::Message> renameObstacle(const Analysis& analysis, uint32_t offset);
Renaming rename(const Analysis& analysis, uint32_t offset, std::string_view newName);

struct OutlineItem {
    enum class Kind { Function, Method, Table, Variable };

    /// Such as "player:update".
    std::string name;
    Kind kind = Kind::Function;
    Range nameRange;
    /// All of its definition.
    Range range;
    int tokens = 0;
    /// The item that it lies within, or -1.
    int parent = -1;
    /// For a function, such as "x, y".
    std::string parameters;
};

/// Every function that has a name, and the variables that the top level sets, in the order of the code.
std::vector<OutlineItem> outlineItems(const Analysis& analysis);

/// Blocks, tables, argument lists, long strings and comments that span lines, sorted by their start. Each starts on
/// the line that stays in view and ends on the last line to hide; none reaches into another tab or file.
std::vector<Range> foldRanges(const Analysis& analysis);

/// The bracket or keyword at `offset` and those that belong with it, such as `if`, `then`, `else` and `end`, in the
/// order of the code. Just the one if it lacks its partner; none if there is no such token.
std::vector<Range> matchingTokens(const Analysis& analysis, uint32_t offset);

} // namespace lang
