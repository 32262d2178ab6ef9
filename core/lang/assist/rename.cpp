#include "lang/assist/rename.h"

#include "cart/model/p8scii.h"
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
    const auto firstUse = [](const Symbol* symbol) {
        return symbol && !isShared(*symbol) ? symbol->references.front().token : UINT32_MAX;
    };
    for (uint32_t token = 0; token < tree.tokens.size(); ++token) {
        const Symbol* was = analysis.symbols().ofToken(token);
        const Symbol* is = after.ofToken(token);
        if (firstUse(was) != firstUse(is) || (was && (!is || was->kind != is->kind)))
            return false;
    }
    return true;
}

} // namespace

std::optional<Message> renameObstacle(const Shapes& shapes, uint32_t offset) {
    const auto name = nameAt(shapes.analysis(), offset);
    return name ? NameRules(shapes).obstacleTo(*name->symbol, references(shapes, offset))
                : Message::tr("Put the cursor on a name to rename it.");
}

TextEdit respelling(const Analysis& analysis, Range name, std::string_view newName) {
    TextEdit edit{name, std::string(newName)};
    return analysis.tree().tokens[analysis.tokenFrom(name.begin)].kind == TokenKind::String ? edit
                                                                                            : padded(analysis, edit);
}

Renaming rename(const Shapes& shapes, uint32_t offset, std::string_view newName) {
    const Analysis& analysis = shapes.analysis();
    const auto refuse = [&](const Message& message) { return Renaming{{}, message.arg(cart::toUtf8(newName))}; };
    const auto name = nameAt(analysis, offset);
    if (!name)
        return {{}, renameObstacle(shapes, offset)};
    const Symbol& symbol = *name->symbol;
    const NameRules rules(shapes);
    NameReach reach = references(shapes, offset);
    if (auto obstacle = rules.obstacleTo(symbol, reach))
        return {{}, std::move(obstacle)};
    if (newName == symbol.name)
        return {};
    if (!isName(newName))
        return refuse(
            Message::tr("'%1' cannot be a name. Use letters, digits and _, with no digit first, and no keyword."));
    if (rules.isTaken(symbol, reach, newName))
        return refuse(Message::tr("'%1' is already in use. Choose another name."));
    std::vector<TextEdit> edits;
    edits.reserve(reach.sure.size());
    for (const Occurrence& occurrence : reach.sure)
        edits.push_back(respelling(analysis, occurrence.range, newName));
    std::vector<TextEdit> most = edits;
    for (const Doubt& doubt : reach.doubts) {
        if (Doubt::isName(doubt.kind))
            most.push_back(respelling(analysis, doubt.range, newName));
    }
    if (!keepsBindings(analysis, most))
        return refuse(
            Message::tr("Another '%1' is used within its reach, and the two would be mixed up. Choose another name."));
    return {std::move(edits), {}, std::move(reach.doubts)};
}

} // namespace lang
