#include "cart/model/p8scii.h"
#include "lang/analysis/name_rules.h"
#include "lang/analysis/tree_queries.h"
#include "lang/assist/navigation.h"
#include "lang/syntax/parser.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

namespace lang {
namespace {

using cart::Message;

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
    if (NameRules(analysis).isReserved(symbol, name))
        return true;
    if (symbol.kind == SymbolKind::Label) {
        return std::ranges::any_of(symbols.all(), [&](const Symbol& other) {
            return other.kind == SymbolKind::Label && other.name == name && other.function == symbol.function;
        });
    }
    return (isGlobal(analysis, symbol) && symbols.global(name)) || (isKey(analysis, symbol) && symbols.field(name));
}

} // namespace

std::optional<Message> renameObstacle(const Analysis& analysis, uint32_t offset) {
    const auto name = nameAt(analysis, offset);
    return name ? NameRules(analysis).obstacleTo(*name->symbol) : Message::tr("Put the cursor on a name to rename it.");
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
