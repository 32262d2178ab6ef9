#pragma once

#include "lang/shapes/name_rules.h"

namespace lang {

struct Renaming {
    /// Those of the places that are sure.
    std::vector<TextEdit> edits;
    /// Set, with nothing else, if the code would then mean something else.
    std::optional<cart::Message> refusal;
    /// If there are none, it provably means the same.
    std::vector<Doubt> doubts{};
};

/// Why the name at `offset` cannot be given any other name, if so.
std::optional<cart::Message> renameObstacle(const Shapes& shapes, uint32_t offset);
Renaming rename(const Shapes& shapes, uint32_t offset, std::string_view newName);
/// Puts a name in place of another, in the code or in a string.
TextEdit respelling(const Analysis& analysis, Range name, std::string_view newName);

} // namespace lang
