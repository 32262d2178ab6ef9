#pragma once

#include "compare/cart_content.h"

#include <span>

namespace compare {

/// Both is for code alone: our lines, and then theirs.
enum class Choice { Ours, Theirs, Both };

struct Conflict {
    Part part;
    /// For parts that are text: what each side has there, with a few of the lines around it.
    std::string ours{}, theirs{};
    /// In a level or a world: what both sides have changed.
    std::vector<cart::Message> places{};
};

struct Merged {
    /// Laid out as our file is.
    CartContent content;
    std::vector<Conflict> conflicts;
};

/// Takes the changes that both sides made to `base`: code by line, art by pixel, map by cell, sound by note, levels by
/// cell and entity. Where they changed the same thing differently, `choices` decides, in the order of the conflicts;
/// past its end, ours stands. With no base, every difference is a conflict.
Merged merge(const CartContent* base, const CartContent& ours, const CartContent& theirs,
             std::span<const Choice> choices = {});

} // namespace compare
