#pragma once

#include "lang/analysis/analysis.h"

#include <optional>
#include <vector>

namespace sound {

/// The two things that a cart numbers, each with a page of the editor.
enum class Kind { Sfx, Pattern };

/// A call that plays an sfx or starts the music at a pattern.
struct SoundUse {
    Kind kind;
    int number;
    lang::Position position;
    /// Where the number is in Source::text(), if the call spells it out.
    std::optional<lang::Range> numeral;
    /// As in `sfx"3"`. The quotes are then part of `numeral`.
    bool isQuoted = false;
};

/// Finds the calls of sfx() and music(), and of functions that pass their first argument on to those, whose number is
/// a numeral or a variable that is only ever set to one. Any other number cannot be known without running the cart.
std::vector<SoundUse> findSoundUses(const lang::Analysis& analysis);

} // namespace sound
