#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/analysis/unused_names.h"
#include "lang/savings/saving_list.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

// The savings that remove, join or shorten statements.
namespace lang {
namespace {

using cart::Message;
using Kind = Saving::Kind;
using N = NodeKind;
using T = TokenKind;

/// Past these, a merged assignment is too hard to read.
constexpr uint32_t mostTargets = 8;
constexpr uint32_t longestMerge = 120;
/// Each value takes one of Lua's registers, and each table too.
constexpr uint32_t mostTargetsUnread = 24;

std::optional<Message> doubtAboutRemoving(const Analysis& analysis, const Symbol& symbol, bool isOpen) {
    if (symbol.kind == SymbolKind::Field)
        return Message::tr("No code names this field, but pairs() or a key that is worked out could reach it.");
    const bool isGlobal = symbol.kind == SymbolKind::Global;
    if (isGlobal && (isOpen || std::ranges::any_of(symbol.references, &Reference::isUnderEnvironment)))
        return Message::tr("The code uses _ENV, through which this name could be reached without being spelled.");
    const auto isIncluded = [&](const Reference& reference) {
        return analysis.source().isInInclude(analysis.tree().tokens[reference.token].range.begin);
    };
    if (!symbol.function && std::ranges::any_of(symbol.references, isIncluded))
        return Message::tr("It is in an included file, which another cart may need it from.");
    return std::nullopt;
}

/// Whether `value` spells `target` again, and reading it twice is the same as reading it once.
bool isSamePlace(const SavingList& list, const Node& target, const Node& value) {
    return target.kind == value.kind && target.endToken - target.firstToken == value.endToken - value.firstToken &&
           compactText(list.tree, target) == compactText(list.tree, value) && list.effects.of(value).isPure() &&
           textOf(list.tree, target).find('{') == std::string_view::npos;
}

bool compounds(T symbol) {
    return symbol >= T::Plus && symbol <= T::RotateRight;
}

bool commutes(T symbol) {
    return symbol == T::Plus || symbol == T::Star || symbol == T::Ampersand || symbol == T::Bar ||
           symbol == T::CaretCaret || symbol == T::Tilde;
}

/// The edits that turn `a=a+b`, `a=a+b-c` or `a=b+a` into `a+=...`; none if the statement is not like that.
std::vector<TextEdit> compoundEdits(const SavingList& list, const Node& statement) {
    const SyntaxTree& tree = list.tree;
    if (statement.kind != N::Assign || tree.child(statement, 0).childCount != 1 ||
        tree.child(statement, 1).childCount != 1)
        return {};
    const Node& target = tree.child(tree.child(statement, 0), 0);
    const Node& value = tree.child(tree.child(statement, 1), 0);
    if (value.kind != N::Binary || !compounds(tree.token(value).kind))
        return {};
    const auto becomes = [&](const Node& operation) {
        const std::string symbol(tree.token(operation).kind == T::Tilde ? "^^" : tree.spelling(operation));
        return TextEdit{tree.tokens[target.endToken].range, symbol + '='};
    };
    const bool isPlain = !list.effects.hasOperatorHooks();
    const auto isSum = [&](const Node& node) { return precedenceOf(tree, node) == precedence(T::Plus); };
    const Node* first = &value;
    while (isPlain && isSum(*first) && isSum(tree.child(*first, 0)))
        first = &tree.child(*first, 0);
    const bool regroups = first != &value;
    if (isSamePlace(list, target, tree.child(*first, 0)) &&
        (!regroups || (tree.token(*first).kind == T::Plus && !list.effects.of(value).runsCode)))
        return {becomes(*first), {{tree.range(value).begin, tree.range(tree.child(*first, 1)).begin}, ""}};
    const bool mayBeCalled = tree.tokens[statement.endToken].kind == T::OpenParen;
    if (isPlain && !mayBeCalled && commutes(tree.token(value).kind) &&
        isSamePlace(list, target, tree.child(value, 1)) && !list.effects.of(value).runsCode)
        return {becomes(value), {{tree.range(tree.child(value, 0)).end, tree.range(value).end}, ""}};
    return {};
}

/// `local a=nil` and `a,b=1,nil`.
void findSpareNil(SavingList& list, const Node& statement) {
    const SyntaxTree& tree = list.tree;
    const auto values = tree.children(tree.child(statement, 1));
    size_t kept = values.size();
    while (kept > (statement.kind == N::Local ? 0 : 1) && values[kept - 1].kind == N::Nil &&
           (kept == 1 || !isMultiple(values[kept - 2])))
        --kept;
    if (kept == values.size() || tree.tokens[statement.endToken].kind == T::OpenParen)
        return;
    const Node& last = kept > 0 ? values[kept - 1] : tree.child(statement, 0);
    Saving saving;
    saving.kind = Kind::SpareNil;
    saving.edits = {{{tree.range(last).end, tree.range(statement).end}, ""}};
    saving.claims = {list.shapeOf(statement)};
    saving.cycles = list.cyclesAdded(statement, tree.range(statement), saving.edits);
    list.add(std::move(saving), statement);
}

/// Assignments in a row that can be one, since none needs what an earlier one stores.
class AssignmentRun {
public:
    explicit AssignmentRun(SavingList& list) : m_list(list), m_tree(list.tree) {}

    void offer(const Node& statement) {
        if (!isCandidate(statement))
            return close();
        if (!m_run.empty() && !mayFollow(statement))
            close();
        m_run.push_back(&statement);
        for (const Node& target : targetsOf(statement))
            m_stored.insert(m_tree.spelling(target));
        m_storesKey |= std::ranges::any_of(targetsOf(statement), [&](const Node& target) { return isKey(target); });
        m_runsCode |= m_list.effects.of(statement).runsCode;
    }

    void close() {
        if (m_run.size() > 1)
            report();
        m_run.clear();
        m_stored.clear();
        m_storesKey = m_runsCode = false;
    }

private:
    std::span<const Node> targetsOf(const Node& statement) const { return m_tree.children(m_tree.child(statement, 0)); }

    bool isKey(const Node& target) const {
        return target.kind != N::Name ||
               (m_list.analysis.symbols().usesEnvironment() && !symbolOf(m_list.analysis, target)->isVariable());
    }

    bool isCandidate(const Node& statement) const {
        if ((statement.kind != N::Assign && statement.kind != N::Local) ||
            m_tree.child(statement, 0).childCount != m_tree.child(statement, 1).childCount)
            return false;
        const std::string_view text = textOf(m_tree, statement);
        if (m_list.isForAuthor && (text.size() > longestMerge || text.find('\n') != std::string_view::npos))
            return false;
        for (uint32_t token = statement.firstToken; token < statement.endToken; ++token) {
            if (m_tree.tokens[token].kind == T::Question || m_tree.tokens[token].kind == T::Function)
                return false;
        }
        // A merged assignment stores last to first, and with computed keys that order can show.
        const auto isPlain = [&](const Node& target) {
            return target.kind != N::Index && m_tree.spelling(target) != environmentName &&
                   !m_tree.spelling(target).starts_with("__") && m_list.effects.of(target).isPure();
        };
        return std::ranges::all_of(targetsOf(statement), isPlain) && compoundEdits(m_list, statement).empty();
    }

    bool mayFollow(const Node& statement) const {
        const Range gap{m_tree.range(*m_run.back()).end, m_tree.range(statement).begin};
        const size_t targets = m_stored.size() + targetsOf(statement).size();
        const bool isHardToRead =
            std::ranges::count(m_tree.text(gap), '\n') > 1 || targets > mostTargets ||
            m_tree.range(statement).end - m_tree.range(*m_run[0]).begin > longestMerge + 8 * m_run.size();
        if (statement.kind != m_run[0]->kind || hasComment(m_tree, gap) ||
            (m_list.isForAuthor ? isHardToRead : targets > mostTargetsUnread))
            return false;
        const Effects effects = m_list.effects.of(statement);
        const auto isStored = [&](std::string_view name) { return m_stored.contains(name); };
        if (std::ranges::any_of(effects.reads, isStored) || std::ranges::any_of(effects.writes, isStored))
            return false;
        if (statement.kind == N::Local)
            return true;
        // The tables of all the targets are looked up before the first value is worked out.
        const auto hasTable = [&](const Node& target) { return isKey(target); };
        return !effects.runsCode && !(effects.readsAnyKey && m_storesKey) &&
               !(m_runsCode && std::ranges::any_of(targetsOf(statement), hasTable));
    }

    void report() {
        const Node& first = *m_run[0];
        const Node& firstTargets = m_tree.child(first, 0);
        const bool isSpaced = m_tree.tokens[firstTargets.endToken].range.begin > m_tree.range(firstTargets).end;
        const std::string comma = isSpaced ? ", " : ",";
        Saving saving;
        saving.kind = Kind::MergedAssignments;
        saving.claims = {m_list.shapeOf(first)};
        std::string added;
        for (size_t at = 1; at < m_run.size(); ++at) {
            added.append(comma).append(textOf(m_tree, m_tree.child(*m_run[at], 0)));
            saving.edits.push_back(
                {{m_tree.range(*m_run[at - 1]).end, m_tree.range(m_tree.child(*m_run[at], 1)).begin}, comma});
        }
        const uint32_t end = m_tree.range(firstTargets).end;
        saving.edits.push_back({{end, end}, added});
        saving.subject = std::string(textOf(m_tree, firstTargets)) + added;
        saving.cycles =
            m_list.cyclesAdded(first, {m_tree.range(first).begin, m_tree.range(*m_run.back()).end}, saving.edits);
        m_list.add(std::move(saving), first);
    }

    SavingList& m_list;
    const SyntaxTree& m_tree;
    std::vector<const Node*> m_run;
    std::unordered_set<std::string_view> m_stored;
    bool m_storesKey = false;
    bool m_runsCode = false;
};

} // namespace

void findUnused(SavingList& list) {
    const Analysis& analysis = list.analysis;
    if (!list.wants(Kind::Unused))
        return;
    const bool isOpen = isEnvironmentOpen(analysis);
    for (const Symbol& symbol : analysis.symbols().all()) {
        if (symbol.references.empty() || symbol.builtin || symbol.kind == SymbolKind::Label || isRead(analysis, symbol))
            continue;
        Saving saving;
        saving.edits = removalOf(analysis, list.effects, symbol);
        if (saving.edits.empty())
            continue;
        saving.subject = symbol.name;
        saving.subjectAt = analysis.tree().tokens[symbol.references.front().token].range.begin;
        saving.doubt = doubtAboutRemoving(analysis, symbol, isOpen);
        for (const Reference& reference : symbol.references) {
            const Node& holder = *analysis.parent(analysis.nodeOf(reference.token));
            const Node& whole = holder.kind == N::List ? *analysis.parent(holder) : holder;
            saving.claims.push_back(list.shapeOf(whole));
        }
        for (const TextEdit& edit : saving.edits) {
            const Node& place = analysis.nodeOf(analysis.tokenFrom(edit.range.begin));
            saving.cycles += list.cyclesAdded(place, edit.range, {&edit, 1});
        }
        list.add(std::move(saving), analysis.nodeOf(symbol.references.back().token));
    }
}

void findAssignmentSavings(SavingList& list) {
    walk(list.tree, list.tree.root, [&](const Node& node) {
        if (node.kind == N::Block && list.wants(Kind::MergedAssignments)) {
            AssignmentRun run(list);
            for (const Node& statement : list.tree.children(node))
                run.offer(statement);
            run.close();
        } else if (node.kind == N::Assign || node.kind == N::Local) {
            findSpareNil(list, node);
            Saving saving;
            saving.kind = Kind::CompoundOperator;
            saving.edits = compoundEdits(list, node);
            if (!saving.edits.empty()) {
                saving.cycles = list.cyclesAdded(node, list.tree.range(node), saving.edits);
                list.add(std::move(saving), node);
            }
        }
        return true;
    });
}

} // namespace lang
