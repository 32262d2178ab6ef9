#include "fit/tokens/expression_queries.h"
#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "lang/syntax/measure.h"

namespace fit {
namespace {

/// Lua allows a function 200 variables, and the top level needs its own for other savings.
constexpr size_t mostVariables = 120, mostTopLevelVariables = 12;

class FunctionInliner {
public:
    FunctionInliner(Round& round, const KnownFunction& known)
        : m_round(round), m_known(known), m_function(*known.function), m_parameters(round.items(m_function, 0)),
          m_body(round.items(m_function, 1)) {}

    /// `added` has the variables that each function has gained in this round.
    void run(std::unordered_map<int, size_t>& added) {
        const auto isPlain = [&](const Node& name) {
            return name.kind == N::Name && hasUniqueName(*m_round.symbolOf(name));
        };
        // Whether a global is set in some other place, and to which closure, is known only as the game runs.
        const bool isSure =
            m_known.definition->kind == N::LocalFunction || &m_round.parent(*m_known.definition) == &m_round.tree.root;
        if (m_known.calls.empty() || !isSure || !std::ranges::all_of(m_parameters, isPlain) ||
            m_round.holdsMarkedFunction(m_function) ||
            !std::ranges::all_of(m_known.calls, [this](const Node* call) { return mayMoveTo(*call); }) ||
            hasLateRead(m_round, m_function) || inlineValue() || m_known.calls.size() > 1)
            return;
        const lang::FunctionList& functions = m_round.functions();
        const int caller = functions.around(m_known.calls[0]->token);
        const size_t own = functions[functions.indexOf(&m_function)].variables.size();
        const bool hasRoom = caller == 0 ? own <= mostTopLevelVariables
                                         : functions[caller].variables.size() + added[caller] + own <= mostVariables;
        if (hasRoom && inlineBody(*m_known.calls[0], caller == 0 && own > 0))
            added[caller] += own;
    }

private:
    /// Whether each name in the function means the same there.
    bool mayMoveTo(const Node& call) const {
        const lang::FunctionList& functions = m_round.functions();
        if (isWithin(m_function, call.token) || m_round.isPacked(call) ||
            functions.environmentAt(call.token) != functions.environmentAt(m_known.definition->firstToken))
            return false;
        const uint32_t offset = m_round.at(call.token).begin;
        for (uint32_t token = m_function.firstToken; token < m_function.endToken; ++token) {
            const Symbol* symbol = m_round.analysis.symbols().ofToken(token);
            const bool isOuter = symbol && symbol->isVariable() && !isWithin(m_function, symbol->references[0].token);
            if (isOuter && !lang::holds(symbol->scope, offset))
                return false;
        }
        return true;
    }

    /// Whether an argument may be worked out where its parameter stands, as often as that does.
    bool maySubstitute(const Node& argument, size_t reads, bool isValuePure) const {
        const Symbol* variable = argument.kind == N::Name ? m_round.symbolOf(argument) : nullptr;
        if (lang::isLiteral(m_round.tree, argument) ||
            (variable && variable->isVariable() && assignmentsOf(*variable) == 0))
            return true;
        const lang::Effects effects = m_round.effects.of(argument);
        return effects.isPure() && !effects.peeks && (reads == 0 || (isValuePure && (reads == 1 || variable)));
    }

    std::optional<Replacement> valueFor(const Node& call, const Node& value) const {
        const auto arguments = m_round.tree.children(call).subspan(1);
        if (m_round.parent(call).kind == N::Block || arguments.size() > m_parameters.size() ||
            (!arguments.empty() && arguments.size() < m_parameters.size() &&
             !m_round.facts.givesOneValue(arguments.back())))
            return std::nullopt;
        const bool isValuePure = !m_round.effects.of(value).runsCode;
        std::vector<Replacement> edits;
        for (size_t at = 0; const Node& parameter : m_parameters) {
            const auto reads = std::span(m_round.symbolOf(parameter)->references).subspan(1);
            const Node* argument = at < arguments.size() ? &arguments[at++] : nullptr;
            if (argument && !maySubstitute(*argument, reads.size(), isValuePure))
                return std::nullopt;
            for (const lang::Reference& read : reads) {
                const Node& name = m_round.analysis.nodeOf(read.token);
                edits.push_back(argument ? m_round.put(name, *argument)
                                         : m_round.put(name, "nil", lang::atomPrecedence));
            }
        }
        const Snippet code = m_round.copy(m_round.tree.range(value), std::move(edits));
        if (value.kind == N::Name)
            return m_round.put(call, code, 0);
        return isPrefix(value) ? m_round.guarded(call, code)
                               : m_round.put(call, code, lang::precedenceOf(m_round.tree, value));
    }

    /// For a function that only returns one expression.
    bool inlineValue() {
        if (m_body.size() != 1 || m_body[0].kind != N::Return || m_body[0].childCount != 1 ||
            contains(m_round, m_body[0], N::Function))
            return false;
        std::vector<Replacement> edits{{m_round.tree.range(*m_known.definition), ""}};
        int gain = m_round.analysis.tokensIn(*m_known.definition);
        for (const Node* call : m_known.calls) {
            std::optional<Replacement> edit = valueFor(*call, m_round.child(m_body[0], 0));
            if (!edit)
                return false;
            gain += m_round.analysis.tokensIn(*call) - lang::countTokens(edit->code.code());
            edits.push_back(std::move(*edit));
        }
        return gain > 0 && m_round.offer(std::move(edits));
    }

    /// Declares the parameters, with the arguments as their values.
    Snippet bindingsFor(std::span<const Node> arguments) const {
        Snippet code;
        for (size_t at = 0; at < m_parameters.size(); ++at) {
            const bool takesRest = at + 1 == m_parameters.size() || at + 1 == arguments.size();
            if (takesRest || at >= arguments.size()) {
                code += "local" + m_round.copy(m_round.rangeOf(m_parameters.subspan(at)));
                return at < arguments.size() ? code + "=" + m_round.copy(m_round.rangeOf(arguments.subspan(at))) : code;
            }
            code += "local" + m_round.copy(m_parameters[at]) + "=" + m_round.copy(arguments[at]);
        }
        return code;
    }

    bool inlineBody(const Node& call, bool needsBlock) {
        const auto arguments = m_round.tree.children(call).subspan(1);
        const Node& user = m_round.parent(call);
        const Node& statement = user.kind == N::Block ? call : user.kind == N::List ? m_round.parent(user) : user;
        const std::vector<const Node*> returns = lang::exitsOf(m_round.analysis, m_body);
        const bool endsInReturn = !m_body.empty() && m_body.back().kind == N::Return;
        if ((m_parameters.empty() && !arguments.empty()) || (user.kind != N::Block && user.childCount != 1))
            return false;

        const Node& block = m_round.child(m_function, 1);
        Snippet code = bindingsFor(arguments);
        if (user.kind == N::Block || user.kind == N::Return) {
            const auto isBare = [](const Node* each) { return each->childCount == 0; };
            const bool mayReturn = user.kind == N::Return ? endsInReturn || endsFunction(m_round, statement)
                                                          : returns.empty() || (endsFunction(m_round, statement) &&
                                                                                std::ranges::all_of(returns, isBare));
            if (!mayReturn || (user.kind == N::Return && !lang::enclosingFunction(m_round.analysis, call)))
                return false;
            code += m_round.copy(block);
        } else if (isPlainAssignment(statement, user) && returns.size() == 1 && endsInReturn &&
                   m_body.back().childCount > 0) {
            code += m_round.copy(m_round.between(block.firstToken, m_body.back().firstToken)) +
                    m_round.copy(m_round.between(statement.firstToken, call.firstToken)) +
                    m_round.copy(m_round.rangeOf(m_round.tree.children(m_body.back())));
        } else {
            return false;
        }
        needsBlock |= hasLabel(m_round, m_round.parent(statement)) || hasLabel(m_round, block) ||
                      (endsInReturn && user.kind == N::Block && &statement != &m_round.tree.children(user).back());
        if (needsBlock && statement.kind == N::Local)
            return false;
        return m_round.offer({{m_round.tree.range(*m_known.definition), ""},
                              {m_round.tree.range(statement), needsBlock ? "do" + code + "end" : code}});
    }

    /// Whether `values` are those of a statement that only sets names.
    bool isPlainAssignment(const Node& statement, const Node& values) const {
        return (statement.kind == N::Local || statement.kind == N::Assign) && &values == &m_round.child(statement, 1) &&
               std::ranges::all_of(m_round.items(statement, 0),
                                   [](const Node& target) { return target.kind == N::Name; });
    }

    Round& m_round;
    const KnownFunction& m_known;
    const Node& m_function;
    std::span<const Node> m_parameters, m_body;
};

} // namespace

void inlineFunctions(Round& round) {
    std::unordered_map<int, size_t> added;
    for (const Symbol& symbol : round.analysis.symbols().all()) {
        if (const std::optional<KnownFunction> known = knownFunction(round, symbol))
            FunctionInliner(round, *known).run(added);
    }
}

} // namespace fit
