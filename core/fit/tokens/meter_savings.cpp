#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "lang/shapes/name_rules.h"
#include "minify/pruning.h"

namespace fit {
namespace {

using lang::Saving;

std::vector<Replacement> replacementsOf(std::span<const lang::TextEdit> edits) {
    std::vector<Replacement> replacements;
    for (const auto& [range, text] : edits)
        replacements.push_back({range, text});
    return replacements;
}

bool mayRemove(Round& round, const Saving& saving) {
    const Symbol* symbol = round.analysis.symbols().ofToken(round.analysis.tokenFrom(saving.subjectAt));
    if (isOwn(*symbol))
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
            round.offer(replacementsOf(saving.edits), saving.claims);
    }
}

void inlineConstants(Round& round) {
    round.offer(replacementsOf(minify::inlineConstants(round.draft, round.rules.hints, minify::Constants::All)));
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
    round.offer(replacementsOf(minify::dropDeadBranches(round.analysis)));
}

} // namespace fit
