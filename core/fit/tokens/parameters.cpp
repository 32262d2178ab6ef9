#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "lang/syntax/token_rules.h"

namespace fit {
namespace {

std::span<const Node> argumentsOf(const Round& round, const Node& call) {
    return round.tree.children(call).subspan(1);
}

/// Takes out one of a list, with a comma if it has others.
Replacement without(const Round& round, std::span<const Node> list, size_t index) {
    const Node& item = list[index];
    if (index + 1 < list.size())
        return {round.between(item.firstToken, item.endToken + 1), ""};
    return {round.between(item.firstToken - (index > 0 ? 1 : 0), item.endToken), ""};
}

/// Whether the argument at that place is one value that may go, without changing what the others give.
bool mayGo(const Round& round, std::span<const Node> arguments, size_t index) {
    const bool endsOpen = !arguments.empty() && !round.facts.givesOneValue(arguments.back());
    if (index + 1 >= arguments.size() && endsOpen)
        return false;
    if (index >= arguments.size())
        return true;
    const bool opensOther =
        index > 0 && index + 1 == arguments.size() && !round.facts.givesOneValue(arguments[index - 1]);
    return !opensOther && round.effects.of(arguments[index]).isPure();
}

/// The literal that every call passes there, or nothing.
std::string commonLiteral(const Round& round, const KnownFunction& known, size_t index) {
    std::string common;
    for (const Node* call : known.calls) {
        const auto arguments = argumentsOf(round, *call);
        const bool isGiven = index < arguments.size();
        if (isGiven && !lang::isLiteral(round.tree, arguments[index]))
            return "";
        const std::string literal = isGiven ? lang::compactText(round.tree, arguments[index]) : "nil";
        if (!common.empty() && literal != common)
            return "";
        common = literal;
    }
    return common;
}

bool dropParameter(Round& round, const KnownFunction& known, size_t index) {
    const auto parameters = round.items(*known.function, 0);
    const Symbol* parameter = round.symbolOf(parameters[index]);
    if (!parameter || !hasUniqueName(*parameter) || assignmentsOf(*parameter) > 0)
        return false;
    const auto reads = std::span(parameter->references).subspan(1);
    const std::string literal = commonLiteral(round, known, index);
    if (!reads.empty() && (literal.empty() || literal.size() * (reads.size() - 1) > 100))
        return false;
    std::vector<Replacement> edits{without(round, parameters, index)};
    std::vector<Range> claims{round.tree.range(round.child(*known.function, 0))};
    for (const lang::Reference& read : reads) {
        edits.push_back(round.put(round.analysis.nodeOf(read.token), literal,
                                  literal[0] == '-' ? lang::unaryPrecedence : lang::atomPrecedence));
    }
    for (const Node* call : known.calls) {
        const auto arguments = argumentsOf(round, *call);
        if (!mayGo(round, arguments, index))
            return false;
        if (index < arguments.size())
            edits.push_back(without(round, arguments, index));
        claims.push_back(round.at(call->token));
    }
    return round.offer(std::move(edits), std::move(claims));
}

/// The most arguments that anything which is called there takes, if that is known.
std::optional<size_t> argumentsTaken(Round& round, const Node& call) {
    const lang::Shapes* shapes = round.shapes();
    std::optional<size_t> most;
    for (const lang::ValueId value : shapes ? shapes->calleeOf(call).list() : std::vector<lang::ValueId>()) {
        const lang::CallableFacts* callable = shapes->inferred().callable(value);
        if (!callable || callable->function <= 0 || shapes->functions()[callable->function].takesAnyNumber)
            return std::nullopt;
        most = std::max(most.value_or(0), shapes->functions()[callable->function].parameterCount);
    }
    return most;
}

void dropLastArgument(Round& round, const Node& call) {
    const auto arguments = argumentsOf(round, call);
    const std::optional<size_t> taken = argumentsTaken(round, call);
    const size_t given = arguments.size() + (call.kind == N::MethodCall ? 1 : 0);
    if (taken && (given > *taken || arguments.back().kind == N::Nil) && mayGo(round, arguments, arguments.size() - 1))
        round.offer({without(round, arguments, arguments.size() - 1)}, {round.at(call.token)});
}

} // namespace

void dropParameters(Round& round) {
    for (const Symbol& symbol : round.analysis.symbols().all()) {
        const std::optional<KnownFunction> known = knownFunction(round, symbol);
        for (size_t left = known && !known->calls.empty() ? round.items(*known->function, 0).size() : 0;
             left > 0 && !dropParameter(round, *known, left - 1);)
            --left;
    }
    for (const Node& node : round.tree.nodes) {
        if (lang::isCall(node) && node.childCount > 1 && !lang::calledBuiltin(round.analysis, node))
            dropLastArgument(round, node);
    }
}

} // namespace fit
