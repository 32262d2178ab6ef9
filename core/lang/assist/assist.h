#pragma once

#include "lang/shapes/shapes.h"

#include <optional>

/// Help with what is being typed.
namespace lang {

struct Completion {
    /// A Field is one of the table at hand, if that is known. A SeenField is one that only the running game shows.
    enum class Kind { Local, Global, Field, SeenField, OtherField, Builtin, Keyword, Label };

    std::string name;
    Kind kind = Kind::Global;
    bool isFunction = false;
    /// For a function of the cart, such as "x, y". For a field that is no function, what it holds.
    std::string detail;
};

struct Completions {
    /// The part of the word before the cursor, which a candidate replaces.
    Range prefix;
    /// The best first: the fields of the table at hand; those that start with the prefix, and then those that hold its
    /// letters in order.
    std::vector<Completion> candidates;
};

/// None within comments, strings and numbers, or where a new name is being declared.
Completions complete(const Shapes& shapes, uint32_t offset);

struct CallSite {
    /// As written, such as "spr" or "player:hurt"; "print" for `?`.
    std::string name;
    Range nameRange;
    /// Null unless the name stands for a built-in.
    const Builtin* builtin = nullptr;
    /// Those of the cart's own function, if it is known, in step with `argument`.
    std::optional<std::vector<std::string>> parameters;
    /// Which one the offset is in, from 0.
    int argument = 0;
};

/// The innermost call whose arguments hold `offset`, closed or not.
std::optional<CallSite> callAt(const Shapes& shapes, uint32_t offset);

} // namespace lang
