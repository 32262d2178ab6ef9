#include "lang/analysis/shared_names.h"

#include "lang/analysis/tree_queries.h"

namespace lang {

bool isGlobal(const Analysis& analysis, const Symbol& symbol) {
    return symbol.kind == SymbolKind::Global || (isShared(symbol) && analysis.symbols().usesEnvironment());
}

bool isKey(const Analysis& analysis, const Symbol& symbol) {
    return symbol.kind == SymbolKind::Field || (isShared(symbol) && analysis.symbols().usesEnvironment());
}

bool isKnownToConsole(const Analysis& analysis, const Symbol& symbol, std::string_view name) {
    if (!name.starts_with('_'))
        return false;
    // Callbacks may be locals of the top level too.
    const bool isCallback = symbol.kind != SymbolKind::Label && !symbol.function && findBuiltin(name);
    return isCallback || name == environmentName || (isKey(analysis, symbol) && name.starts_with("__"));
}

} // namespace lang
