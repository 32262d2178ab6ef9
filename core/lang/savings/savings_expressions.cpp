#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/savings/saving_list.h"
#include "lang/shapes/holed_lists.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>
#include <array>

// The savings within one expression.
namespace lang {
namespace {

using cart::Message;
using Kind = Saving::Kind;
using N = NodeKind;
using T = TokenKind;

constexpr size_t longestResult = 7;

class ExpressionFinder {
public:
    explicit ExpressionFinder(SavingList& list)
        : m_list(list), m_analysis(list.analysis), m_tree(list.tree), m_constants(constantValues(m_tree)),
          m_shapes(m_analysis) {
        for (const Symbol& symbol : m_analysis.symbols().all()) {
            const bool isEnvironment = symbol.name == environmentName && symbol.isSet;
            if (isEnvironment)
                m_environments.push_back(symbol.isVariable() ? symbol.scope : Range{0, UINT32_MAX});
            if (symbol.isSet && (symbol.kind != SymbolKind::Field || m_analysis.symbols().usesEnvironment()))
                m_ownNames.insert(symbol.name);
        }
    }

    void search(const Node& node) {
        if (isFoldable(node))
            return findConstant(node);
        switch (node.kind) {
        case N::Call:
        case N::MethodCall:
            findBareCall(node);
            findFloorDivision(node);
            return findUnpack(node, m_tree.children(node).subspan(1));
        case N::Assign:
        case N::Local:
            if (m_tree.child(node, 0).childCount == m_tree.child(node, 1).childCount)
                findUnpack(node, m_tree.children(m_tree.child(node, 1)));
            return;
        case N::Table: return findSplit(node);
        case N::Paren:
            if (isSpare(m_analysis, node))
                add(Kind::SpareBrackets, node, {{at(node.firstToken), ""}, {at(node.endToken - 1), ""}});
            return;
        default: return;
        }
    }

private:
    Range at(uint32_t token) const { return m_tree.tokens[token].range; }
    bool precedesBracket(const Node& node) const { return m_tree.tokens[node.endToken].kind == T::OpenParen; }
    const std::optional<cart::fixed::Raw>& constantOf(const Node& node) const {
        return m_constants[&node - m_tree.nodes.data()];
    }

    void add(Kind kind, const Node& place, std::vector<TextEdit> edits, int cycles = 0) {
        Saving saving;
        saving.kind = kind;
        saving.edits = std::move(edits);
        saving.cycles = cycles;
        m_list.add(std::move(saving), place);
    }

    bool mayGetHole(const Node& table) {
        if (!m_holed)
            m_holed.emplace(m_analysis, ValueFacts(m_analysis, m_list.effects), m_shapes);
        return m_holed->has(table);
    }

    bool isFoldable(const Node& node) const {
        const Node& user = *m_analysis.parent(node);
        const bool isOutermost = &user == &m_tree.root || !constantOf(user);
        return constantOf(node) && isOutermost && m_analysis.tokensIn(node) > 2;
    }

    void findConstant(const Node& outermost) {
        const std::string numeral = decimalNumeral(*constantOf(outermost));
        const Node* node = &outermost;
        if (node->kind == N::Paren &&
            !fitsBare(m_analysis, *node, numeral[0] == '-' ? unaryPrecedence : atomPrecedence))
            node = &m_tree.child(*node, 0);
        // Authors who write addresses and masks in hexadecimal would not know them in decimal.
        const bool isDecimal = textOf(m_tree, *node).find_first_of("xXbB") == std::string_view::npos;
        if ((!m_list.isForAuthor || (numeral.size() <= longestResult && isDecimal)) && numeral != "-32768")
            add(Kind::ConstantArithmetic, outermost, {{m_tree.range(*node), numeral}});
    }

    void findBareCall(const Node& call) {
        const uint32_t opening = call.token + (call.kind == N::MethodCall ? 1 : 0);
        if (call.childCount != 2 || m_tree.tokens[opening].kind != T::OpenParen)
            return;
        const Node& argument = m_tree.child(call, 1);
        const Range inner = m_tree.range(argument);
        const Range whole{at(opening).begin, m_tree.range(call).end};
        const Builtin* builtin = calledBuiltin(m_analysis, call);
        if (argument.kind == N::String || argument.kind == N::Table) {
            add(Kind::BareCall, call, {{{whole.begin, inner.begin}, ""}, {{inner.end, whole.end}, ""}});
        } else if (builtin && numberValue(m_tree, argument) && builtin->has(Builtin::TakesNumericString)) {
            add(Kind::BareCall, call, {{whole, '"' + compactText(m_tree, argument) + '"'}});
        }
    }

    void findFloorDivision(const Node& call) {
        const Builtin* builtin = calledBuiltin(m_analysis, call);
        if (!builtin || builtin->name != "flr" || call.childCount != 2 || m_list.effects.hasOperatorHooks())
            return;
        const Node& value = m_tree.child(call, 1);
        if (value.kind != N::Binary || m_tree.token(value).kind != T::Slash || constantOf(value) ||
            m_analysis.parent(call)->kind == N::Paren || !fitsBare(m_analysis, call, precedence(T::Backslash)))
            return;
        const Range whole = m_tree.range(call);
        const Range inner = m_tree.range(value);
        add(Kind::FloorDivision, call,
            {{{whole.begin, inner.begin}, ""}, {m_tree.token(value).range, "\\"}, {{inner.end, whole.end}, ""}},
            -builtinLoadCycles(call) - 1);
    }

    /// For one of PICO-8's locals.
    int builtinLoadCycles(const Node& place) const { return enclosingFunction(m_analysis, place) ? 2 : 1; }

    /// How an item is written within the string for split(); empty if it would not come out the same.
    std::optional<std::string> fieldOf(const Node& item) const {
        if (numberValue(m_tree, item))
            return compactText(m_tree, item);
        const std::string_view spelling = m_tree.spelling(item);
        if (item.kind != N::String || spelling[0] == '[')
            return std::nullopt;
        const std::string_view inside = spelling.substr(1, spelling.size() - 2);
        const std::string value = stringValue(spelling);
        if (mayBeNumeral(value) || inside.find_first_of("\"\n") != std::string_view::npos ||
            inside.find("\\z") != std::string_view::npos || value.find('\0') != std::string::npos)
            return std::nullopt;
        return std::string(inside);
    }

    struct SplitCall {
        std::string text;
        int cycles = 0;
    };

    /// A call that gives a table of these constants.
    std::optional<SplitCall> splitOf(std::span<const Node> items) const {
        std::vector<std::string> fields;
        std::string values;
        for (const Node& item : items) {
            const auto field = fieldOf(item);
            if (!field)
                return std::nullopt;
            fields.push_back(*field);
            values += stringValue('"' + *field + '"');
        }
        constexpr std::string_view separators = ",;|/:";
        const size_t choice = separators.find_first_not_of(values);
        if (choice == std::string_view::npos || m_ownNames.contains("split"))
            return std::nullopt;
        std::string text;
        for (const std::string& field : fields)
            text += (text.empty() ? '"' : separators[choice]) + field;
        text += '"';
        const auto length = static_cast<int>(values.size() + fields.size() - 1);
        if (choice == 0)
            return SplitCall{"split" + text, 5 + 2 * length};
        return SplitCall{"split(" + text + ",\"" + separators[choice] + "\")", 6 + 2 * length};
    }

    std::optional<Message> doubtAboutGlobals(const Node& place) const {
        const uint32_t offset = m_tree.range(place).begin;
        if (std::ranges::none_of(m_environments, [&](Range scope) { return holds(scope, offset); }))
            return std::nullopt;
        return Message::tr("Another _ENV is in force here, and must lead to the built-in functions.");
    }

    void findSplit(const Node& table) {
        const auto items = m_tree.children(table);
        const auto call = items.size() > 2 && m_list.wants(Kind::SplitTable) ? splitOf(items) : std::nullopt;
        if (!call || precedesBracket(table))
            return;
        Saving saving;
        saving.kind = Kind::SplitTable;
        const Node& user = *m_analysis.parent(table);
        const bool isSoleArgument = (user.kind == N::Call || user.kind == N::MethodCall) && user.childCount == 2;
        const bool isBare = isSoleArgument && user.endToken == table.endToken;
        saving.edits = {{m_tree.range(table), isBare ? '(' + call->text + ')' : call->text}};
        if (isSoleArgument && !isBare)
            saving.claims = {at(table.endToken)};
        const auto count = static_cast<int>(items.size());
        saving.cycles = call->cycles - (2 + count + 2 * ((count + 49) / 50));
        saving.doubt = doubtAboutGlobals(table);
        if (mayGetHole(table))
            saving.doubt = Message::tr("Items of this table may become nil, after which # may count it differently.");
        m_list.add(std::move(saving), table);
    }

    /// For the constants that a list ends in.
    void findUnpack(const Node& owner, std::span<const Node> values) {
        size_t count = 0;
        while (count < values.size() && fieldOf(values[values.size() - 1 - count]))
            ++count;
        const auto call = count > 4 ? splitOf(values.last(count)) : std::nullopt;
        if (!call || m_ownNames.contains("unpack") || (!isCall(owner) && precedesBracket(owner)))
            return;
        Saving saving;
        saving.kind = Kind::UnpackedConstants;
        saving.edits = {{{m_tree.range(values.last(count)[0]).begin, m_tree.range(values.back()).end},
                         "unpack(" + call->text + ')'}};
        saving.cycles = call->cycles + 4 + 3 * static_cast<int>(count);
        if (!isCall(owner)) {
            saving.claims = {m_list.shapeOf(owner)};
            // The last value would have gone straight to its target.
            saving.cycles += owner.kind == N::Assign ? 1 : 0;
        }
        saving.doubt = doubtAboutGlobals(owner);
        m_list.add(std::move(saving), owner);
    }

    SavingList& m_list;
    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    std::vector<std::optional<cart::fixed::Raw>> m_constants;
    /// Where some other `_ENV` may be in force.
    std::vector<Range> m_environments;
    /// The names that the cart gives values to, and which may hide built-ins.
    std::unordered_set<std::string_view> m_ownNames;
    LazyShapes m_shapes;
    std::optional<HoledLists> m_holed;
};

} // namespace

void findExpressionSavings(SavingList& list) {
    ExpressionFinder finder(list);
    for (const Node& node : list.tree.nodes)
        finder.search(node);
}

} // namespace lang
