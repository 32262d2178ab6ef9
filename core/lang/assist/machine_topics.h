#pragma once

#include "lang/shapes/shapes.h"

#include <optional>

namespace lang {

/// A place where code speaks of the console by a number or a code.
struct MachineTopic {
    enum class Kind { Address, Stat, ControlCode };

    Kind kind;
    Range range;
    int number = 0;
    /// A control code as an escape, without its parameters, such as `\f` or `\^w`.
    std::string code{};
};

/// The number at an offset; or in a string, the last control code that starts at or before it.
std::optional<MachineTopic> topicAt(const Analysis& analysis, uint32_t offset);
/// What may be typed there. The range is the part that is typed already.
std::optional<MachineTopic> topicWantedAt(const Shapes& shapes, uint32_t offset);

} // namespace lang
