#pragma once

#include "cart/model/cart.h"
#include "lang/analysis/analysis.h"

namespace fit {

/// Bytes of a cart's data that a short piece of code can put back as they were.
struct FreeStretch {
    int address = 0, size = 0;
    /// They are zeros; or else copies of the sound before them, as blank sounds are.
    bool isZero = true;

    /// The Lua code that does so.
    std::string restoringCode() const;
};

struct FreeMemory {
    /// The largest first.
    std::vector<FreeStretch> stretches;
    /// The code calls `reload()`, after which they must be put back again.
    bool isReloaded = false;
};

/// It leaves out what any other `reload` may bring back, and what `cstore` may write over. `cart` is the cart's name.
FreeMemory freeMemoryOf(const cart::Data& data, const lang::Analysis& code, const std::string& cart);

/// Whether the code may read or write the data of a cart with that name, other than by loading it.
bool reachesDataOf(const lang::Analysis& code, const std::string& cart);

} // namespace fit
