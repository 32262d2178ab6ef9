#pragma once

#include "lang/analysis/analysis.h"

#include <optional>
#include <unordered_set>

namespace lang {

/// Whether a name may change, and to what. Renaming and minifying both go by this.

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

class NameRules {
public:
    /// Tables, by the names that hold them. Null stands for those without a name.
    using Tables = std::unordered_set<const Symbol*>;

    explicit NameRules(const Analysis& analysis) : m_analysis(analysis) {}

    /// Why the code might mean something else if the symbol had any other name. Empty if it would not.
    std::optional<cart::Message> obstacleTo(const Symbol& symbol);
    /// Whether the console or a string has a claim on that name. Other symbols that have it are the caller's concern.
    bool isReserved(const Symbol& symbol, std::string_view name) const;

private:
    bool isPackSize(const Symbol& symbol, std::string_view name) const;
    std::optional<cart::Message> obstacleToField(const Symbol& field);
    bool isLeftToComputedKeys(const Symbol& field) const;

    const Analysis& m_analysis;
    /// Found when a field is first asked about.
    std::optional<Tables> m_withPrintedKeys, m_withComputedKeys;
};

} // namespace lang
