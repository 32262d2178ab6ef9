#pragma once

#include "lang/compiler/bytecode.h"

#include <cstdint>
#include <vector>

namespace vm {

/// One function in Lua 5.4's instructions, with the cost and the place of each.
///
/// Counting cycles adds no instruction. Straight code runs up a debt that is known here, and the next call or return
/// pays it. A jump that is taken pays the difference between the debt where it stands and the debt where it lands.
struct Assembly {
    struct Note {
        /// Into the expanded code, or lang::systemOffset.
        uint32_t offset = lang::systemOffset;
        /// What PICO-8 charges for it; 0 where it only makes up for a difference between Lua 5.2 and 5.4.
        int cycles = 0;
    };

    std::vector<uint64_t> code;
    std::vector<Note> notes;
    /// Where each of the function's own instructions went, and lastly where they end.
    std::vector<int> starts;
    int stackSize = 0;
};

/// Translates one function, without those inside it. Throws lang::CompileError if it is too long.
Assembly assemble(const lang::Function& function);

} // namespace vm
