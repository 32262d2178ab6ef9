#pragma once

#include "cart/model/message.h"

#include <cstdint>
#include <exception>
#include <string>

namespace lang {

/// A place in the code as the user sees it.
struct Position {
    /// The cart or the included file, by its path from the folder of the game's first cart, as it is spelled on disk.
    std::string file;
    /// Counts from 0, within the cart or the included .p8.
    int tab = 0;
    /// Counts from 1 within the tab or file. 0 means that there is no place to show.
    int line = 0;
    /// Counts characters from 1; a glyph is one character, and so is a tab.
    int column = 0;

    bool operator==(const Position&) const = default;
};

struct Diagnostic {
    Position position;
    cart::Message message;
};

/// A fault at an offset into expanded code; Source::position() turns that into a place.
struct Problem {
    uint32_t offset = 0;
    cart::Message message;
};

/// Code that parses but cannot be compiled, such as a `goto` without its label.
class CompileError : public std::exception {
public:
    explicit CompileError(Problem problem) : m_problem(std::move(problem)) {}

    const Problem& problem() const { return m_problem; }
    const char* what() const noexcept override { return m_problem.message.pattern(); }

private:
    Problem m_problem;
};

} // namespace lang
