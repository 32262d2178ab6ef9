#include "lang/analysis/unused_names.h"

#include "lang/analysis/expressions.h"
#include "lang/analysis/shared_names.h"
#include "lang/analysis/tree_queries.h"

#include <algorithm>
#include <optional>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

/// Takes out a statement, with its lines if it has them to itself.
std::optional<TextEdit> withoutStatement(const Analysis& analysis, const Node& statement) {
    const SyntaxTree& tree = analysis.tree();
    const Node* owner = analysis.parent(*analysis.parent(statement));
    // A short form needs its body, and a bracket would call whatever came to stand before it.
    if ((owner && isShortForm(tree, *owner)) || tree.tokens[statement.endToken].kind == T::OpenParen)
        return std::nullopt;
    const std::string_view code = tree.code;
    const Range range = tree.range(statement);
    const auto end = static_cast<uint32_t>(std::min(code.find_first_not_of(" \t", range.end), code.size()));
    const auto begin = static_cast<uint32_t>(code.substr(0, range.begin).find_last_not_of(" \t") + 1);
    if ((begin == 0 || code[begin - 1] == '\n') && end < code.size() && code[end] == '\n')
        return TextEdit{{begin, end + 1}, ""};
    // A blank stays, since the statements around it may go too.
    return TextEdit{{range.begin, end}, begin < range.begin || begin == 0 || code[begin - 1] == '\n' ? "" : " "};
}

/// Takes out an item of a list, with a comma if it has others.
TextEdit withoutItem(const Analysis& analysis, const Node& item) {
    const SyntaxTree& tree = analysis.tree();
    const auto items = tree.children(*analysis.parent(item));
    Range range = tree.range(item);
    if (&item != &items.back())
        range.end = tree.range(*(&item + 1)).begin;
    else if (items.size() > 1)
        range.begin = tree.range(*(&item - 1)).end;
    return padded(analysis, {range, ""});
}

/// Adds the edits that take a target out of an assignment or declaration; false if that cannot be done.
bool removeTarget(const Analysis& analysis, const EffectFinder& effects, const Node& target,
                  std::vector<TextEdit>& edits) {
    const SyntaxTree& tree = analysis.tree();
    const Node& list = *analysis.parent(target);
    const Node& statement = list.kind == N::List ? *analysis.parent(list) : list;
    const bool isLast = list.kind != N::List || &target == &tree.children(list).back();
    if (isFunction(statement) || statement.kind == N::GenericFor) {
        edits.push_back(withoutItem(analysis, target));
        return isLast && (isFunction(statement) || list.childCount > 1);
    }
    if (statement.kind == N::Table) {
        edits.push_back(withoutItem(analysis, target));
        // A call that came to stand last would give all its values.
        const auto items = tree.children(statement);
        const bool staysInPlace = &target != &items.back() || (items.size() > 1 && !isMultiple(*(&target - 1)));
        return staysInPlace && effects.of(tree.child(target, 0)).isPure();
    }
    if (statement.kind == N::NumericFor)
        return false;
    const Node& values = tree.child(statement, 1);
    if (list.kind != N::List || list.childCount == 1) {
        const auto edit = withoutStatement(analysis, statement);
        if (edit)
            edits.push_back(*edit);
        return edit && effects.of(statement.kind == N::FunctionStatement ? values : statement).isPure();
    }
    const auto index = static_cast<uint32_t>(&target - tree.children(list).data());
    edits.push_back(withoutItem(analysis, target));
    if (index >= values.childCount)
        return isLast || values.childCount == 0;
    edits.push_back(withoutItem(analysis, tree.child(values, index)));
    return values.childCount == list.childCount && effects.of(tree.child(values, index)).isPure() &&
           effects.of(target).isPure() && tree.tokens[statement.endToken].kind != T::OpenParen;
}

bool isWithinOwnFunction(const Symbol& symbol, const Reference& reference) {
    const Node* function = symbol.functionValue();
    return function && reference.token >= function->firstToken && reference.token < function->endToken;
}

} // namespace

bool isRead(const Analysis& analysis, const Symbol& symbol) {
    const auto reads = [](const Symbol& each) {
        const bool isSetOnce = each.count(Access::Write) + each.count(Access::Declare) == 1;
        return std::ranges::any_of(each.references, [&](const Reference& reference) {
            return reference.access == Access::Read && !(isSetOnce && isWithinOwnFunction(each, reference));
        });
    };
    const Symbol* twin = twinOf(analysis, symbol);
    return isKnownToConsole(analysis, symbol, symbol.name) || reads(symbol) || (twin && reads(*twin)) ||
           (isKey(analysis, symbol) && analysis.isInString(symbol.name));
}

std::vector<TextEdit> removalOf(const Analysis& analysis, const EffectFinder& effects, const Symbol& symbol) {
    std::vector<TextEdit> edits;
    std::unordered_set<const Node*> lists;
    for (const Reference& reference : symbol.references) {
        const uint32_t offset = analysis.tree().tokens[reference.token].range.begin;
        if (!edits.empty() && offset >= edits.back().range.begin && offset < edits.back().range.end)
            continue;
        const Node& target = analysis.nodeOf(reference.token);
        if (reference.access == Access::Read || !lists.insert(analysis.parent(target)).second ||
            !removeTarget(analysis, effects, target, edits))
            return {};
    }
    const bool canBeMade = !toFileEdits(analysis.source(), edits).empty();
    return canBeMade ? edits : std::vector<TextEdit>();
}

} // namespace lang
