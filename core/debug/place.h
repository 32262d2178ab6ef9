#pragma once

#include "lang/syntax/source.h"

#include <memory>

namespace vm {
class Program;
}

namespace debug {

/// A place in the code of the cart that is running, which after load() is not the one that was started.
struct Place {
    /// As vm::Game has it.
    std::string cart;
    lang::Position position;

    bool operator==(const Place&) const = default;
};

/// The version of each cart's code that some places refer to.
using Sources = std::vector<std::pair<std::string, std::shared_ptr<const lang::Source>>>;
/// Null if it has none of that cart.
const lang::Source* sourceOf(const Sources& sources, const std::string& cart);

/// Finds the lines of one version of the code in another. Both outlive it.
class LineMap {
public:
    LineMap(const lang::Source& from, const lang::Source& to);

    /// Line 0 for one that is gone.
    lang::Position operator()(const lang::Position& position) const;

private:
    const lang::Source& m_from;
    const lang::Source& m_to;
    /// How much the two have in common at the start, and at the end.
    size_t m_head = 0;
    size_t m_tail = 0;
    bool m_isSame = false;
};

/// The line that holds an offset, as UTF-8, without its indentation, and cut if it is very long.
std::string lineText(const lang::Source& source, size_t offset);

constexpr const char* topLevelName = "(top level)";

/// What a person would call each routine, as UTF-8. No two are the same. One without a name of its own is called
/// after where it stands, as in "_draw › foreach()".
std::vector<std::string> routineNames(const vm::Program& program);

} // namespace debug
