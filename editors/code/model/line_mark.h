#pragma once

#include "lang/syntax/diagnostic.h"

#include <QString>

namespace code {

/// How much of the CPU a line takes.
struct LineHeat {
    lang::Position position;
    /// From 0 to 1, where 1 fills the bar.
    double heat = 0;
    /// Plain text.
    QString toolTip{};
};

/// What a line did in the frame on display.
struct LineRun {
    lang::Position position;
    /// A line with none is dimmed.
    int64_t runs = 0;
    /// Shown text.
    QString values{};
};

struct BreakpointMark {
    enum class Look { Plain, Conditional, Disabled };

    /// The caller's own, to know it again after it has moved.
    int id = 0;
    lang::Position position;
    Look look = Look::Plain;
    /// Plain text.
    QString toolTip{};
};

} // namespace code
