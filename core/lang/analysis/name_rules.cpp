#include "lang/analysis/name_rules.h"

#include "cart/model/p8scii.h"
#include "lang/analysis/effects.h"
#include "lang/analysis/tree_queries.h"

#include <algorithm>

namespace lang {
namespace {

using cart::Message;
using Tables = NameRules::Tables;

/// Whether the top level sets a global before any code could have used the built-in of that name.
bool replacesBuiltinFirst(const Analysis& analysis, const Symbol& symbol) {
    const auto write = std::ranges::find(symbol.references, Access::Write, &Reference::access);
    if (write == symbol.references.end() || analysis.symbols().usesEnvironment())
        return false;
    const Node* statement = analysis.parent(analysis.nodeOf(write->token));
    if (statement->kind == NodeKind::List) {
        statement = analysis.parent(*statement);
        if (write + 1 != symbol.references.end() && write[1].token < statement->endToken)
            return false;
    }
    if (analysis.parent(*statement) != &analysis.tree().root)
        return false;
    // Uses that stand earlier do no harm in functions that nothing calls yet.
    const EffectFinder finder(analysis);
    for (const Node& earlier : analysis.tree().children(analysis.tree().root)) {
        const Effects effects = finder.of(earlier);
        if (write != symbol.references.begin() && (effects.runsCode || effects.reads.contains(symbol.name)))
            return false;
        if (&earlier == statement)
            break;
    }
    return true;
}

/// Whether errors might hide or misplace a use of the symbol.
bool isUpsetByErrors(const Analysis& analysis, const Symbol& symbol) {
    const SyntaxTree& tree = analysis.tree();
    if (tree.problems.empty() || (!isShared(symbol) && symbol.scope.end < tree.problems.front().offset))
        return false;
    for (uint32_t token = 0; token < tree.tokens.size(); ++token) {
        const Symbol* other = analysis.symbols().ofToken(token);
        const bool isRival = !other || (other != &symbol && other->isVariable() && symbol.kind != SymbolKind::Field) ||
                             (other->kind == SymbolKind::Global && symbol.isVariable());
        if (isRival && tree.text(tree.tokens[token].range) == symbol.name)
            return true;
    }
    return false;
}

bool isFieldOfAny(const Analysis& analysis, const Symbol& symbol, const Tables& tables) {
    return symbol.kind == SymbolKind::Field && std::ranges::any_of(symbol.references, [&](const Reference& reference) {
               const Symbol* owner = ownerOf(analysis, analysis.nodeOf(reference.token));
               return owner && tables.contains(owner);
           });
}

void addNestedTables(const Analysis& analysis, Tables& tables) {
    for (size_t known = 0; known < tables.size();) {
        known = tables.size();
        for (const Symbol& symbol : analysis.symbols().all()) {
            if (isFieldOfAny(analysis, symbol, tables))
                tables.insert(&symbol);
        }
    }
}

/// Those that have their keys printed by a loop over `pairs`: in place, or in a function that takes them, and that may
/// call itself for the tables within.
Tables tablesWithPrintedKeys(const Analysis& analysis) {
    const SyntaxTree& tree = analysis.tree();
    const auto isPrinted = [&](const Reference& reference) {
        const Node* user = analysis.parent(analysis.nodeOf(reference.token));
        while (user->kind == NodeKind::Binary && tree.token(*user).kind == TokenKind::DotDot)
            user = analysis.parent(*user);
        const Builtin* builtin = calledBuiltin(analysis, *user);
        return builtin && builtin->name == "print";
    };
    Tables tables;
    const auto addArguments = [&](const Node& call) {
        for (const Node& argument : call.kind == NodeKind::Call ? tree.children(call) : std::span<const Node>())
            tables.insert(symbolOf(analysis, argument));
    };
    const Symbol* pairs = analysis.symbols().global("pairs");
    for (const Reference& use : pairs ? std::span(pairs->references) : std::span<const Reference>()) {
        const Node& call = *analysis.parent(analysis.nodeOf(use.token));
        const Node* loop = call.kind == NodeKind::Call ? analysis.parent(*analysis.parent(call)) : nullptr;
        const bool isLoop = loop && loop->kind == NodeKind::GenericFor;
        const Symbol* key = isLoop ? symbolOf(analysis, tree.child(tree.child(*loop, 0), 0)) : nullptr;
        if (!key || std::ranges::none_of(key->references, isPrinted))
            continue;
        addArguments(call);
        const Node* holder = key->function ? holderOf(analysis, *key->function) : nullptr;
        if (const Symbol* function = holder ? symbolOf(analysis, *holder) : nullptr) {
            for (const Reference& reference : function->references)
                addArguments(*analysis.parent(analysis.nodeOf(reference.token)));
        }
        const auto variables = tree.children(tree.child(*loop, 0));
        if (variables.size() > 1 && tables.contains(symbolOf(analysis, variables[1])))
            addNestedTables(analysis, tables);
    }
    return tables;
}

/// Those that are indexed by more than a plain number or string.
Tables tablesWithComputedKeys(const Analysis& analysis) {
    const SyntaxTree& tree = analysis.tree();
    Tables tables;
    for (const Node& node : tree.nodes) {
        if (node.kind != NodeKind::Index)
            continue;
        if (const NodeKind key = tree.child(node, 1).kind; key != NodeKind::Number && key != NodeKind::String)
            tables.insert(symbolOf(analysis, tree.child(node, 0)));
    }
    return tables;
}

} // namespace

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

bool NameRules::isPackSize(const Symbol& symbol, std::string_view name) const {
    return name == "n" && isKey(m_analysis, symbol) && m_analysis.symbols().global("pack");
}

bool NameRules::isReserved(const Symbol& symbol, std::string_view name) const {
    return isKnownToConsole(m_analysis, symbol, name) || isPackSize(symbol, name) ||
           (isGlobal(m_analysis, symbol) && findBuiltin(name)) ||
           (isKey(m_analysis, symbol) && m_analysis.isInString(name));
}

std::optional<Message> NameRules::obstacleTo(const Symbol& symbol) {
    const auto about = [&](const Message& message) { return message.arg(cart::toUtf8(symbol.name)); };
    const Symbol* twin = twinOf(m_analysis, symbol);
    if (isKnownToConsole(m_analysis, symbol, symbol.name) || isPackSize(symbol, symbol.name))
        return about(Message::tr("PICO-8 knows '%1' by that name, so it must keep it."));
    if ((symbol.builtin && !replacesBuiltinFirst(m_analysis, symbol)) || (twin && twin->builtin))
        return about(Message::tr("'%1' may stand for the built-in of that name, so it cannot be renamed."));
    if (symbol.kind == SymbolKind::Parameter && symbol.count(Access::Declare) == 0)
        return Message::tr("This 'self' comes with the ':' of its function, so it cannot be renamed.");
    for (const Reference& reference : symbol.references) {
        if (m_analysis.tree().tokens[reference.token].kind == TokenKind::Question)
            return about(Message::tr("'?' calls this '%1', so it must keep its name."));
    }
    if (!m_analysis.source().problems().empty() && (isShared(symbol) || !symbol.function))
        return about(Message::tr("An included file is missing, and may use '%1'. Mend the #include first."));
    if (isUpsetByErrors(m_analysis, symbol))
        return about(Message::tr("A syntax error makes it unclear where '%1' is used. Mend that first."));
    if (isKey(m_analysis, symbol) && m_analysis.isInString(symbol.name))
        return about(Message::tr("A string spells '%1', and may be used to look it up. Use Find and Replace."));
    if (const auto obstacle = symbol.kind == SymbolKind::Field ? obstacleToField(symbol) : std::nullopt)
        return about(*obstacle);
    if (isKey(m_analysis, symbol) && !symbol.isSet && !(twin && twin->isSet))
        return about(Message::tr("The code never sets '%1' by name, so it may come from data."));
    return std::nullopt;
}

std::optional<Message> NameRules::obstacleToField(const Symbol& field) {
    if (!m_withPrintedKeys) {
        m_withPrintedKeys = tablesWithPrintedKeys(m_analysis);
        m_withComputedKeys = tablesWithComputedKeys(m_analysis);
    }
    if (isFieldOfAny(m_analysis, field, *m_withPrintedKeys))
        return Message::tr("A loop over pairs() prints the key '%1', so the game would show the new name.");
    if (isLeftToComputedKeys(field))
        return Message::tr("A computed key may look up '%1', and would miss the new name. Use Find and Replace.");
    return std::nullopt;
}

/// Whether the field is set where only a computed key reads it, as the letters of a font are.
bool NameRules::isLeftToComputedKeys(const Symbol& field) const {
    const Symbol* twin = twinOf(m_analysis, field);
    if (twin && twin->count(Access::Read) > 0)
        return false;
    if (field.count(Access::Read) == 0)
        return !m_withComputedKeys->empty();
    Tables read;
    Tables indexed;
    for (const Reference& reference : field.references) {
        const Symbol* owner = ownerOf(m_analysis, m_analysis.nodeOf(reference.token));
        if (reference.access == Access::Read)
            read.insert(owner);
        else if (owner && m_withComputedKeys->contains(owner))
            indexed.insert(owner);
    }
    return std::ranges::any_of(indexed, [&](const Symbol* owner) { return !read.contains(owner); });
}

} // namespace lang
