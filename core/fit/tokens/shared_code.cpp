#include "fit/tokens/fragments.h"
#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"

#include <map>

namespace fit {
namespace {

constexpr size_t mostParameters = 8;
/// Fewer would not be worth the bytes and cycles.
constexpr int leastGain = 2;
/// The interpreter and the moved strings have these at the top level.
constexpr int localsOfAddedCode = 3;

/// A function that stands for some fragments.
struct SharedFunction {
    std::vector<Fragment> calls;
    /// The statement of the top level that it goes before.
    const Node* place = nullptr;
    /// For each parameter, the leaves that it stands for, by their distance from the fragment's start.
    std::vector<std::vector<uint32_t>> parameters{};
    bool takesEnvironment = false;
    bool isLocal = false;
    int gain = 0;
};

class CodeSharer {
public:
    explicit CodeSharer(Round& round)
        : m_round(round), m_symbols(round.analysis.symbols()), m_functions(round.functions()),
          m_freeLocals(freeTopLevelLocals(round) - localsOfAddedCode) {
        const auto top = round.tree.children(round.tree.root);
        // A goto may not jump over a definition.
        m_lastPlace = &*std::find_if(top.begin(), top.end() - 1, [&](const Node& statement) {
            return statement.kind == N::Label || !lang::exitsOf(round.analysis, {&statement, 1}).empty();
        });
    }

    void run() {
        std::vector<SharedFunction> found;
        for (const std::vector<Fragment>& group : likeFragments(m_round)) {
            for (const std::vector<Fragment>& part : partsOf(group)) {
                if (SharedFunction function = functionFor(part); function.gain >= leastGain)
                    found.push_back(std::move(function));
            }
        }
        std::ranges::stable_sort(found, std::greater(), &SharedFunction::gain);
        for (const SharedFunction& first : found) {
            const SharedFunction function = functionFor(first.calls);
            // If much of it has gone to others, the next round will know better.
            if (function.gain >= std::max(leastGain, first.gain * 2 / 3) && (!function.isLocal || m_freeLocals > 0) &&
                offer(function))
                m_freeLocals -= function.isLocal ? 1 : 0;
        }
    }

private:
    std::string_view textAt(const Fragment& fragment, uint32_t offset) const {
        return m_round.tree.text(m_round.at(fragment.firstToken() + offset));
    }
    std::vector<uint32_t> leavesOf(const Fragment& fragment) const {
        std::vector<uint32_t> leaves;
        for (uint32_t token = fragment.firstToken(); token < fragment.endToken(); ++token) {
            if (isLeaf(m_round, token))
                leaves.push_back(token - fragment.firstToken());
        }
        return leaves;
    }

    /// The group; those of it that have a leaf in common; and those that have all but their variables in common.
    std::vector<std::vector<Fragment>> partsOf(const std::vector<Fragment>& group) const {
        constexpr size_t mostTried = 6;
        std::vector<std::vector<Fragment>> parts{group};
        if (group.size() == 2)
            return parts;
        const std::vector<uint32_t> leaves = leavesOf(group[0]);
        const auto split = [&](std::span<const uint32_t> by) {
            std::map<std::string, std::vector<Fragment>> alike;
            for (const Fragment& fragment : group) {
                std::string key;
                for (const uint32_t leaf : by) {
                    const Symbol* symbol = m_symbols.ofToken(fragment.firstToken() + leaf);
                    key.append(symbol && symbol->function ? "" : textAt(fragment, leaf)).append(",");
                }
                alike[key].push_back(fragment);
            }
            for (auto& [key, part] : alike) {
                if (part.size() > 1 && part.size() < group.size())
                    parts.push_back(std::move(part));
            }
        };
        split(leaves);
        for (size_t at = 0; at < std::min(leaves.size(), mostTried); ++at) {
            split(std::span(leaves).subspan(at, 1));
            if (at > 0)
                split(std::span(leaves).first(at + 1));
        }
        return parts;
    }

    /// How far into the fragment the variable at that token is declared, if it is in there.
    std::optional<uint32_t> declarationOf(const Fragment& fragment, uint32_t leaf) const {
        const Symbol* symbol = m_symbols.ofToken(fragment.firstToken() + leaf);
        const bool isInner = symbol && symbol->isVariable() && symbol->references[0].token >= fragment.firstToken();
        return isInner ? std::optional(symbol->references[0].token - fragment.firstToken()) : std::nullopt;
    }

    /// Whether the variable keeps its value while the fragment runs.
    bool mayBePassed(const Fragment& fragment, const Symbol* symbol) const {
        if (!symbol || assignmentsOf(*symbol) == 0)
            return true;
        const auto isSetWithin = [&](const lang::Reference& use) {
            return use.access != lang::Access::Read && use.token >= fragment.firstToken() &&
                   use.token < fragment.endToken();
        };
        const bool isAtHome = m_functions.around(fragment.firstToken()) == m_functions.indexOf(symbol->function);
        // The top level stands still during a call, unless that yields.
        const bool isSuspended = !symbol->function && !m_symbols.global("yield");
        return (isAtHome || isSuspended) && !isSetElsewhere(m_round.analysis, *symbol) &&
               std::ranges::none_of(symbol->references, isSetWithin);
    }

    /// False if the calls cannot be of one function.
    bool findParameters(SharedFunction& function) const {
        const Fragment& first = function.calls[0];
        const uint32_t place = m_round.at(function.place->firstToken).begin;
        for (const uint32_t leaf : leavesOf(first)) {
            const auto inner = declarationOf(first, leaf);
            const auto all = [&](const auto& holds) { return std::ranges::all_of(function.calls, holds); };
            if (!all([&](const Fragment& call) { return declarationOf(call, leaf) == inner; }))
                return false;
            const Symbol* symbol = m_symbols.ofToken(first.firstToken() + leaf);
            const bool isInSight =
                !symbol || !symbol->isVariable() || (!symbol->function && lang::holds(symbol->scope, place));
            if (inner ||
                (isInSight && all([&](const Fragment& call) { return textAt(call, leaf) == textAt(first, leaf); })))
                continue;
            if (!all([&](const Fragment& call) {
                    return mayBePassed(call, m_symbols.ofToken(call.firstToken() + leaf));
                }))
                return false;
            const auto twin = std::ranges::find_if(function.parameters, [&](const std::vector<uint32_t>& other) {
                return all([&](const Fragment& call) { return textAt(call, leaf) == textAt(call, other[0]); });
            });
            (twin == function.parameters.end() ? function.parameters.emplace_back() : *twin).push_back(leaf);
            if (function.parameters.size() > mostParameters)
                return false;
        }
        return true;
    }

    /// Whether it names `_ENV`, or anything in it.
    bool needsEnvironment(const Fragment& fragment) const {
        const Symbol* outer = m_functions.environmentAt(fragment.firstToken());
        for (uint32_t token = fragment.firstToken(); token < fragment.endToken(); ++token) {
            const Symbol* symbol = m_symbols.ofToken(token);
            const bool isGlobal = symbol && symbol->kind == lang::SymbolKind::Global && !symbol->isLocalBuiltin();
            if ((symbol && symbol == outer) || (isGlobal && m_functions.environmentAt(token) == outer))
                return true;
        }
        return false;
    }

    bool findEnvironment(SharedFunction& function) const {
        const Symbol* chunk = m_symbols.global(lang::environmentName);
        const Symbol* atPlace = m_functions.environmentAt(function.place->firstToken);
        for (const Fragment& call : function.calls) {
            const Symbol* own = m_functions.environmentAt(call.firstToken());
            function.takesEnvironment |= own != atPlace && needsEnvironment(call);
            function.isLocal |= own || !m_round.rules.hasPlainGlobals;
        }
        return !function.takesEnvironment || std::ranges::all_of(function.calls, [&](const Fragment& call) {
            const Symbol* own = m_functions.environmentAt(call.firstToken());
            return mayBePassed(call, own ? own : chunk);
        });
    }

    SharedFunction functionFor(const std::vector<Fragment>& fragments) const {
        SharedFunction function;
        for (const Fragment& fragment : fragments) {
            if ((function.calls.empty() || function.calls.back().endToken() <= fragment.firstToken()) &&
                m_round.isFree(m_round.rangeOf(fragment.nodes)))
                function.calls.push_back(fragment);
        }
        if (function.calls.size() < 2)
            return function;
        const Fragment& first = function.calls[0];
        const auto top = m_round.tree.children(m_round.tree.root);
        function.place =
            std::min(m_lastPlace, &*std::ranges::upper_bound(top, first.firstToken(), {}, &Node::endToken));
        if (!findParameters(function) || !findEnvironment(function))
            return function;
        const int arguments = static_cast<int>(function.parameters.size()) + (function.takesEnvironment ? 1 : 0);
        const int tokens = m_round.analysis.tokensIn(m_round.rangeOf(first.nodes));
        function.gain = -(3 + arguments + (first.isExpression ? 1 : 0) + tokens);
        for (const std::vector<uint32_t>& leaves : function.parameters) {
            for (const uint32_t leaf : leaves)
                function.gain -=
                    isBareArgument(first.firstToken() + leaf) || isSigned(first.firstToken() + leaf) ? 1 : 0;
        }
        for (const Fragment& call : function.calls) {
            const bool needsBrackets = call.nodes[0].kind == N::Table && isBareArgument(call.firstToken());
            function.gain += tokens - (isBare(function, call) ? 2 : 2 + arguments) - (needsBrackets ? 1 : 0);
        }
        return function;
    }

    /// Whether a minus before it is free only as long as it is a numeral.
    bool isSigned(uint32_t token) const { return m_round.analysis.tokensIn(m_round.at(token)) == 0; }
    bool isBareArgument(uint32_t token) const {
        const Node& call = m_round.parent(m_round.analysis.nodeOf(token));
        return (call.kind == N::Call && call.token == token) || (call.kind == N::MethodCall && call.token + 1 == token);
    }
    bool isBare(const SharedFunction& function, const Fragment& call) const {
        return !function.takesEnvironment && function.parameters.size() == 1 &&
               m_round.tree.tokens[call.firstToken() + function.parameters[0][0]].kind == T::String;
    }

    bool offer(const SharedFunction& function) {
        const Fragment& first = function.calls[0];
        const std::string name = m_round.freshName("shared");
        std::vector<std::string> names(function.takesEnvironment ? 1 : 0, "_ENV");
        std::vector<Replacement> uses;
        for (const std::vector<uint32_t>& leaves : function.parameters) {
            names.push_back(m_round.freshName("part" + std::to_string(names.size())));
            for (const uint32_t leaf : leaves) {
                const uint32_t token = first.firstToken() + leaf;
                uses.push_back({m_round.at(token), isBareArgument(token) ? "(" + names.back() + ")" : names.back()});
            }
        }
        const uint32_t place = m_round.at(function.place->firstToken).begin;
        const std::string heading = (function.isLocal ? "local function " : "function ") + name + "(" +
                                    lang::listed(names, ",") + (first.isExpression ? ") return" : ")");
        std::vector<Replacement> edits{
            {{place, place}, heading + m_round.copy(m_round.rangeOf(first.nodes), std::move(uses)) + "end"}};
        for (const Fragment& call : function.calls) {
            Snippet arguments = function.takesEnvironment ? "_ENV" : "";
            for (const std::vector<uint32_t>& leaves : function.parameters)
                arguments +=
                    (arguments.code().empty() ? "" : ",") + m_round.copy(m_round.at(call.firstToken() + leaves[0]));
            const Snippet code = name + (isBare(function, call) ? arguments : "(" + arguments + ")");
            const bool needsBrackets = call.nodes[0].kind == N::Table && isBareArgument(call.firstToken());
            edits.push_back({m_round.rangeOf(call.nodes), needsBrackets ? "(" + code + ")" : code});
        }
        return m_round.offer(std::move(edits));
    }

    Round& m_round;
    const lang::Symbols& m_symbols;
    const lang::FunctionList& m_functions;
    int m_freeLocals;
    const Node* m_lastPlace;
};

} // namespace

void shareCode(Round& round) {
    if (round.tree.root.childCount > 0)
        CodeSharer(round).run();
}

} // namespace fit
