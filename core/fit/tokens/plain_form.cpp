#include "fit/tokens/expression_queries.h"
#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "lang/shapes/name_rules.h"
#include "minify/naming.h"

namespace fit {
namespace {

using lang::SymbolKind;

Replacement after(const Round& round, uint32_t token, Snippet code) {
    return {{round.at(token).end, round.at(token).end}, std::move(code)};
}

Replacement before(const Round& round, uint32_t token, Snippet code) {
    return {{round.at(token).begin, round.at(token).begin}, std::move(code)};
}

bool mayBeSplit(const Round& round, const Node& statement) {
    const auto targets = round.items(statement, 0);
    const auto values = round.items(statement, 1);
    if (targets.size() < 2 || targets.size() != values.size())
        return false;
    std::unordered_set<const Symbol*> seen;
    const auto isPlain = [&](const Node& target) {
        return target.kind == N::Name && hasUniqueName(*round.symbolOf(target)) &&
               seen.insert(round.symbolOf(target)).second;
    };
    const auto isConstant = [&](const Node& value) { return lang::isLiteral(round.tree, value); };
    // What has a function in it could not be merged again.
    return std::ranges::all_of(targets, isPlain) &&
           (statement.kind == N::Local ? !contains(round, statement, N::Function)
                                       : std::ranges::all_of(values, isConstant));
}

bool mayBecomeGlobal(const Round& round, const Node& name) {
    const Symbol& symbol = *round.symbolOf(name);
    return hasUniqueName(symbol) && std::ranges::all_of(symbol.references, [&](const lang::Reference& reference) {
               const Node& use = round.analysis.nodeOf(reference.token);
               const bool isAtTop = !lang::enclosingFunction(round.analysis, use);
               const LateRead late = lateReadOf(round, use);
               return late != LateRead::AsTable && (!isAtTop || late == LateRead::None) &&
                      round.rules.mayCost(round.draft.originOf(reference.token), 4);
           });
}

} // namespace

void spellOut(Round& round) {
    std::vector<Replacement> edits;
    for (const Node& node : round.tree.nodes) {
        const uint32_t opening = node.token + (node.kind == N::MethodCall ? 1 : 0);
        if (node.kind == N::Print) {
            edits.push_back({round.at(node.firstToken), "print("});
            edits.push_back(after(round, node.endToken - 1, ")"));
        } else if (lang::isCall(node) && round.tree.tokens[opening].kind != T::OpenParen) {
            edits.push_back(before(round, opening, "("));
            edits.push_back(after(round, node.endToken - 1, ")"));
        } else if (node.kind == N::FunctionStatement && round.child(node, 0).kind == N::Field) {
            const Node& function = round.child(node, 1);
            edits.push_back({round.at(node.firstToken), ""});
            edits.push_back({round.at(function.firstToken - 2), "."});
            edits.push_back(before(round, function.firstToken, "=function"));
            if (function.kind == N::Method)
                edits.push_back(after(round, function.firstToken, round.items(function, 0).empty() ? "self" : "self,"));
        }
    }
    for (const Node& node : round.tree.nodes) {
        if (round.parent(node).kind == N::Block && round.tree.tokens[node.firstToken].kind == T::OpenParen)
            edits.push_back(before(round, node.firstToken, ";"));
    }
    round.offer(std::move(edits));
}

void makeNamesUnique(Round& round) {
    const lang::Analysis& analysis = round.analysis;
    const lang::Shapes* shapes = round.rules.hasPlainGlobals ? nullptr : round.shapes();
    const lang::NameRules rules = shapes ? lang::NameRules(*shapes) : lang::NameRules(analysis);
    const auto isPlainGlobal = [&](const Symbol& global) {
        const bool isAlone = round.rules.hasPlainGlobals ||
                             (shapes && !lang::twinOf(analysis, global) &&
                              std::ranges::none_of(global.references, &lang::Reference::isUnderEnvironment));
        return global.isSet && isAlone && !round.rules.hints.preserves(global) && rules.mayChange(global);
    };
    std::vector<Replacement> edits;
    for (const Symbol& symbol : analysis.symbols().all()) {
        if (symbol.kind == SymbolKind::Field || lang::isKnownToConsole(analysis, symbol, symbol.name) ||
            (symbol.kind == SymbolKind::Global && !isPlainGlobal(symbol)))
            continue;
        const std::string name = round.freshName(symbol.name);
        for (const lang::Reference& reference : symbol.references)
            edits.push_back({round.at(reference.token), name});
    }
    round.offer(std::move(edits));
}

void splitAssignments(Round& round) {
    for (const Node& node : round.tree.nodes) {
        if ((node.kind != N::Local && node.kind != N::Assign) || !mayBeSplit(round, node))
            continue;
        Snippet code;
        for (size_t at = 0; const Node& target : round.items(node, 0))
            code += (node.kind == N::Local ? "local" : "") + round.copy(target) + "=" +
                    round.copy(round.items(node, 1)[at++]);
        round.offer({{round.tree.range(node), code}});
    }
}

void makeTopLevelGlobal(Round& round) {
    // After a goto, a declaration could make a second variable.
    if (!round.rules.hasPlainGlobals || hasLabel(round, round.tree.root))
        return;
    for (const Node& node : round.tree.children(round.tree.root)) {
        if (node.kind != N::Local && node.kind != N::LocalFunction)
            continue;
        const auto names = node.kind == N::Local ? round.items(node, 0) : round.tree.children(node).first(1);
        if (!std::ranges::all_of(names, [&](const Node& name) { return mayBecomeGlobal(round, name); }))
            continue;
        const bool isBare = node.kind == N::Local && round.items(node, 1).empty();
        round.offer({{isBare ? round.tree.range(node) : round.at(node.firstToken), ""}});
    }
}

void implySelf(Round& round) {
    std::vector<uint32_t> takenUses;
    lang::walk(round.tree, round.tree.root, [&](const Node& node) {
        if (node.kind != N::FunctionStatement || round.child(node, 0).kind != N::Field)
            return true;
        const Node& function = round.child(node, 1);
        const auto parameters = round.items(function, 0);
        const Symbol* first = parameters.empty() ? nullptr : round.symbolOf(parameters[0]);
        const Symbol* global = round.analysis.symbols().global("self");
        const auto isInside = [&](uint32_t token) { return isWithin(function, token); };
        if (!first || !hasUniqueName(*first) || round.holdsMarkedFunction(node) || round.isPacked(node) ||
            std::ranges::any_of(takenUses, isInside) ||
            (global && std::ranges::any_of(global->references, isInside, &lang::Reference::token)))
            return true;
        const uint32_t declaration = parameters[0].token;
        std::vector<Replacement> edits{{round.at(function.firstToken - 2), ":"},
                                       {round.between(declaration, declaration + (parameters.size() > 1 ? 2 : 1)), ""}};
        std::erase_if(takenUses, [&](uint32_t token) { return token < node.firstToken; });
        for (const lang::Reference& reference : std::span(first->references).subspan(1)) {
            edits.push_back({round.at(reference.token), "self"});
            takenUses.push_back(reference.token);
        }
        round.offer(std::move(edits));
        return true;
    });
}

} // namespace fit
