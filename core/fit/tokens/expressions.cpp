#include "fit/tokens/expression_queries.h"
#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/token_rules.h"

namespace fit {
namespace {

using Kind = lang::Inferred::Kind;

constexpr auto operatorsOfBuiltins = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"band", "&"}, {"bor", "|"}, {"bxor", "^^"}, {"shl", "<<"}, {"shr", ">>"}, {"lshr", ">>>"}});
constexpr auto operatorsOfPeeks =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"peek", "@"}, {"peek2", "%"}, {"peek4", "$"}});

class ExpressionShortener {
public:
    explicit ExpressionShortener(Round& round) : m_round(round), m_isPlain(!round.effects.hasOperatorHooks()) {}

    void visit(const Node& node) {
        switch (node.kind) {
        case N::Binary: return binary(node);
        case N::Unary: return negation(node);
        case N::Paren: return brackets(node);
        case N::Index:
        case N::KeyedItem: return quotedKey(node);
        case N::Call: return builtinCalledBy(m_round, node).empty() ? methodCall(node) : builtinCall(node);
        default: return;
        }
    }

private:
    const Node& child(const Node& node, size_t index) const { return m_round.child(node, index); }
    bool is(const Node& node, T symbol) const {
        return (node.kind == N::Binary || node.kind == N::Unary) && m_round.operatorOf(node) == symbol;
    }

    void replace(const Node& node, const Node& value) { m_round.offer({m_round.put(node, value)}); }
    /// Unless brackets would take what it saves.
    void replace(const Node& node, const Snippet& code, int precedence) {
        if (lang::fitsBare(m_round.analysis, node, precedence))
            m_round.offer({m_round.put(node, code, precedence)});
    }
    Snippet unary(const char* symbol, const Node& value) const {
        return symbol + m_round.operand(value, lang::unaryPrecedence);
    }

    void binary(const Node& node) {
        const T symbol = m_round.operatorOf(node);
        if (symbol == T::Equal || symbol == T::NotEqual)
            comparison(node, symbol == T::Equal);
        else if (symbol == T::Or)
            choice(node);
        else if (m_isPlain)
            arithmetic(node, symbol);
    }

    void comparison(const Node& node, bool isEqual) {
        const bool isTurned = lang::isLiteral(m_round.tree, child(node, 0));
        const Node& value = child(node, isTurned ? 1 : 0);
        const N constant = child(node, isTurned ? 0 : 1).kind;
        const bool isTruth = constant == N::Nil    ? isNever(m_round, value, Kind::Boolean)
                             : constant == N::True ? isOnly(m_round, value, Kind::Boolean)
                                                   : constant == N::False && m_round.facts.isBoolean(value);
        if (!isTruth)
            return;
        if (isEqual != (constant == N::True)) {
            if (value.kind != N::Binary)
                replace(node, unary("not", value), lang::unaryPrecedence);
        } else if (isCondition(m_round, node) || m_round.facts.isBoolean(value)) {
            replace(node, value);
        }
    }

    /// `a and true or false`, and the other way round.
    void choice(const Node& node) {
        const Node& left = child(node, 0);
        if (!is(left, T::And) || child(node, 1).kind != N::False || child(left, 1).kind != N::True)
            return;
        if (const Node& test = child(left, 0); m_round.facts.isBoolean(test) || isCondition(m_round, node))
            replace(node, test);
        else
            replace(node, "not" + unary("not", test), lang::unaryPrecedence);
    }

    void arithmetic(const Node& node, T symbol) {
        const Node& left = child(node, 0);
        const Node& right = child(node, 1);
        const bool isSum = symbol == T::Plus || symbol == T::Minus;
        const auto isIdle = [&](const Node& number, const Node& other) {
            return (isSum ? isNumber(m_round, number, 0)
                          : (symbol == T::Star || symbol == T::Slash) && isNumber(m_round, number, 1)) &&
                   (m_round.facts.isNumeric(other) || isOnly(m_round, other, Kind::Number));
        };
        if (isIdle(right, left))
            replace(node, left);
        else if ((symbol == T::Plus || symbol == T::Star) && isIdle(left, right))
            replace(node, right);
        else if (symbol == T::Star && isNumber(m_round, right, -1) && left.kind != N::Binary)
            replace(node, unary("-", left), lang::unaryPrecedence);
        else if (((symbol == T::Star && isNumber(m_round, left, -1)) ||
                  (symbol == T::Minus && isNumber(m_round, left, 0))) &&
                 right.kind != N::Binary)
            replace(node, unary("-", right), lang::unaryPrecedence);
        else if (isSum)
            constantTerms(node, symbol);
    }

    /// `a+1+b-2`. Sums wrap round, so the order of their terms does not matter.
    void constantTerms(const Node& node, T symbol) {
        constexpr int farthest = 4;
        const std::optional<cart::fixed::Raw> last = lang::numberValue(m_round.tree, child(node, 1));
        const Node* sum = &child(node, 0);
        for (int steps = 0;
             last && steps < farthest && sum->kind == N::Binary && (is(*sum, T::Plus) || is(*sum, T::Minus));
             ++steps, sum = &child(*sum, 0)) {
            const bool isFirst = lang::numberValue(m_round.tree, child(*sum, 0)).has_value();
            const Node& term = child(*sum, isFirst ? 0 : 1);
            const std::optional<cart::fixed::Raw> value = lang::numberValue(m_round.tree, term);
            if (!value)
                continue;
            const bool isAdded = (isFirst || is(*sum, T::Plus)) == (symbol == T::Plus);
            const auto total = static_cast<cart::fixed::Raw>(
                static_cast<uint32_t>(*value) +
                (isAdded ? static_cast<uint32_t>(*last) : 0U - static_cast<uint32_t>(*last)));
            if (total != INT32_MIN) {
                m_round.offer({{m_round.tree.range(term), lang::decimalNumeral(total)},
                               {m_round.between(node.token, node.endToken), ""}},
                              {m_round.tree.range(node)});
            }
            return;
        }
    }

    void negation(const Node& node) {
        const Node& inner = lang::withoutBrackets(m_round.tree, child(node, 0));
        if (!is(node, T::Not) || (is(inner, T::Not) && !isCondition(m_round, node)))
            return;
        if (const Negation opposite = negationOf(m_round, inner); opposite.tokens <= 0)
            m_round.offer({m_round.put(node, opposite.code, opposite.precedence)});
    }

    void brackets(const Node& node) {
        const Node& inner = child(node, 0);
        const Node& user = m_round.parent(node);
        const bool isRight = user.kind == N::Binary && &node == &child(user, 1);
        const bool isSum = m_isPlain && is(user, T::Plus) && inner.kind == N::Binary &&
                           (is(inner, T::Plus) || is(inner, T::Minus)) && !m_round.effects.of(inner).runsCode;
        const bool regroups =
            isRight && (isSum || ((is(user, T::And) || is(user, T::Or)) && is(inner, m_round.operatorOf(user))));
        if (regroups || (isPrefix(inner) && m_round.facts.givesOneValue(inner)))
            m_round.offer({{m_round.at(node.firstToken), ""}, {m_round.at(node.endToken - 1), ""}},
                          {m_round.tree.range(node)});
    }

    void quotedKey(const Node& node) {
        const Node& key = child(node, node.kind == N::Index ? 1 : 0);
        const std::string name = key.kind == N::String ? lang::stringValue(m_round.tree.spelling(key)) : "";
        if (lang::isName(name) && name != lang::environmentName)
            m_round.offer(
                {{m_round.between(key.firstToken - 1, key.endToken + 1), (node.kind == N::Index ? "." : "") + name}});
    }

    /// `a.f(a)`.
    void methodCall(const Node& call) {
        const Node& callee = child(call, 0);
        if (callee.kind != N::Field || call.childCount < 2 || !isSameCode(m_round, child(callee, 0), child(call, 1)) ||
            !m_round.effects.of(callee).isPure() || contains(m_round, callee, N::Table) ||
            contains(m_round, callee, N::Function))
            return;
        const Node& object = child(call, 1);
        m_round.offer({{m_round.at(callee.token - 1), ":"},
                       {m_round.between(object.firstToken, object.endToken + (call.childCount > 2 ? 1 : 0)), ""}},
                      {m_round.between(call.firstToken, object.endToken)});
    }

    /// Whether nil would be an error there.
    bool needsNumber(const Node& place) const {
        const Node& user = m_round.parent(place);
        const T symbol = m_round.operatorOf(user);
        return user.kind == N::Binary ? symbol >= T::Plus && symbol != T::Equal && symbol != T::NotEqual
                                      : user.kind == N::List && m_round.parent(user).kind == N::NumericFor;
    }

    void builtinCall(const Node& call) {
        const std::string_view name = builtinCalledBy(m_round, call);
        const auto arguments = m_round.tree.children(call).subspan(1);
        const bool areNumbers =
            std::ranges::all_of(arguments, [&](const Node& each) { return m_round.facts.isNumeric(each); });
        const bool isSimple = arguments.size() == 1 && arguments[0].kind != N::Binary;
        for (const auto& [builtin, symbol] : operatorsOfBuiltins) {
            const int level = lang::precedence(lang::Lexer(symbol).next().kind);
            if (name == builtin && arguments.size() == 2 && areNumbers &&
                lang::precedenceOf(m_round.tree, arguments[0]) >= level &&
                lang::precedenceOf(m_round.tree, arguments[1]) > level)
                replace(call, m_round.copy(arguments[0]) + std::string(symbol) + m_round.copy(arguments[1]), level);
        }
        for (const auto& [builtin, symbol] : operatorsOfPeeks) {
            if (name == builtin && isSimple && areNumbers)
                replace(call, std::string(symbol) + m_round.copy(arguments[0]), lang::unaryPrecedence);
        }
        if (name == "count" && isSimple && m_isPlain && m_round.facts.givesOneValue(arguments[0]) && needsNumber(call))
            replace(call, unary("#", arguments[0]), lang::unaryPrecedence);
        else if (name == "max" || name == "min" || name == "mid")
            dropZero(arguments, name == "mid" ? 3 : 2);
        dropDefaults(call, arguments);
    }

    /// For a built-in that takes its arguments in any order, and 0 for one that is missing.
    void dropZero(std::span<const Node> arguments, size_t count) {
        const auto zero = std::ranges::find_if(arguments, [&](const Node& each) { return isNumber(m_round, each, 0); });
        if (arguments.size() == count && zero + 1 < arguments.end() && m_round.facts.givesOneValue(arguments.back()))
            m_round.offer({{m_round.between(zero->firstToken, zero->endToken + 1), ""}}, {m_round.rangeOf(arguments)});
    }

    void dropDefaults(const Node& call, std::span<const Node> arguments) {
        for (const auto& [from, values] : lang::calledBuiltin(m_round.analysis, call)->defaults) {
            if (from >= arguments.size() || (from > 0 && !m_round.facts.givesOneValue(arguments[from - 1])))
                continue;
            std::string given;
            for (const Node& argument : arguments.subspan(from))
                given += (given.empty() ? "" : ",") +
                         (lang::isLiteral(m_round.tree, argument) ? lang::compactText(m_round.tree, argument) : "?");
            if (given == values) {
                m_round.offer(
                    {{m_round.between(arguments[from].firstToken - (from > 0 ? 1 : 0), arguments.back().endToken), ""}},
                    {m_round.rangeOf(arguments.subspan(from > 0 ? from - 1 : 0))});
            }
        }
    }

    Round& m_round;
    /// No operator can run code of the cart.
    bool m_isPlain;
};

} // namespace

void shortenExpressions(Round& round) {
    ExpressionShortener shortener(round);
    for (const Node& node : round.tree.nodes)
        shortener.visit(node);
}

} // namespace fit
