#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "minify/naming.h"

#include <map>

// Where a table is named `_ENV`, a name that is no local is one of its fields. So the globals that are used there
// become locals of the top level; or, where they cannot, fields of a local that holds the table of globals.
namespace fit {
namespace {

class EnvironmentChooser {
public:
    EnvironmentChooser(Round& round, int locals) : m_round(round), m_analysis(round.analysis), m_freeLocals(locals) {
        for (const Symbol& symbol : m_analysis.symbols().all()) {
            if (symbol.isVariable() && !symbol.function && !hasUniqueName(symbol))
                m_hiddenFields.insert(symbol.name);
            if (symbol.kind == lang::SymbolKind::Global && mayBeLocal(symbol))
                m_mayBeLocal.insert(&symbol);
        }
    }

    void run() {
        std::vector<Table> tables;
        for (const Symbol& symbol : m_analysis.symbols().all()) {
            if (Table table = tableIn(symbol); table.gain > 0)
                tables.push_back(table);
        }
        std::ranges::stable_sort(tables, std::greater(), &Table::gain);
        choose(tables);
        // Now it is known which globals get a local, and so what each table really gains.
        m_mayBeLocal = m_locals;
        choose(tables);
        if (!m_chosen.empty())
            write();
    }

private:
    struct Table {
        const Symbol* variable = nullptr;
        /// The tokens of its scope.
        uint32_t first = 0, end = 0;
        int gain = 0;
    };

    bool mayBeLocal(const Symbol& global) const {
        return (hasUniqueName(global) || !global.isSet) &&
               std::ranges::all_of(global.references, [&](const lang::Reference& use) {
                   const Node& name = m_analysis.nodeOf(use.token);
                   const LateRead late = global.isSet ? lateReadOf(m_round, name) : LateRead::None;
                   return !global.isSet || (!m_round.isPacked(name) && late != LateRead::AsTable &&
                                            (late == LateRead::None || lang::enclosingFunction(m_analysis, name)));
               });
    }

    /// The field that a use of the table is the start of, if it can do without it.
    const Node* fieldOf(uint32_t token) const {
        const Node& user = m_round.parent(m_analysis.nodeOf(token));
        const std::string_view name = m_round.tree.spelling(user);
        const lang::Builtin* builtin = lang::findBuiltin(name);
        const bool isHidden = (builtin && builtin->has(lang::Builtin::IsLocal)) || name == "print" || name == "self" ||
                              name.starts_with('_') || name.starts_with("sys_") || m_hiddenFields.contains(name);
        return user.kind == N::Field && !isHidden ? &user : nullptr;
    }

    Table tableIn(const Symbol& variable) const {
        if (!variable.isVariable() || !hasUniqueName(variable) ||
            (!variable.function && variable.kind == lang::SymbolKind::Local))
            return {};
        Table table{&variable, m_analysis.tokenFrom(variable.scope.begin), m_analysis.tokenFrom(variable.scope.end)};
        for (const lang::Reference& use : variable.references)
            table.gain += fieldOf(use.token) ? 1 : 0;
        // As the first parameter of a method it could have been implied.
        const Node& name = m_analysis.nodeOf(variable.references[0].token);
        if (variable.kind == lang::SymbolKind::Parameter && &name == &m_round.child(m_round.parent(name), 0)) {
            const Node* holder = lang::holderOf(m_analysis, *variable.function);
            table.gain -= holder && holder->kind == N::Field ? 1 : 0;
        }
        return table;
    }

    const Symbol* globalAt(uint32_t token) const {
        const Symbol* symbol = m_analysis.symbols().ofToken(token);
        return symbol && symbol->kind == lang::SymbolKind::Global && !symbol->isLocalBuiltin() ? symbol : nullptr;
    }

    /// Whether either would hide the other where that is used.
    static bool clash(const Table& a, const Table& b) {
        const auto hides = [](const Table& inner, const Table& outer) {
            return inner.variable > outer.variable &&
                   std::ranges::any_of(outer.variable->references, [&](const lang::Reference& use) {
                       return use.token >= inner.first && use.token < inner.end;
                   });
        };
        return a.first < b.end && b.first < a.end && (hides(a, b) || hides(b, a));
    }

    /// In quarters of a token. The first use of a global pays only a part of its local, which later ones will share.
    int costOf(const Table& table) const {
        std::unordered_set<const Symbol*> added;
        int cost = 0;
        for (uint32_t token = table.first; token < table.end; ++token) {
            const Node& node = m_analysis.nodeOf(token);
            const Symbol* global = m_isUnder[token] ? nullptr : globalAt(token);
            if (m_round.isPacked(node) || (global && !m_mayBeLocal.contains(global) && !m_round.mayCost(node, 2)))
                return INT32_MAX / 2;
            if (global && !m_mayBeLocal.contains(global))
                cost += 4;
            else if (global && !m_usesUnder.contains(global) && added.insert(global).second)
                cost += global->references.size() > 4 ? 1 : 3;
        }
        return cost;
    }

    void choose(const std::vector<Table>& tables) {
        m_chosen.clear();
        m_usesUnder.clear();
        m_isUnder.assign(m_round.tree.tokens.size(), false);
        for (const Table& table : tables) {
            if (std::ranges::any_of(m_chosen, [&](const Table& other) { return clash(table, other); }) ||
                costOf(table) >= 4 * table.gain)
                continue;
            m_chosen.push_back(table);
            for (uint32_t token = table.first; token < table.end; ++token) {
                if (const Symbol* global = globalAt(token); global && !m_isUnder[token])
                    ++m_usesUnder[global];
                m_isUnder[token] = true;
            }
        }
        std::vector<std::pair<int, const Symbol*>> ranked;
        for (const auto& [global, uses] : m_usesUnder) {
            if (m_mayBeLocal.contains(global) && (global->isSet || uses > 1))
                ranked.emplace_back(-uses, global);
        }
        std::ranges::sort(ranked);
        m_locals.clear();
        for (size_t at = 0; at < ranked.size() && static_cast<int>(at) + 1 < m_freeLocals; ++at)
            m_locals.insert(ranked[at].second);
    }

    /// Turns the statements of the top level that first name some globals into their declarations, which is free.
    void declareInPlace(std::unordered_set<const Symbol*>& undeclared) {
        int spare = m_freeLocals - 1 - static_cast<int>(m_locals.size());
        for (const Node& statement : m_round.tree.children(m_round.tree.root)) {
            if (statement.kind != N::Assign && statement.kind != N::FunctionStatement)
                continue;
            const auto targets =
                statement.kind == N::Assign ? m_round.items(statement, 0) : m_round.tree.children(statement).first(1);
            const auto isFirst = [&](const Node& target) {
                const Symbol* global = target.kind == N::Name ? m_round.symbolOf(target) : nullptr;
                return global && global->kind == lang::SymbolKind::Global && mayBeLocal(*global) &&
                       global->references[0].token == target.token &&
                       (statement.kind != N::Assign || global->references.size() == 1 ||
                        global->references[1].token >= statement.endToken);
            };
            const auto isWanted = [&](const Node& target) { return undeclared.contains(m_round.symbolOf(target)); };
            if (!std::ranges::all_of(targets, isFirst))
                continue;
            const auto wanted = static_cast<int>(std::ranges::count_if(targets, isWanted));
            const int others = static_cast<int>(targets.size()) - wanted;
            if (wanted == 0 || others > std::min(spare, 2 * wanted))
                continue;
            spare -= others;
            for (const Node& target : targets) {
                undeclared.erase(m_round.symbolOf(target));
                m_locals.insert(m_round.symbolOf(target));
            }
            const uint32_t start = m_round.at(statement.firstToken).begin;
            m_edits.push_back({{start, start}, "local"});
        }
    }

    void write() {
        std::unordered_set<const Symbol*> undeclared = m_locals;
        if (!hasLabel(m_round, m_round.tree.root))
            declareInPlace(undeclared);
        std::string names;
        std::string values;
        std::string bareNames;
        const std::string globals = m_round.freshName("globals");
        for (const auto& [global, uses] : m_usesUnder) {
            std::string name(global->name);
            if (!m_locals.contains(global)) {
                name.insert(0, globals + ".");
                if (names.find(globals) == std::string::npos) {
                    names += "," + globals;
                    values += ",_ENV";
                }
            } else if (!global->isSet) {
                values += "," + name;
                name = name == "print" ? name : m_round.freshName(name);
                names += "," + name;
            } else if (undeclared.contains(global)) {
                bareNames += "," + name;
            }
            for (const lang::Reference& use : global->references) {
                if (m_isUnder[use.token] && name != global->name)
                    m_edits.push_back({m_round.at(use.token), name});
            }
        }
        names += bareNames;
        if (!names.empty())
            m_edits.insert(m_edits.begin(),
                           {{}, "local " + names.substr(1) + (values.empty() ? "" : "=" + values.substr(1))});
        for (const Table& table : m_chosen) {
            for (const lang::Reference& use : table.variable->references) {
                const Node* field = fieldOf(use.token);
                m_edits.push_back(field ? Replacement{m_round.between(use.token, field->token), ""}
                                        : Replacement{m_round.at(use.token), "_ENV"});
            }
        }
        m_round.offer(std::move(m_edits));
    }

    Round& m_round;
    const lang::Analysis& m_analysis;
    int m_freeLocals;
    std::unordered_set<std::string_view> m_hiddenFields;
    std::unordered_set<const Symbol*> m_mayBeLocal, m_locals;
    std::vector<Table> m_chosen;
    /// By token: whether it is in the scope of a chosen table.
    std::vector<bool> m_isUnder;
    std::map<const Symbol*, int> m_usesUnder;
    std::vector<Replacement> m_edits;
};

} // namespace

void useEnvironment(Round& round, int spareLocals) {
    if (round.rules.hasPlainGlobals)
        EnvironmentChooser(round, freeTopLevelLocals(round) - spareLocals).run();
}

} // namespace fit
