#pragma once

#include "debug/place.h"

#include <memory>

namespace debug {

/// Where the cycles of some frames went. Nodes, functions and lines each add up to `cycles`.
struct Profile {
    struct Cost {
        int64_t self = 0;
        /// With all that it called. A recursive call counts once.
        int64_t total = 0;
        int64_t calls = 0;
    };
    struct Function : Cost {
        /// UTF-8.
        std::string name;
        /// Its definition; for a built-in, the call that cost most.
        Place place;
        bool isBuiltIn = false;
    };
    /// A function, as called by way of one call stack.
    struct Node : Cost {
        int parent = -1;
        int function = 0;
        Place place;
    };
    struct Line {
        /// Line 0 stands for the console's own main loop.
        Place place;
        int function = 0;
        /// Its own code, and the built-ins that it called.
        int64_t cycles = 0;
        int64_t runs = 0;
        std::string text;
    };

    std::vector<Function> functions;
    /// The top level comes first, and each node after its parent.
    std::vector<Node> nodes;
    /// The costliest first.
    std::vector<Line> lines;

    int64_t cycles = 0;
    int frames = 0;
    /// The cycles that would be 100% of all those frames.
    double budget = 1;
    /// Cycles whose function is known, but not their line, as when an error cut a statement short. They count for
    /// the function's costliest line.
    int64_t unplaced = 0;
    Sources sources;

    /// Of the CPU, in the mean frame.
    double percent(int64_t part) const { return 100 * static_cast<double>(part) / budget; }
};

/// A function's own share of the CPU in two profiles, in percent.
struct CostChange {
    Profile::Function function;
    double before = 0;
    double after = 0;
};

/// Functions are matched by name. Those that changed most come first.
std::vector<CostChange> compare(const Profile& before, const Profile& after);

} // namespace debug
