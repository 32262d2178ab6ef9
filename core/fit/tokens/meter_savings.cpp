#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "lang/shapes/name_rules.h"

namespace fit {
namespace {

using lang::Saving;

bool mayRemove(Round& round, const Saving& saving) {
    const Symbol* symbol = round.analysis.symbols().ofToken(round.analysis.tokenFrom(saving.subjectAt));
    if (hasUniqueName(*symbol))
        return true;
    if (round.rules.hints.preserves(*symbol))
        return false;
    return !saving.doubt || (round.shapes() && lang::NameRules(*round.shapes()).mayChange(*symbol));
}

bool mayTake(Round& round, const Saving& saving) {
    if (saving.kind == Saving::Kind::Unused)
        return mayRemove(round, saving);
    const Node& place = round.analysis.nodeOf(round.analysis.tokenFrom(saving.edits.back().range.begin));
    const bool helpsPacking = saving.kind == Saving::Kind::ConstantArithmetic ||
                              saving.kind == Saving::Kind::FloorDivision || saving.kind == Saving::Kind::SplitTable;
    if (saving.doubt || round.isPacked(place))
        return !saving.doubt && helpsPacking;
    return saving.cycles <= 0 || round.mayCost(place, saving.cycles);
}

} // namespace

void takeMeterSavings(Round& round, std::span<const Saving::Kind> kinds) {
    for (const Saving& saving : lang::findSavings(round.analysis, lang::Audience::Console, kinds)) {
        if (mayTake(round, saving))
            round.offer(minify::replacementsOf(saving.edits), saving.claims);
    }
}

} // namespace fit
