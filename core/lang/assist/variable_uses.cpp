#include "lang/assist/variable_uses.h"

#include <algorithm>
#include <ranges>

namespace lang {

std::vector<VariableUse> variableUses(const Shapes& shapes) {
    const Analysis& analysis = shapes.analysis();
    const auto isField = [&](const Symbol& global, uint32_t token) {
        const auto hasIt = [&](ValueId table) {
            const FieldSlot* slot = shapes.findField(table, global.name);
            return slot && !shapes.holdsGlobals(slot->table);
        };
        return shapes.functions().environmentAt(token) &&
               std::ranges::any_of(shapes.ownersOf(analysis.nodeOf(token)) | std::views::take(8), hasIt);
    };
    std::vector<VariableUse> uses;
    for (uint32_t token = 0; token < analysis.tree().tokens.size(); ++token) {
        using enum VariableUse::Kind;
        const Symbol* symbol = analysis.symbols().ofToken(token);
        const uint32_t offset = analysis.tree().tokens[token].range.begin;
        if (symbol && symbol->isVariable())
            uses.push_back({offset, symbol->kind == SymbolKind::Parameter ? Parameter : Local});
        else if (symbol && symbol->kind == SymbolKind::Global && (symbol->isSet || !symbol->builtin) &&
                 !isField(*symbol, token))
            uses.push_back({offset, Global});
    }
    return uses;
}

} // namespace lang
