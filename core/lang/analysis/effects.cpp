#include "lang/analysis/effects.h"

#include "lang/analysis/metamethods.h"
#include "lang/analysis/tree_queries.h"

#include <algorithm>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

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
    m_hasOperatorHooks = std::ranges::any_of(operatorMetamethods(), isNamed, &OperatorMetamethod::name);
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

} // namespace lang
