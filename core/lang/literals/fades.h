#pragma once

#include "cart/model/palette.h"
#include "lang/analysis/value_flow.h"

namespace lang {

/// A table of lists of colours: a palette for each step, or the steps of each colour.
struct Fade {
    static constexpr int leastSteps = 3, mostSteps = 32;

    Range range;
    std::vector<cart::ColourTable> steps;
    /// By step and colour. Empty where the lists leave a colour out.
    std::vector<std::array<Range, 16>> numerals;
    /// It has hidden colours, or is given to the screen's palette.
    bool isForScreen = false;
    /// It has a palette for each step as pal() takes them, and the code asks for its length.
    bool mayResize = false;
};

/// The tables whose name has "fade" in it or is given to pal(), and those that start from the plain colours.
std::vector<Fade> findFades(const Analysis& analysis, std::span<const BuiltinCall> calls);

/// The table's text with those steps, which are as many as it had unless it may be resized.
std::string fadeCode(const SyntaxTree& tree, const Fade& fade, std::span<const cart::ColourTable> steps);

/// A table `name_steps`, and the function `name`, which takes an amount from 0 to 1.
std::string fadeFunction(const std::string& name, std::span<const cart::ColourTable> steps, const std::string& indent);

} // namespace lang
