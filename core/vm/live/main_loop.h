#pragma once

#include "lang/compiler/loops.h"
#include "vm/runtime/runtime.h"

#include <optional>

namespace vm {

/// The loop that plays the game, and so the end of its start-up: the console's, which calls _update and _draw, or else
/// the outermost that the cart itself is in.
class MainLoop {
public:
    /// An instruction of Lua's.
    struct Place {
        int routine = 0;
        int instruction = 0;

        bool operator==(const Place&) const = default;
    };

    /// Empty if the cart is in none. It has begun to run.
    static std::optional<MainLoop> of(const Runtime& runtime);

    bool isConsoles() const { return !m_program; }
    /// Where it begins in any version of the code. Empty if that has no such loop.
    std::optional<Place> placeIn(const Program& program) const;

private:
    std::shared_ptr<const Program> m_program;
    int m_routine = 0;
    lang::Loop m_loop;
};

} // namespace vm
