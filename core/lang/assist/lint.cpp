#include "lang/assist/lint.h"

#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "lang/analysis/effects.h"
#include "lang/analysis/tree_queries.h"
#include "lang/assist/navigation.h"
#include "lang/assist/syntax_fixes.h"
#include "lang/syntax/numerals.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace lang {
namespace {

using cart::Message;
using cart::toUtf8;
using Severity = Finding::Severity;
using N = NodeKind;
using T = TokenKind;

/// Working out a fix may look at all of the code, so only this many of a kind get one.
constexpr int maxFixesOfKind = 100;

/// Names that standard Lua has, and what PICO-8 has for them.
constexpr auto luaNames = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"tonumber", "tonum"}, {"floor", "flr"}, {"random", "rnd"}, {"null", "nil"}, {"error", "stop"}});

/// Whether one slip of the fingers turns one name into the other.
bool isOneSlipFrom(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    return (a.size() <= 1 && b.size() <= 1) || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

/// The names of `--lint: a, b` comments, which the author vouches for.
std::unordered_set<std::string_view> vouchedNames(const SyntaxTree& tree) {
    std::unordered_set<std::string_view> names;
    for (const Range comment : tree.comments) {
        std::string_view text = tree.text(comment);
        text.remove_prefix(std::min(text.find_first_not_of("-/[$ "), text.size()));
        if (!text.starts_with("lint:"))
            continue;
        for (const auto* at = text.begin() + text.find(':'); at != text.end();) {
            const auto* const begin = std::find_if(at, text.end(), isNameByte);
            at = std::find_if_not(begin, text.end(), isNameByte);
            names.emplace(begin, at);
        }
    }
    return names;
}

class Linter {
public:
    explicit Linter(const Analysis& analysis)
        : m_analysis(analysis), m_tree(analysis.tree()), m_effects(analysis), m_vouched(vouchedNames(m_tree)) {}

    std::vector<Finding> run() {
        checkSyntax();
        for (const Node& node : m_tree.nodes)
            checkNode(node);
        for (const uint32_t token : m_tree.joinedLines)
            reportJoinedLine(token);
        checkRedefinitions();
        for (const Symbol& symbol : m_analysis.symbols().all()) {
            if (!m_vouched.contains(symbol.name) && !m_doubtful.contains(symbol.name))
                checkSymbol(symbol);
        }
        std::ranges::stable_sort(m_found, {}, [](const auto& entry) {
            return std::pair(entry.second.severity != Severity::Error, entry.first);
        });
        std::vector<Finding> findings;
        for (const Diagnostic& problem : m_analysis.source().problems())
            findings.push_back({Finding::Kind::Include, Severity::Error, problem.position, 8, problem.message, {}});
        for (auto& [offset, finding] : m_found)
            findings.push_back(std::move(finding));
        return findings;
    }

private:
    Range rangeOf(uint32_t token) const { return m_tree.tokens[token].range; }

    /// Returns its list of fixes.
    std::vector<Fix>& report(Finding::Kind kind, Severity severity, Range range, Message message) {
        const Source& source = m_analysis.source();
        const Position start = source.position(range.begin);
        const size_t lineEnd = std::min(m_tree.text(range).find('\n'), size_t{range.end - range.begin});
        const int length = std::max(source.position(range.begin + lineEnd).column - start.column, 1);
        m_found.emplace_back(range.begin, Finding{kind, severity, start, length, std::move(message), {}});
        return m_found.back().second.fixes;
    }

    bool mayFix(Finding::Kind kind) { return ++m_fixCounts[kind] <= maxFixesOfKind; }

    void reportError(const Problem& problem) {
        const Range token = rangeOf(m_analysis.tokenFrom(problem.offset));
        const Range range{problem.offset, token.begin <= problem.offset ? token.end : problem.offset};
        report(Finding::Kind::Syntax, Severity::Error, range, problem.message) = syntaxFixes(m_analysis, problem);
    }

    void checkSyntax() {
        for (const Problem& problem : m_tree.problems)
            reportError(problem);
        if (m_tree.problems.empty()) {
            try {
                compile(m_tree);
            } catch (const CompileError& error) {
                if (m_analysis.isWhole() && error.problem().offset != systemOffset)
                    reportError(error.problem());
            }
            return;
        }
        // An error may hide uses of the names on its line, and one that leaves a block open gives names to the wrong
        // variables.
        for (uint32_t token = 0; token < m_tree.tokens.size(); ++token) {
            if (m_tree.tokens[token].kind == T::Name && !m_analysis.symbols().ofToken(token))
                m_doubtful.insert(m_tree.text(rangeOf(token)));
        }
        for (const Problem& problem : m_tree.problems) {
            const Range line = lineAround(m_tree.code, problem.offset);
            for (uint32_t token = m_analysis.tokenFrom(line.begin); rangeOf(token).begin < line.end; ++token)
                m_doubtful.insert(m_tree.text(rangeOf(token)));
        }
    }

    void checkNode(const Node& node) {
        if (node.kind == N::Number)
            checkNumber(node);
        else if (node.kind == N::Table)
            checkKeys(node);
        else if (m_tree.problems.empty() && isShortForm(m_tree, node) && m_tree.child(node, 0).kind != N::Paren)
            reportLaxCondition(m_tree.range(m_tree.child(node, 0)));
    }

    void reportLaxCondition(Range range) {
        report(Finding::Kind::Unportable, Severity::Warning, range,
               Message::tr(
                   "PICO-8 accepts a short form whose condition goes on after its brackets, but other tools do not"))
            .push_back({Message::tr("Put brackets around the condition"),
                        {{{range.begin, range.begin}, "("}, {{range.end, range.end}, ")"}}});
    }

    void reportJoinedLine(uint32_t token) {
        const uint32_t end = rangeOf(token - 1).end;
        const Range line = lineAround(m_tree.code, end);
        const Range rest{end, line.end};
        Fix fix{Message::tr("Remove the blank"), {{rest, ""}}};
        if (const std::string_view comment = cart::trimmed(m_tree.text(rest)); !comment.empty())
            fix = {Message::tr("Move the comment to a line of its own, below"),
                   {{rest, '\n' + indentOf(line) + std::string(comment)}}};
        report(Finding::Kind::JoinedLine, Severity::Warning, rest,
               Message::tr("a blank or a comment after '?' makes PICO-8 take the next line into this short 'if' or "
                           "'while'"))
            .push_back(std::move(fix));
    }

    std::string indentOf(Range line) const {
        const std::string_view text = m_tree.text(line);
        return std::string(text.substr(0, text.find_first_not_of(" \t")));
    }

    void checkNumber(const Node& node) {
        const std::string_view numeral = m_tree.spelling(node);
        const int base = numeralBase(numeral);
        const std::string_view whole = numeral.substr(0, numeral.find('.')).substr(base == 10 ? 0 : 2);
        const int size = std::accumulate(whole.begin(), whole.end(), 0, [base](int sum, char digit) {
            return std::min(sum * base + digitValue(digit), 1 << 20);
        });
        const auto value = parseNumber(numeral);
        const bool isLowest = value == INT32_MIN && size == 32768 && numberValue(m_tree, *m_analysis.parent(node));
        if (!value || size <= (base == 10 ? 32767 : 0xffff) || isLowest)
            return;
        std::string wrapped(maxNumberLength, ' ');
        wrapped.resize(formatNumber(*value, wrapped.data()));
        const Range range = m_tree.range(node);
        std::vector<Fix>& fixes =
            report(Finding::Kind::NumberRange, Severity::Warning, range,
                   Message::tr("%1 is past 32767, so it wraps around to %2").arg(numeral.substr(0, 40)).arg(wrapped));
        fixes.push_back(changeTo(range, "32767"));
        if (size <= 0xffff && whole.size() == numeral.size()) {
            std::string hex = "0x";
            for (int shift = 12; shift >= 0; shift -= 4)
                hex += "0123456789abcdef"[size >> shift & 15];
            fixes.push_back(changeTo(range, hex));
        }
    }

    Fix changeTo(Range range, std::string_view text) const {
        return {Message::tr("Change to '%1'").arg(toUtf8(text)), {padded(m_analysis, {range, std::string(text)})}};
    }

    void checkKeys(const Node& table) {
        std::unordered_set<const Symbol*> seen;
        for (const Node& item : m_tree.children(table)) {
            if (item.kind == N::NamedItem && !seen.insert(symbolOf(m_analysis, item)).second)
                report(Finding::Kind::Duplicate, Severity::Warning, rangeOf(item.token),
                       Message::tr("this table already has '%1', whose first value is lost")
                           .arg(toUtf8(m_tree.spelling(item))));
        }
    }

    /// A function that the top level defines twice, with no use of the first in between.
    void checkRedefinitions() {
        std::unordered_map<const Symbol*, const Node*> last;
        for (const Node& statement : m_tree.children(m_tree.root)) {
            const Node* name = statement.kind == N::FunctionStatement ? &m_tree.child(statement, 0) : nullptr;
            if (!name || name->kind != N::Name) {
                if (!last.empty() && m_effects.of(statement).runsCode)
                    last.clear();
                if (statement.kind == N::Assign || statement.kind == N::Local)
                    forgetThoseRead(statement, last);
            } else if (!last.insert_or_assign(symbolOf(m_analysis, *name), name).second) {
                report(Finding::Kind::Duplicate, Severity::Warning, rangeOf(name->token),
                       Message::tr("'%1' is already a function, which this one replaces")
                           .arg(toUtf8(m_tree.spelling(*name))));
            }
        }
    }

    void forgetThoseRead(const Node& statement, std::unordered_map<const Symbol*, const Node*>& functions) const {
        for (uint32_t token = statement.firstToken; token < statement.endToken; ++token)
            functions.erase(m_analysis.symbols().ofToken(token));
    }

    void checkSymbol(const Symbol& symbol) {
        const bool isGlobal = symbol.kind == SymbolKind::Global;
        if (symbol.references.empty() || symbol.kind == SymbolKind::Field || symbol.name == environmentName)
            return;
        if (symbol.builtin)
            return checkOverwritten(symbol);
        if (!m_analysis.source().problems().empty() && !symbol.function)
            return;
        if (isGlobal && symbol.count(Access::Write) == 0)
            checkUndefined(symbol);
        else if (m_tree.problems.empty() || isGlobal || symbol.scope.end < m_tree.problems[0].offset)
            checkUnused(symbol);
    }

    /// Whether the code may need the built-in that it overwrites. A cart that counts time in `t` and never calls it
    /// does not; one that defines a function of its own may have meant to replace it, or may not know of it.
    bool isStillWanted(const Symbol& symbol) const {
        return symbol.functionValue() || std::ranges::any_of(symbol.references, [&](const Reference& reference) {
                   const Node& name = m_analysis.nodeOf(reference.token);
                   const Node* user = m_analysis.parent(name);
                   return name.kind == N::Print || (user && user->kind == N::Call && &m_tree.child(*user, 0) == &name);
               });
    }

    void checkOverwritten(const Symbol& symbol) {
        const auto write = std::ranges::find_if(symbol.references, [](const Reference& reference) {
            return reference.access != Access::Read && !reference.isUnderEnvironment;
        });
        if (write == symbol.references.end() || symbol.builtin->kind != Builtin::Kind::Function ||
            !isStillWanted(symbol))
            return;
        const Range range = rangeOf(write->token);
        std::vector<Fix>& fixes = report(Finding::Kind::BuiltinOverwritten, Severity::Warning, range,
                                         Message::tr("this overwrites the built-in function '%1'").arg(symbol.name));
        const std::string name = "my_" + std::string(symbol.name);
        // Each try parses the code again.
        if (++m_renames > 4)
            return;
        if (Renaming renaming = rename(m_analysis, range.begin, name); !renaming.refusal)
            fixes.push_back({Message::tr("Rename to '%1'").arg(name), std::move(renaming.edits)});
    }

    void checkUndefined(const Symbol& symbol) {
        if (m_analysis.symbols().usesEnvironment()) {
            const Symbol* twin = twinOf(m_analysis, symbol);
            if ((twin && twin->isSet) || m_analysis.isInString(symbol.name))
                return;
        }
        for (const Reference& reference : symbol.references) {
            if (reference.isUnderEnvironment || m_isEnvironmentOpen)
                continue;
            const Range range = rangeOf(reference.token);
            std::vector<Fix>& fixes = report(Finding::Kind::Undefined, Severity::Warning, range,
                                             Message::tr("'%1' is never set, so it is nil").arg(toUtf8(symbol.name)));
            if (const std::string_view meant =
                    mayFix(Finding::Kind::Undefined) ? likelyMeant(symbol.name, range.begin) : "";
                !meant.empty())
                fixes.push_back(changeTo(range, meant));
        }
    }

    std::string_view likelyMeant(std::string_view name, uint32_t offset) const {
        for (const auto& [lua, pico8] : luaNames) {
            if (name == lua)
                return pico8;
        }
        if (name.size() < 3)
            return {};
        const Symbol* best = nullptr;
        for (const Symbol& other : m_analysis.symbols().all()) {
            const bool isInSight = other.isVariable()
                                       ? holds(other.scope, offset)
                                       : other.kind == SymbolKind::Global && (other.isSet || other.builtin);
            if (isInSight && other.name != name && isOneSlipFrom(name, other.name) &&
                (!best || other.references.size() > best->references.size()))
                best = &other;
        }
        if (best)
            return best->name;
        for (const Builtin& builtin : builtins()) {
            if (builtin.kind == Builtin::Kind::Function && isOneSlipFrom(name, builtin.name))
                return builtin.name;
        }
        return {};
    }

    /// Whether a declared name must stay, to hold a place for a later one or because the syntax needs it.
    bool holdsPlace(const Symbol& symbol) const {
        const Node& name = m_analysis.nodeOf(symbol.references.front().token);
        const Node& list = *m_analysis.parent(name);
        if (list.kind != N::List)
            return list.kind == N::NumericFor;
        const Node& statement = *m_analysis.parent(list);
        if (statement.kind == N::GenericFor && &name == &m_tree.child(list, 0))
            return true;
        const bool assigns = statement.kind == N::Local || statement.kind == N::Assign;
        const uint32_t values = m_tree.child(statement, 1).childCount;
        const bool sharesValues = !assigns || (values > 0 && values < list.childCount);
        return sharesValues && std::any_of(&name + 1, &m_tree.children(list).back() + 1, [&](const Node& later) {
                   const Symbol* other = symbolOf(m_analysis, later);
                   return !other || isRead(m_analysis, *other);
               });
    }

    void checkUnused(const Symbol& symbol) {
        if (symbol.name.starts_with('_') || isRead(m_analysis, symbol) || symbol.name == "self")
            return;
        const Range range = rangeOf(symbol.references.front().token);
        if (symbol.kind == SymbolKind::Global) {
            // A library that other carts include too has more than this one needs.
            const bool isInLibrary = m_analysis.source().isInInclude(range.begin);
            if (isInLibrary || m_isEnvironmentOpen ||
                std::ranges::any_of(symbol.references, &Reference::isUnderEnvironment))
                return;
        }
        if (symbol.kind != SymbolKind::Label && holdsPlace(symbol))
            return;
        const Message message = symbol.kind == SymbolKind::Label       ? Message::tr("no goto leads to '%1'")
                                : symbol.kind == SymbolKind::Parameter ? Message::tr("the parameter '%1' is never used")
                                : symbol.functionValue()               ? Message::tr("the function '%1' is never used")
                                                                       : Message::tr("'%1' is set but never used");
        std::vector<Fix>& fixes =
            report(Finding::Kind::Unused, Severity::Hint, range, message.arg(toUtf8(symbol.name)));
        if (symbol.kind == SymbolKind::Label || !m_analysis.isWhole() || !mayFix(Finding::Kind::Unused))
            return;
        if (auto edits = removalOf(m_analysis, m_effects, symbol); !edits.empty())
            fixes.push_back({Message::tr("Remove '%1'").arg(toUtf8(symbol.name)), std::move(edits)});
    }

    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    EffectFinder m_effects;
    std::unordered_set<std::string_view> m_vouched;
    bool m_isEnvironmentOpen = isEnvironmentOpen(m_analysis);
    /// Names that a syntax error touches.
    std::unordered_set<std::string_view> m_doubtful;
    std::map<Finding::Kind, int> m_fixCounts;
    int m_renames = 0;
    /// With their offsets.
    std::vector<std::pair<uint32_t, Finding>> m_found;
};

} // namespace

std::vector<Finding> lint(const Analysis& analysis) {
    return Linter(analysis).run();
}

} // namespace lang
