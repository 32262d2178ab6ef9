#include "lang/analysis/effects.h"

#include "lang/analysis/expressions.h"
#include "lang/analysis/shared_names.h"
#include "lang/analysis/tree_queries.h"

#include <algorithm>
#include <array>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

constexpr auto operatorHooks = std::to_array<std::string_view>(
    {"__add", "__sub",  "__mul",  "__div",  "__mod",  "__pow",   "__unm",  "__concat", "__eq",
     "__lt",  "__le",   "__len",  "__idiv", "__and",  "__or",    "__xor",  "__not",    "__shl",
     "__shr", "__lshr", "__rotl", "__rotr", "__peek", "__peek2", "__peek4"});

/// Whether `__index` may be given a function, rather than a table.
bool mayIndexByFunction(const Analysis& analysis) {
    const Symbols& symbols = analysis.symbols();
    for (const Symbol* hook : {symbols.field("__index"), symbols.global("__index")}) {
        for (const Reference& reference : hook ? std::span(hook->references) : std::span<const Reference>()) {
            const Symbol* named = reference.value ? symbolOf(analysis, *reference.value) : nullptr;
            if (reference.value &&
                (isFunction(*reference.value) || (named && (named->functionValue() || named->builtin))))
                return true;
        }
    }
    return analysis.isInString("__index");
}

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

void Effects::add(const Effects& more) {
    runsCode |= more.runsCode;
    usesConsole |= more.usesConsole;
    peeks |= more.peeks;
    readsAnyKey |= more.readsAnyKey;
    writesAnyKey |= more.writesAnyKey;
    reads.insert(more.reads.begin(), more.reads.end());
    writes.insert(more.writes.begin(), more.writes.end());
}

EffectFinder::EffectFinder(const Analysis& analysis) : m_analysis(analysis) {
    const auto isNamed = [&](std::string_view name) {
        return analysis.symbols().field(name) || analysis.symbols().global(name) || analysis.isInString(name);
    };
    m_hasReadHooks = mayIndexByFunction(analysis);
    m_hasWriteHooks = isNamed("__newindex");
    m_hasOperatorHooks = std::ranges::any_of(operatorHooks, isNamed);
    m_hasTextHooks = isNamed("__tostring");
}

void EffectFinder::addCall(const Node& call, Effects& effects) const {
    using Effect = Builtin::Effect;
    const Builtin* builtin = calledBuiltin(m_analysis, call);
    const Effect effect = builtin ? builtin->effect : Effect::Anything;
    if (effect == Effect::ReadsTables || effect >= Effect::Anything ||
        (builtin->has(Builtin::ShowsText) && m_hasTextHooks)) {
        effects.runsCode = true;
    } else if (effect != Effect::None) {
        effects.usesConsole = true;
        effects.readsAnyKey |= builtin->has(Builtin::TakesTable);
    }
}

void EffectFinder::addName(const Node& node, Effects& effects) const {
    const Symbol* symbol = symbolOf(m_analysis, node);
    const bool isInTable = node.kind != N::Name || (!symbol->isVariable() && m_analysis.symbols().usesEnvironment());
    const bool isWritten = isAssigned(m_analysis, node);
    const bool isUsed = !isWritten || m_analysis.parent(node)->kind == N::CompoundAssign;
    effects.runsCode |= isInTable && ((isWritten && m_hasWriteHooks) || (isUsed && m_hasReadHooks));
    if (!symbol) {
        effects.writesAnyKey |= isWritten;
        effects.readsAnyKey |= isUsed;
        return;
    }
    if (isWritten)
        effects.writes.insert(symbol->name);
    if (isUsed)
        effects.reads.insert(symbol->name);
}

Effects EffectFinder::of(const Node& node) const {
    const SyntaxTree& tree = m_analysis.tree();
    Effects effects;
    walk(tree, node, [&](const Node& part) {
        const T symbol = tree.token(part).kind;
        if (isCall(part)) {
            addCall(part, effects);
        } else if (part.kind == N::Name || part.kind == N::Field || part.kind == N::Index) {
            addName(part, effects);
        } else if (part.kind == N::GenericFor) {
            effects.runsCode = true;
        } else if (part.kind == N::Binary || part.kind == N::Unary || part.kind == N::CompoundAssign) {
            const bool isLogic = symbol == T::And || symbol == T::Or || symbol == T::Not;
            effects.runsCode |= m_hasOperatorHooks && !isLogic && !numberValue(tree, part);
            effects.readsAnyKey |= symbol == T::Hash;
            effects.peeks |= part.kind == N::Unary && (symbol == T::At || symbol == T::Percent || symbol == T::Dollar);
        }
        return !isFunction(part);
    });
    return effects;
}

bool isEnvironmentOpen(const Analysis& analysis) {
    const Symbol* environment = analysis.symbols().global(environmentName);
    return environment && std::ranges::any_of(environment->references, [&](const Reference& reference) {
               const Node& user = *analysis.parent(analysis.nodeOf(reference.token));
               const bool isFallback = user.kind == N::NamedItem && analysis.tree().spelling(user) == "__index";
               return user.kind != N::Field && !isFallback;
           });
}

bool isPacedByCpu(const Analysis& analysis) {
    return std::ranges::none_of(analysis.symbols().all(), [](const Symbol& symbol) {
        return symbol.name == "_draw" || symbol.name.starts_with("_update") || symbol.name == "flip";
    });
}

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
