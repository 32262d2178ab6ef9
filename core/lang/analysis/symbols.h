#pragma once

#include "lang/builtins/builtins.h"
#include "lang/syntax/syntax_tree.h"

#include <unordered_map>

namespace lang {

enum class SymbolKind : uint8_t { Local, Parameter, LoopVariable, Global, Field, Label };

enum class Access : uint8_t {
    Read,
    /// Brings a local, a parameter or a label into being.
    Declare,
    /// Also a `function` statement, and a name in a table constructor.
    Write,
    /// A compound assignment.
    Update,
};

/// One place where a name stands.
struct Reference {
    uint32_t token = 0;
    Access access = Access::Read;
    /// A global that is looked up in some other `_ENV`, and so may be a field.
    bool isUnderEnvironment = false;
    /// What is put there, if the code says so plainly.
    const Node* value = nullptr;
};

/// A variable or label; or all globals of one name; or all fields of one name, whatever their tables.
struct Symbol {
    /// P8SCII.
    std::string_view name;
    SymbolKind kind = SymbolKind::Global;
    /// For a global that is a built-in's name.
    const Builtin* builtin = nullptr;
    /// In the order of the code. A method's `self` has no Declare.
    std::vector<Reference> references;
    /// Where a variable or label can be named.
    Range scope;
    /// The function that a variable or label belongs to; null for the top level.
    const Node* function = nullptr;
    /// Whether any reference is more than a Read.
    bool isSet = false;

    bool isVariable() const { return kind <= SymbolKind::LoopVariable; }
    /// One that PICO-8 keeps in a local, and that no `_ENV` therefore hides.
    bool isLocalBuiltin() const { return builtin && builtin->has(Builtin::IsLocal); }
    /// How many of the references have that access.
    int count(Access access) const;
    /// The first function that is put there, or null.
    const Node* functionValue() const;
};

/// What each name in a tree stands for. The tree may have errors, and must outlive this.
class Symbols {
public:
    explicit Symbols(const SyntaxTree& tree);

    const std::vector<Symbol>& all() const { return m_symbols; }
    /// These give null if there is none.
    const Symbol* ofToken(uint32_t token) const {
        return m_byToken[token] < 0 ? nullptr : &m_symbols[m_byToken[token]];
    }
    const Symbol* global(std::string_view name) const { return find(m_globals, name); }
    const Symbol* field(std::string_view name) const { return find(m_fields, name); }
    /// Whether the code gives that global a value, as when it replaces a built-in.
    bool setsGlobal(std::string_view name) const;

    /// Whether the code names `_ENV`, through which globals are fields and fields are globals.
    bool usesEnvironment() const { return m_usesEnvironment; }

private:
    friend class Resolver;
    using Index = std::unordered_map<std::string_view, int>;

    const Symbol* find(const Index& index, std::string_view name) const;

    std::vector<Symbol> m_symbols;
    std::vector<int> m_byToken;
    Index m_globals;
    Index m_fields;
    bool m_usesEnvironment = false;
};

} // namespace lang
