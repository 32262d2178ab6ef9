#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "minify/unique_names.h"

#include <map>

namespace fit {
namespace {

/// A constructor with more fields than these could run out of registers or locals.
constexpr size_t mostDissolved = 40, mostAsLocals = 8;

class TableDissolver {
public:
    TableDissolver(Round& round, const Symbol& variable) : m_round(round), m_variable(variable) {}

    void run() {
        if (!std::ranges::all_of(m_variable.references, [this](const lang::Reference& use) { return add(use); }) ||
            m_makers.empty() || m_names.empty() ||
            m_names.size() > (m_variable.isVariable() ? mostAsLocals : mostDissolved))
            return;
        std::vector<Replacement> edits;
        int gain = static_cast<int>(m_uses.size());
        for (const Node* maker : m_makers) {
            const Node& table = m_round.items(*maker, 1)[0];
            const bool isOnlyOne = m_makers.size() == 1 && m_round.analysis.parent(*maker) == &m_round.tree.root &&
                                   !hasLabel(m_round, m_round.tree.root);
            gain += static_cast<int>(2 * table.childCount + 2) -
                    static_cast<int>(isOnlyOne ? table.childCount : m_names.size());
            edits.push_back({m_round.tree.range(*maker), assignmentFor(*maker, table, isOnlyOne)});
        }
        for (const Node* use : m_uses) {
            const auto isAround = [&](const Node* maker) { return isWithin(*maker, use->token); };
            if (std::ranges::none_of(m_makers, isAround))
                edits.push_back(renamed(*use));
        }
        if (gain > 0)
            m_round.offer(std::move(edits));
    }

private:
    /// False if the table is used as a whole there.
    bool add(const lang::Reference& reference) {
        const Node& name = m_round.analysis.nodeOf(reference.token);
        const Node& user = m_round.parent(name);
        if (reference.access == lang::Access::Read) {
            m_uses.push_back(&user);
            m_names.try_emplace(m_round.tree.spelling(user));
            return user.kind == N::Field && !mayOutliveTable(user);
        }
        if (!reference.value || reference.value->kind != N::Table || user.childCount != 1 ||
            m_round.parent(*reference.value).childCount != 1)
            return false;
        m_makers.push_back(&m_round.parent(user));
        std::unordered_set<std::string_view> seen;
        return std::ranges::all_of(m_round.tree.children(*reference.value), [&](const Node& item) {
            m_names.try_emplace(m_round.tree.spelling(item));
            return item.kind == N::NamedItem && seen.insert(m_round.tree.spelling(item)).second;
        });
    }

    /// Whether a call could put another table in the variable while the field is being set; or, since Lua reads
    /// locals late, could set the field while it is being read.
    bool mayOutliveTable(const Node& field) const {
        if (lateReadOf(m_round, m_round.child(field, 0)) != LateRead::None)
            return true;
        const auto isCaptured = [&](const lang::Reference& use) {
            return lang::enclosingFunction(m_round.analysis, m_round.analysis.nodeOf(use.token)) != m_variable.function;
        };
        const Node* later = m_variable.isVariable() ? laterPartOf(m_round, field) : nullptr;
        return later && m_round.effects.of(*later).runsCode && std::ranges::any_of(m_variable.references, isCaptured);
    }

    const std::string& nameOf(std::string_view field) {
        std::string& name = m_names[field];
        if (name.empty())
            name = m_round.freshName(std::string(minify::stemOf(m_variable.name)).append("_").append(field));
        return name;
    }

    Replacement renamed(const Node& use) { return {m_round.tree.range(use), nameOf(m_round.tree.spelling(use))}; }

    Snippet valueOf(const Node& item) {
        std::vector<Replacement> edits;
        for (const Node* use : m_uses) {
            if (isWithin(item, use->token))
                edits.push_back(renamed(*use));
        }
        return m_round.copy(m_round.tree.range(m_round.child(item, 0)), std::move(edits));
    }

    /// If it is the only one and runs once, nothing can have been in the fields before.
    Snippet assignmentFor(const Node& maker, const Node& table, bool isOnlyOne) {
        const auto items = m_round.tree.children(table);
        const bool isLocal = maker.kind == N::Local;
        Snippet targets;
        Snippet values;
        std::map<std::string_view, std::string> missing = m_names;
        for (const Node& item : items) {
            const char* comma = &item == items.data() ? "" : ",";
            if (isOnlyOne && !isLocal) {
                values += nameOf(m_round.tree.spelling(item)) + "=" + valueOf(item);
                continue;
            }
            targets += comma + Snippet(nameOf(m_round.tree.spelling(item)));
            values += comma + valueOf(item);
            missing.erase(m_round.tree.spelling(item));
        }
        if (isOnlyOne && !isLocal)
            return values;
        for (const auto& [field, name] : missing)
            targets += (targets.code().empty() ? "" : ",") + Snippet(nameOf(field));
        if (items.empty() || (!missing.empty() && !m_round.facts.givesOneValue(m_round.child(items.back(), 0))))
            values += items.empty() ? "nil" : ",nil";
        return (isLocal ? "local" : "") + targets + "=" + values;
    }

    Round& m_round;
    const Symbol& m_variable;
    /// The statements that give it a table, and its Fields.
    std::vector<const Node*> m_makers, m_uses;
    /// By field.
    std::map<std::string_view, std::string> m_names;
};

} // namespace

void dissolveTables(Round& round) {
    for (const Symbol& symbol : round.analysis.symbols().all()) {
        const bool mayBeGlobal = symbol.kind == lang::SymbolKind::Global && round.rules.hasPlainGlobals;
        if (hasUniqueName(symbol) && (mayBeGlobal || (symbol.kind == lang::SymbolKind::Local && symbol.function)))
            TableDissolver(round, symbol).run();
    }
}

} // namespace fit
