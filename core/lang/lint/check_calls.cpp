#include "cart/model/p8scii.h"
#include "lang/analysis/tree_queries.h"
#include "lang/lint/finding_list.h"

#include <algorithm>

// Calls that do not fit their functions: `.` for `:`, the reverse, and too many arguments.
namespace lang {
namespace {

using cart::Message;
using cart::toUtf8;
using N = NodeKind;
using T = TokenKind;

/// A call that may be of more functions than this is not checked.
constexpr size_t mostCallees = 16;

/// What a function does with its first parameter.
struct FirstParameter {
    bool isReceiver = false, isRead = false, isNumber = false, mayBeNil = false;
    std::vector<std::string_view> fields;
};

class CallChecker {
public:
    explicit CallChecker(FindingList& list)
        : m_list(list), m_analysis(list.analysis), m_tree(list.tree), m_shapes(list.shapes) {}

    void run() {
        if (!m_analysis.isWhole())
            return;
        for (const Node& node : m_tree.nodes) {
            if (const Builtin* builtin = calledBuiltin(m_analysis, node);
                builtin && builtin->arguments != Builtin::anyNumber)
                checkCount(node, builtin->name, builtin->arguments);
        }
        const auto& calls = m_shapes.inferred().calls;
        for (auto first = calls.begin(); first != calls.end() && m_shapes.isComplete();) {
            const auto end =
                std::find_if(first, calls.end(), [&](const auto& call) { return call.site != first->site; });
            const Node& site = *first->site;
            if ((site.kind == N::Call || site.kind == N::MethodCall) &&
                static_cast<size_t>(end - first) <= mostCallees &&
                std::none_of(first, end, [](const auto& call) { return call.isIndirect; }))
                check(site, {first, end});
            first = end;
        }
    }

private:
    using Callees = std::span<const Inferred::CallEdge>;

    const FunctionFacts& factsOf(const Inferred::CallEdge& call) const { return m_shapes.functions()[call.function]; }
    std::span<const Node> argumentsOf(const Node& call) const {
        return m_tree.children(call).subspan(call.kind == N::Print ? 0 : 1);
    }

    const FirstParameter& firstOf(const FunctionFacts& function) {
        const auto [entry, isNew] = m_firsts.try_emplace(&function);
        FirstParameter& first = entry->second;
        if (!isNew || function.parameterCount == 0)
            return first;
        const Symbol& parameter = *function.variables[0];
        first.isReceiver = isReceiverName(parameter.name);
        first.isRead = parameter.name == environmentName;
        for (const Reference& use : parameter.references) {
            const Node& user = *m_analysis.parent(m_analysis.nodeOf(use.token));
            const T symbol = m_tree.token(user).kind;
            first.isRead |= use.access == Access::Read;
            first.mayBeNil |= use.access == Access::Write || user.kind == N::If || symbol == T::And ||
                              symbol == T::Or || symbol == T::Not;
            first.isNumber |= user.kind == N::CompoundAssign || (user.kind == N::Binary && symbol >= T::Plus &&
                                                                 symbol != T::Equal && symbol != T::NotEqual);
            if ((user.kind == N::Field || user.kind == N::MethodCall) && user.firstToken == use.token &&
                first.fields.size() < 16)
                first.fields.push_back(m_tree.spelling(user));
        }
        return first;
    }

    void check(const Node& call, Callees callees) {
        const Node& named = call.kind == N::Call ? m_tree.child(call, 0) : call;
        const Symbol* symbol = call.kind == N::Call && isCall(named) ? nullptr : symbolOf(m_analysis, named);
        if (!symbol || m_list.isExempt(symbol->name))
            return;
        const bool lacksColon = named.kind == N::Field && lacksReceiver(call, callees);
        const bool lacksDot = call.kind == N::MethodCall && hasSpareReceiver(call, callees);
        const FunctionFacts& function = factsOf(callees[0]);
        const size_t implied = call.kind == N::MethodCall ? 1 : 0;
        const bool hasTooMany = callees.size() == 1 && !function.takesAnyNumber &&
                                argumentsOf(call).size() + implied > std::max(function.parameterCount, implied);
        if ((!lacksColon && !lacksDot && !hasTooMany) || m_shapes.calleeOf(call).contains(values::untracked))
            return;
        const std::string name = toUtf8(symbol->name);
        const Range sign = m_list.rangeOf(named.token - 1);
        if (lacksColon || lacksDot) {
            m_list
                .warn(Finding::Kind::WrongCall, m_list.rangeOf(named.token),
                      lacksColon ? Message::tr("'%1' needs its table as '%2', so call it with ':'")
                                       .arg(name)
                                       .arg(toUtf8(function.variables[0]->name))
                                 : Message::tr("':' gives '%1' its table as '%2', so call it with '.'")
                                       .arg(name)
                                       .arg(toUtf8(function.variables[0]->name)))
                .push_back(m_list.changeTo(sign, lacksColon ? ":" : "."));
        } else if (isItsOnlyName(*symbol, function)) {
            checkCount(call, symbol->name, std::max(function.parameterCount, implied) - implied);
        }
    }

    /// Otherwise the call may be meant for other functions too, which need all its arguments. An empty one is a
    /// stand-in.
    bool isItsOnlyName(const Symbol& symbol, const FunctionFacts& function) {
        const auto [entry, isNew] = m_onlyFunctions.try_emplace(&symbol);
        if (isNew && !symbol.builtin && symbol.count(Access::Write) + symbol.count(Access::Declare) == 1)
            entry->second = symbol.functionValue();
        return entry->second == function.node && m_tree.child(*function.node, 1).childCount > 0;
    }

    bool lacksReceiver(const Node& call, Callees callees) {
        const auto arguments = argumentsOf(call);
        const auto needsIt = [&](const Inferred::CallEdge& callee) {
            const FirstParameter& first = firstOf(factsOf(callee));
            // A table that is made on the spot is meant for the parameter after `self`.
            const bool mayBeGiven =
                !arguments.empty() && arguments[0].kind == N::Table &&
                (factsOf(callee).node->kind != N::Method || arguments.size() >= factsOf(callee).parameterCount);
            return first.isReceiver && first.isRead && !first.mayBeNil && !mayBeGiven;
        };
        if (!std::ranges::all_of(callees, needsIt))
            return false;
        if (arguments.empty() || arguments[0].kind == N::Table)
            return true;
        const std::vector<ValueId> given = m_shapes.valuesOf(arguments[0]).list();
        return !given.empty() &&
               std::ranges::none_of(given, [&](ValueId value) { return m_shapes.inferred().isTable(value); });
    }

    bool hasSpareReceiver(const Node& call, Callees callees) {
        return std::ranges::all_of(callees, [&](const Inferred::CallEdge& callee) {
            const FunctionFacts& function = factsOf(callee);
            const FirstParameter& first = firstOf(function);
            const bool isShifted = !function.takesAnyNumber && argumentsOf(call).size() == function.parameterCount;
            if (first.isReceiver || !first.isRead || (!isShifted && (!first.isNumber || !first.fields.empty())))
                return false;
            const auto fits = [&](ValueId table) {
                const bool hasOperators =
                    first.isNumber &&
                    !m_shapes.inferred().graph.values(m_shapes.inferred().table(table).metatables()).empty() &&
                    m_list.effects.hasOperatorHooks();
                return hasOperators ||
                       (!first.fields.empty() && std::ranges::all_of(first.fields, [&](std::string_view name) {
                           return m_shapes.findField(table, name);
                       }));
            };
            return std::ranges::none_of(m_shapes.ownersOf(call), fits);
        });
    }

    void checkCount(const Node& call, std::string_view name, size_t most) {
        const auto arguments = argumentsOf(call);
        const auto extra = arguments.subspan(std::min(most, arguments.size()));
        // To save characters, carts put a call where its value is not wanted.
        if (extra.empty() ||
            std::ranges::any_of(extra, [](const Node& one) { return isCall(one) || one.kind == N::Vararg; }))
            return;
        const Range range{m_tree.range(extra.front()).begin, m_tree.range(extra.back()).end};
        const Message message = most == 0   ? Message::tr("'%1' takes no arguments, so this is ignored")
                                : most == 1 ? Message::tr("'%1' takes only one argument, so this is ignored")
                                            : Message::tr("'%1' takes only %2 arguments, so this is ignored");
        std::vector<Fix>& fixes = m_list.warn(Finding::Kind::WrongCall, range, message.arg(toUtf8(name)).arg(most));
        const bool isBare = extra.back().endToken == call.endToken && call.kind != N::Print;
        if (m_list.mayFix(Finding::Kind::WrongCall) &&
            std::ranges::all_of(extra, [&](const Node& one) { return m_list.effects.of(one).isPure(); }))
            fixes.push_back(
                {Message::tr("Remove what is ignored"),
                 {{{most > 0 ? m_tree.range(arguments[most - 1]).end : range.begin, range.end}, isBare ? "()" : ""}}});
    }

    FindingList& m_list;
    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    const Shapes& m_shapes;
    std::unordered_map<const FunctionFacts*, FirstParameter> m_firsts;
    std::unordered_map<const Symbol*, const Node*> m_onlyFunctions;
};

} // namespace

void checkCalls(FindingList& list) {
    CallChecker(list).run();
}

} // namespace lang
