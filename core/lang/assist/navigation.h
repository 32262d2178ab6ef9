#pragma once

#include "lang/shapes/name_rules.h"

#include <optional>

/// Finding one's way in code. A name is "at" an offset from its first character to just after its last.
namespace lang {

struct NameAt {
    Range range;
    /// Never null.
    const Symbol* symbol = nullptr;
};

std::optional<NameAt> nameAt(const Analysis& analysis, uint32_t offset);

/// The one definition, or else those that it may be, the likeliest first. None for a built-in that the cart leaves
/// alone.
std::vector<Range> definitions(const Shapes& shapes, uint32_t offset);

/// Empty if there is no name. Where `_ENV` makes a field and a global the same thing, both are listed.
NameReach references(const Shapes& shapes, uint32_t offset);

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
