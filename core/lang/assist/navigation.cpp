#include "lang/assist/navigation.h"

#include "lang/analysis/enclosures.h"
#include "lang/analysis/tree_queries.h"

#include <algorithm>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

/// The token that holds an offset or else the one that ends there, whichever `fits` first.
std::optional<uint32_t> tokenAt(const Analysis& analysis, uint32_t offset, const auto& fits) {
    const uint32_t next = analysis.tokenFrom(offset);
    for (const uint32_t token : {next, next - std::min(next, 1U)}) {
        if (holds(analysis.tree().tokens[token].range, offset) && fits(token))
            return token;
    }
    return std::nullopt;
}

std::optional<uint32_t> nameTokenAt(const Analysis& analysis, uint32_t offset) {
    return tokenAt(analysis, offset, [&](uint32_t token) { return analysis.symbols().ofToken(token) != nullptr; });
}

bool isBlockKeyword(T kind) {
    return kind == T::If || kind == T::Then || kind == T::Elseif || kind == T::Else || kind == T::End ||
           kind == T::Do || kind == T::While || kind == T::For || kind == T::Repeat || kind == T::Until ||
           kind == T::Function;
}

bool isBracket(T kind) {
    return kind >= T::OpenParen && kind <= T::CloseBrace;
}

/// The item for a function or a value of the top level, which `holder` names.
OutlineItem itemOf(const Analysis& analysis, const Node& holder, const Node* value) {
    const SyntaxTree& tree = analysis.tree();
    const Node* whole = holder.kind == N::NamedItem ? &holder : analysis.parent(holder);
    if (whole->kind == N::List)
        whole = whole->childCount == 1 ? analysis.parent(*whole) : value ? value : &holder;
    OutlineItem item;
    item.name = holder.kind == N::NamedItem ? std::string(tree.spelling(holder)) : compactText(tree, holder);
    item.nameRange = holder.kind == N::Index ? tree.range(holder) : tree.token(holder).range;
    item.range = tree.range(*whole);
    item.tokens = analysis.tokensIn(*whole);
    using Kind = OutlineItem::Kind;
    item.kind = value && value->kind == N::Table ? Kind::Table : Kind::Variable;
    if (value && isFunction(*value)) {
        item.kind = value->kind == N::Method ? Kind::Method : Kind::Function;
        item.parameters = listed(parameterNames(tree, *value));
    }
    return item;
}

void addTopLevelVariables(const Analysis& analysis, std::vector<OutlineItem>& items) {
    const SyntaxTree& tree = analysis.tree();
    std::unordered_set<const Symbol*> seen;
    for (const Node& statement : tree.children(tree.root)) {
        if (statement.kind != N::Assign && statement.kind != N::Local)
            continue;
        const auto values = tree.children(tree.child(statement, 1));
        for (size_t at = 0; const Node& name : tree.children(tree.child(statement, 0))) {
            const Node* value = at < values.size() ? &values[at] : nullptr;
            ++at;
            if (name.kind == N::Name && !(value && isFunction(*value)) && seen.insert(symbolOf(analysis, name)).second)
                items.push_back(itemOf(analysis, name, value));
        }
    }
}

} // namespace

std::optional<NameAt> nameAt(const Analysis& analysis, uint32_t offset) {
    const auto token = nameTokenAt(analysis, offset);
    if (!token)
        return std::nullopt;
    return NameAt{analysis.tree().tokens[*token].range, analysis.symbols().ofToken(*token)};
}

NameReach references(const Shapes& shapes, uint32_t offset) {
    const auto name = nameAt(shapes.analysis(), offset);
    return name ? NameRules(shapes).reachOf(*name->symbol, name->range.begin) : NameReach();
}

std::vector<OutlineItem> outlineItems(const Analysis& analysis) {
    std::vector<OutlineItem> items;
    addTopLevelVariables(analysis, items);
    for (const Node& node : analysis.tree().nodes) {
        const Node* holder = isFunction(node) ? holderOf(analysis, node) : nullptr;
        if (holder && (holder->kind == N::Index || symbolOf(analysis, *holder)))
            items.push_back(itemOf(analysis, *holder, &node));
    }
    std::ranges::sort(items, {}, [](const OutlineItem& item) { return item.range.begin; });
    for (int index = 0; OutlineItem& item : items) {
        item.parent = index++ - 1;
        while (item.parent >= 0 && items[item.parent].range.end <= item.range.begin)
            item.parent = items[item.parent].parent;
    }
    return items;
}

std::vector<Range> foldRanges(const Analysis& analysis) {
    const SyntaxTree& tree = analysis.tree();
    const Source& source = analysis.source();
    std::vector<Range> folds;
    const auto add = [&](uint32_t begin, uint32_t end) {
        if (end <= begin || source.expandedLine(begin) == source.expandedLine(end))
            return;
        const Position first = source.position(begin);
        const Position last = source.position(end);
        if (first.file == last.file && first.tab == last.tab)
            folds.push_back({begin, end});
    };
    for (const Enclosure& enclosure : enclosures(analysis)) {
        const Token& closer = tree.tokens[enclosure.end];
        const bool staysInView = closer.startsLine && closer.kind != T::EndOfCode;
        add(tree.tokens[enclosure.first - 1].range.begin,
            staysInView ? std::max(lineAround(tree.code, closer.range.begin).begin, 1U) - 1
                        : tree.tokens[enclosure.end - 1].range.end);
    }
    for (const Token& token : tree.tokens) {
        if (token.kind == T::String)
            add(token.range.begin, token.range.end);
    }
    for (const Range comment : tree.comments)
        add(comment.begin, comment.end);
    std::ranges::sort(folds, {}, &Range::begin);
    return folds;
}

std::vector<Range> matchingTokens(const Analysis& analysis, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    const auto kindOf = [&](uint32_t token) { return tree.tokens[token].kind; };
    const auto start = tokenAt(
        analysis, offset, [&](uint32_t token) { return isBracket(kindOf(token)) || isBlockKeyword(kindOf(token)); });
    if (!start)
        return {};
    const Node* node = &analysis.nodeOf(*start);
    if (node->kind == N::Block)
        return {tree.tokens[*start].range};
    if (node->kind == N::FunctionStatement || node->kind == N::LocalFunction)
        node = &tree.child(*node, 1);
    const auto belongs = isBracket(kindOf(*start)) ? isBracket : isBlockKeyword;
    std::vector<Range> found;
    for (uint32_t token = std::min(node->token, node->firstToken); token < node->endToken; ++token) {
        if (belongs(kindOf(token)) && (token == node->token || &analysis.nodeOf(token) == node))
            found.push_back(tree.tokens[token].range);
    }
    if (found.size() == 1 && isShortForm(tree, *node))
        return {};
    return found;
}

} // namespace lang
