#pragma once

#include "fit/planning/free_memory.h"
#include "fit/tokens/tokens.h"

namespace fit {

struct MovedStrings {
    Draft draft;
    cart::Data data;
    int count = 0, bytes = 0;
};

/// Moves strings from the code into free stretches of the data, those first that take the most compressed bytes, until
/// about `bytes` of them are saved or nothing more can be. Code at the start reads them and puts the data back.
MovedStrings moveStrings(const Draft& draft, const cart::Data& data, const FreeMemory& memory, int bytes);

} // namespace fit
