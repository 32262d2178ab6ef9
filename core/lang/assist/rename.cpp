#include "cart/model/p8scii.h"
#include "lang/analysis/effects.h"
#include "lang/analysis/tree_queries.h"
#include "lang/assist/navigation.h"
#include "lang/syntax/parser.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

namespace lang {
namespace {

using cart::Message;

bool isShared(const Symbol& symbol) {
    return symbol.kind == SymbolKind::Global || symbol.kind == SymbolKind::Field;
}

/// Whether strings can reach it, as keys of a table.
bool isKey(const Analysis& analysis, const Symbol& symbol) {
    return symbol.kind == SymbolKind::Field || (isShared(symbol) && analysis.symbols().usesEnvironment());
}

/// The console calls these, be they globals or locals of the top level.
bool isCallback(const Symbol& symbol, std::string_view name) {
    const Builtin* builtin = findBuiltin(name);
    return builtin && name.starts_with('_') && symbol.kind != SymbolKind::Label && !symbol.function;
}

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

/// Tables, by the names that hold them.
using Tables = std::unordered_set<const Symbol*>;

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

/// Those that are indexed by more than a plain number or string. Null stands for tables without a name.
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

/// Whether the field is set where only a computed key reads it, as the letters of a font are.
bool isLeftToComputedKeys(const Analysis& analysis, const Symbol& field) {
    const Symbol* twin = twinOf(analysis, field);
    if (twin && twin->count(Access::Read) > 0)
        return false;
    Tables tables = tablesWithComputedKeys(analysis);
    if (field.count(Access::Read) == 0)
        return !tables.empty();
    for (const Reference& reference : field.references) {
        if (reference.access == Access::Read)
            tables.erase(ownerOf(analysis, analysis.nodeOf(reference.token)));
    }
    return isFieldOfAny(analysis, field, tables);
}

std::optional<Message> obstacleTo(const Analysis& analysis, const Symbol& symbol) {
    const auto about = [&](const Message& message) { return message.arg(cart::toUtf8(symbol.name)); };
    const Symbol* twin = twinOf(analysis, symbol);
    const bool isMetamethod = isKey(analysis, symbol) && symbol.name.starts_with("__");
    const bool isPackSize = isKey(analysis, symbol) && symbol.name == "n" && analysis.symbols().global("pack");
    if (symbol.name == environmentName || isMetamethod || isPackSize || isCallback(symbol, symbol.name))
        return about(Message::tr("PICO-8 knows '%1' by that name, so it must keep it."));
    if ((symbol.builtin && !replacesBuiltinFirst(analysis, symbol)) || (twin && twin->builtin))
        return about(Message::tr("'%1' may stand for the built-in of that name, so it cannot be renamed."));
    if (symbol.kind == SymbolKind::Parameter && symbol.count(Access::Declare) == 0)
        return Message::tr("This 'self' comes with the ':' of its function, so it cannot be renamed.");
    for (const Reference& reference : symbol.references) {
        if (analysis.tree().tokens[reference.token].kind == TokenKind::Question)
            return about(Message::tr("'?' calls this '%1', so it must keep its name."));
    }
    if (!analysis.source().problems().empty() && (isShared(symbol) || !symbol.function))
        return about(Message::tr("An included file is missing, and may use '%1'. Mend the #include first."));
    if (isUpsetByErrors(analysis, symbol))
        return about(Message::tr("A syntax error makes it unclear where '%1' is used. Mend that first."));
    if (isKey(analysis, symbol) && analysis.isInString(symbol.name))
        return about(Message::tr("A string spells '%1', and may be used to look it up. Use Find and Replace."));
    if (symbol.kind == SymbolKind::Field && isFieldOfAny(analysis, symbol, tablesWithPrintedKeys(analysis)))
        return about(Message::tr("A loop over pairs() prints the key '%1', so the game would show the new name."));
    if (symbol.kind == SymbolKind::Field && isLeftToComputedKeys(analysis, symbol))
        return about(
            Message::tr("A computed key may look up '%1', and would miss the new name. Use Find and Replace."));
    if (isKey(analysis, symbol) && !symbol.isSet && !(twin && twin->isSet))
        return about(Message::tr("The code never sets '%1' by name, so it may come from data."));
    return std::nullopt;
}

/// Whether each name still stands with the same others, once the edits are made.
bool keepsBindings(const Analysis& analysis, std::span<const TextEdit> edits) {
    const SyntaxTree tree = parse(applyEdits(analysis.tree().code, edits));
    if (tree.tokens.size() != analysis.tree().tokens.size())
        return false;
    const Symbols after(tree);
    const auto firstUse = [](const Symbol* symbol) { return symbol ? symbol->references.front().token : UINT32_MAX; };
    for (uint32_t token = 0; token < tree.tokens.size(); ++token) {
        const Symbol* was = analysis.symbols().ofToken(token);
        if (firstUse(was) != firstUse(after.ofToken(token)) || (was && was->kind != after.ofToken(token)->kind))
            return false;
    }
    return true;
}

bool isTaken(const Analysis& analysis, const Symbol& symbol, std::string_view name) {
    const Symbols& symbols = analysis.symbols();
    if (name == environmentName || isCallback(symbol, name))
        return true;
    if (symbol.kind == SymbolKind::Label) {
        return std::ranges::any_of(symbols.all(), [&](const Symbol& other) {
            return other.kind == SymbolKind::Label && other.name == name && other.function == symbol.function;
        });
    }
    const bool isGlobal = symbol.kind == SymbolKind::Global || (isShared(symbol) && symbols.usesEnvironment());
    if (isGlobal && (symbols.global(name) || findBuiltin(name)))
        return true;
    return isKey(analysis, symbol) && (symbols.field(name) || analysis.isInString(name) || name.starts_with("__") ||
                                       (name == "n" && symbols.global("pack")));
}

} // namespace

std::optional<Message> renameObstacle(const Analysis& analysis, uint32_t offset) {
    const auto name = nameAt(analysis, offset);
    return name ? obstacleTo(analysis, *name->symbol) : Message::tr("Put the cursor on a name to rename it.");
}

Renaming rename(const Analysis& analysis, uint32_t offset, std::string_view newName) {
    const auto refuse = [&](const Message& message) { return Renaming{{}, message.arg(cart::toUtf8(newName))}; };
    if (auto obstacle = renameObstacle(analysis, offset))
        return {{}, std::move(obstacle)};
    const Symbol& symbol = *nameAt(analysis, offset)->symbol;
    if (newName == symbol.name)
        return {};
    if (!isName(newName))
        return refuse(
            Message::tr("'%1' cannot be a name. Use letters, digits and _, with no digit first, and no keyword."));
    if (isTaken(analysis, symbol, newName))
        return refuse(Message::tr("'%1' is already in use. Choose another name."));
    std::vector<TextEdit> edits;
    for (const Occurrence& occurrence : references(analysis, offset))
        edits.push_back(padded(analysis, {occurrence.range, std::string(newName)}));
    if (!keepsBindings(analysis, edits))
        return refuse(
            Message::tr("Another '%1' is used within its reach, and the two would be mixed up. Choose another name."));
    return {std::move(edits), {}};
}

} // namespace lang
