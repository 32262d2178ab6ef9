#pragma once

#include "minify/minify.h"

#include <bitset>

namespace minify {

/// Ways to write the same code. Which is smaller depends on the cart.
enum Habit {
    DoForThen,
    ShortIf,
    ShortElse,
    ShortWhile,
    QuestionMark,
    BangForTilde,
    LineBreaks,
    /// Blanks that are not needed, but make a keyword and its blank one repeat.
    BlankAfterEnd,
    BlankBeforeEnd,
    BlankAfterThen,
    BlankBeforeThen,
    BlankAroundLogic,
    HabitCount,
};

using Habits = std::bitset<HabitCount>;

/// By symbol: its new name, or nothing to keep the old one.
using Names = std::vector<std::string>;

/// Writes the tokens without comments, and with no more blanks than they need. With no habits, no short form is left.
Text layOut(const lang::Analysis& analysis, Habits habits = {}, const Names& names = {});

} // namespace minify
