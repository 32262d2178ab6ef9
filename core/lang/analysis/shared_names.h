#pragma once

#include "lang/analysis/analysis.h"

/// Who else may use a global or a field: a string, or the console.
namespace lang {

/// Whether it is one name throughout the code: a global or a field.
inline bool isShared(const Symbol& symbol) {
    return symbol.kind == SymbolKind::Global || symbol.kind == SymbolKind::Field;
}
/// Whether it may be looked up among the globals, and whether a string may reach it as the key of a table. In a cart
/// that uses `_ENV`, both hold for all that is shared.
bool isGlobal(const Analysis& analysis, const Symbol& symbol);
bool isKey(const Analysis& analysis, const Symbol& symbol);
/// Whether the console would use the symbol, if it had that name: as a callback, a metamethod or `_ENV`.
bool isKnownToConsole(const Analysis& analysis, const Symbol& symbol, std::string_view name);

} // namespace lang
