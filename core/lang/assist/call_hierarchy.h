#pragma once

#include "lang/shapes/shapes.h"

#include <optional>

namespace lang {

/// Who calls a function, and who calls those; and likewise whom it calls.
struct CallHierarchy {
    struct Row {
        /// From 0. A row belongs to the last one before it that is less deep.
        int depth;
        /// Such as "player.update", in P8SCII; empty for the top level.
        std::string function;
        /// The first of the calls between the two functions, and how many there are.
        Range call;
        int count;
    };

    std::string function;
    /// The rows below a function are listed once, where it is nearest.
    std::vector<Row> callers, callees;
};

/// Of the functions that the name at an offset stands for, or else of the one around it. Empty at the top level.
std::optional<CallHierarchy> callHierarchy(const Shapes& shapes, uint32_t offset);

} // namespace lang
