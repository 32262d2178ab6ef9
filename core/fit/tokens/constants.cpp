#include "fit/tokens/passes.h"
#include "minify/pruning.h"

namespace fit {

void inlineConstants(Round& round) {
    round.offer(
        minify::replacementsOf(minify::inlineConstants(round.draft, round.rules.hints, minify::Constants::All)));
    for (const Symbol& symbol : round.analysis.symbols().all()) {
        if (!symbol.builtin || symbol.builtin->kind != lang::Builtin::Kind::Glyph || symbol.isSet ||
            !round.rules.hasPlainGlobals)
            continue;
        // A button's number can stand in a string, and so do without brackets.
        const uint32_t value = lang::glyphValues[static_cast<uint8_t>(symbol.name[0]) - lang::firstValuedGlyph];
        for (const lang::Reference& use :
             (value & 0xffff) == 0 ? std::span(symbol.references) : std::span<const lang::Reference>())
            round.offer(
                {round.put(round.analysis.nodeOf(use.token), std::to_string(value >> 16), lang::atomPrecedence)});
    }
}

void dropDeadBranches(Round& round) {
    round.offer(minify::replacementsOf(minify::dropDeadBranches(round.analysis)));
}

} // namespace fit
