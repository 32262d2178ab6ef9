#include "lang/compiler/edit_plan.h"

#include <algorithm>
#include <map>

namespace lang {
namespace {

using N = NodeKind;
using Nodes = std::span<const Node>;

/// What is compared between two versions: one of `a,b=1,2`, a function statement, or any other statement whole.
struct Unit {
    const Node* statement = nullptr;
    /// Null for a whole statement, which is then the value.
    const Node* target = nullptr;
    /// Null for a local without one.
    const Node* value = nullptr;
    std::string name;
    bool isLocal = false;
    /// Its counterpart in the other version, and whether that is the same.
    const Unit* other = nullptr;
    bool isUnchanged = false;
};

bool isIdle(const Node& statement) {
    return statement.kind == N::Empty || statement.kind == N::Label || statement.kind == N::Goto ||
           statement.kind == N::Return || statement.kind == N::Break;
}

std::vector<Unit> unitsOf(const FunctionIndex& functionIndex, Nodes statements) {
    constexpr size_t longestName = 30;
    const SyntaxTree& tree = functionIndex.tree();
    std::vector<Unit> units;
    for (const Node& statement : statements) {
        const bool isLocal = statement.kind == N::Local || statement.kind == N::LocalFunction;
        Nodes targets;
        Nodes values;
        if (statement.kind == N::FunctionStatement || statement.kind == N::LocalFunction) {
            targets = tree.children(statement).first(1);
            values = tree.children(statement).last(1);
        } else if (statement.kind == N::Assign || statement.kind == N::Local) {
            targets = tree.children(tree.child(statement, 0));
            values = tree.children(tree.child(statement, 1));
        }
        const bool spreads = values.size() < targets.size() && !values.empty() && values.back().kind >= N::Call;
        if (!targets.empty() && values.size() <= targets.size() && !spreads) {
            for (size_t at = 0; at < targets.size(); ++at)
                units.push_back({&statement, &targets[at], at < values.size() ? &values[at] : nullptr,
                                 functionIndex.spell(targets[at]), isLocal});
        } else if (!isIdle(statement)) {
            const std::string_view text = tree.text(tree.range(statement));
            units.push_back({&statement, nullptr, &statement,
                             std::string(text.substr(0, std::min(longestName, text.find('\n')))), isLocal});
        }
    }
    return units;
}

class Planner {
public:
    Planner(const FunctionIndex& before, const FunctionIndex& after, const std::set<std::string>& retry)
        : m_before(before), m_after(after), m_old(before.tree()), m_new(after.tree()), m_retry(retry),
          m_match(matchFunctions(before, after)) {}

    EditPlan run() {
        std::vector<Unit> olds = unitsOf(m_before, m_old.children(m_old.root));
        std::vector<Unit> news = unitsOf(m_after, m_new.children(m_new.root));
        pairUp(olds, news);
        for (auto unit = news.begin(); unit != news.end();) {
            const auto next =
                std::find_if(unit, news.end(), [&](const Unit& later) { return later.statement != unit->statement; });
            planStatement({unit, next});
            unit = next;
        }
        dropFunctions(olds);
        return std::move(m_plan);
    }

private:
    /// Their own tokens are the same, and so are the functions in them, however those have changed inside.
    bool same(const Node* old, const Node* fresh) const {
        if (!old || !fresh)
            return old == fresh;
        return m_before.shape(*old) == m_after.shape(*fresh) && sameFunctions(*old, *fresh);
    }

    bool sameFunctions(const Node& old, const Node& fresh) const {
        return std::ranges::equal(m_before.functionsIn(old), m_after.functionsIn(fresh),
                                  [&](int a, int b) { return m_match.origin[b] == a; });
    }

    void pairUp(std::vector<Unit>& olds, std::vector<Unit>& news) const {
        using Key = std::tuple<std::string, bool, FunctionIndex::Shape>;
        const auto keyOf = [](const FunctionIndex& functionIndex, const Unit& unit, bool exact) {
            return Key(unit.target ? unit.name : "", unit.isLocal,
                       exact && unit.value ? functionIndex.shape(*unit.value) : FunctionIndex::Shape());
        };
        for (const bool exact : {true, false}) {
            std::multimap<Key, Unit*> waiting;
            for (Unit& old : olds) {
                if (!old.other && (exact || old.target))
                    waiting.emplace(keyOf(m_before, old, exact), &old);
            }
            for (Unit& unit : news) {
                const auto [first, end] = waiting.equal_range(keyOf(m_after, unit, exact));
                const auto found = std::find_if(first, end, [&](const auto& entry) {
                    return !exact || !unit.value || sameFunctions(*entry.second->value, *unit.value);
                });
                if (unit.other || found == end)
                    continue;
                unit.other = found->second;
                unit.isUnchanged = exact;
                found->second->other = &unit;
                waiting.erase(found);
            }
        }
    }

    void planStatement(std::span<const Unit> units) {
        const auto isNew = [&](const Unit& unit) { return !unit.other || m_retry.contains(unit.name); };
        if (std::ranges::all_of(units, isNew)) {
            m_plan.steps.push_back({units[0].statement, nullptr, {}, nullptr, units[0].name});
            return;
        }
        for (const Unit& unit : units) {
            const EditStep step{unit.statement, unit.target, {}, unit.value, unit.name};
            if (isNew(unit))
                m_plan.steps.push_back(step);
            else if (unit.name == "_init" && unit.isUnchanged && unit.value && unit.value->kind == N::Function)
                planInit(*unit.other->value, *unit.value, *unit.statement);
            else if (!unit.isUnchanged || !m_retry.empty())
                planValue(unit.other->value, step);
        }
    }

    /// The tables in two values, if each is one, or if they are the same call but for a table among its arguments.
    std::pair<const Node*, const Node*> tablesOf(const Node& old, const Node& fresh) const {
        if (old.kind == N::Table && fresh.kind == N::Table)
            return {&old, &fresh};
        const bool isCall = fresh.kind == N::Call || fresh.kind == N::MethodCall;
        if (!isCall || old.kind != fresh.kind || old.childCount != fresh.childCount ||
            m_old.spelling(old) != m_new.spelling(fresh))
            return {};
        std::pair<const Node*, const Node*> tables;
        for (size_t at = 0; at < fresh.childCount; ++at) {
            const Node& a = m_old.child(old, at);
            const Node& b = m_new.child(fresh, at);
            if (!tables.first && a.kind == N::Table && b.kind == N::Table)
                tables = {&a, &b};
            else if (!same(&a, &b))
                return {};
        }
        return tables;
    }

    /// `step` would set the whole value.
    void planValue(const Node* old, const EditStep& step) {
        const bool isSame = same(old, step.value);
        if (isSame && m_retry.empty())
            return;
        const auto [oldTable, newTable] =
            old && step.value ? tablesOf(*old, *step.value) : std::pair<const Node*, const Node*>();
        if (newTable && !m_retry.contains(step.name) && !endsInManyValues(m_old, *oldTable) &&
            !endsInManyValues(m_new, *newTable))
            planTable(*oldTable, *newTable, step);
        else if (!isSame || m_retry.contains(step.name))
            m_plan.steps.push_back(step);
    }

    static bool endsInManyValues(const SyntaxTree& tree, const Node& table) {
        const Node* last = table.childCount > 0 ? &tree.children(table).back() : nullptr;
        return last &&
               (last->kind == N::Vararg || (last->kind == N::Call && tree.spelling(tree.child(*last, 0)) == "unpack"));
    }

    struct Items {
        std::vector<const Node*> list;
        /// By how they are spelled after the table's name.
        std::map<std::string, const Node*> keyed;
    };

    static Items itemsOf(const FunctionIndex& functionIndex, const Node& table) {
        const SyntaxTree& tree = functionIndex.tree();
        Items items;
        for (const Node& item : tree.children(table)) {
            if (item.kind == N::NamedItem)
                items.keyed["." + std::string(tree.spelling(item))] = &item;
            else if (item.kind == N::KeyedItem)
                items.keyed["[" + functionIndex.spell(tree.child(item, 0)) + "]"] = &item;
            else
                items.list.push_back(&item);
        }
        return items;
    }

    static EditStep below(EditStep step, EditStep::Key key, const std::string& spelling, const Node* value) {
        step.path.push_back(std::move(key));
        step.name += spelling;
        step.value = value;
        return step;
    }

    void planTable(const Node& oldTable, const Node& newTable, const EditStep& step) {
        const Items olds = itemsOf(m_before, oldTable);
        const Items news = itemsOf(m_after, newTable);
        for (const auto& [spelling, item] : news.keyed) {
            const auto old = olds.keyed.find(spelling);
            const EditStep::Key key =
                item->kind == N::NamedItem ? EditStep::Key(spelling.substr(1)) : &m_new.child(*item, 0);
            planValue(old == olds.keyed.end() ? nullptr : &m_old.children(*old->second).back(),
                      below(step, key, spelling, &m_new.children(*item).back()));
        }
        for (const auto& [spelling, item] : olds.keyed) {
            if (item->kind == N::NamedItem && !news.keyed.contains(spelling))
                m_plan.steps.push_back(below(step, spelling.substr(1), spelling, nullptr));
        }
        // Once an item has been put in or taken out, those after it are no versions of the ones in their places.
        const bool shifted = olds.list.size() != news.list.size();
        for (size_t at = 0; at < std::max(olds.list.size(), news.list.size()); ++at) {
            const Node* old = at < olds.list.size() ? olds.list[at] : nullptr;
            const EditStep item = below(step, static_cast<int>(at + 1), "[" + std::to_string(at + 1) + "]",
                                        at < news.list.size() ? news.list[at] : nullptr);
            if (!shifted)
                planValue(old, item);
            else if (!same(old, item.value))
                m_plan.steps.push_back(item);
        }
    }

    /// Whether the node is made of literals and of functions, and uses none of `locals`.
    bool isConstant(const Node& node, const std::set<std::string_view>& locals, bool mayUseGlobals = false) const {
        std::vector<std::pair<const Node*, bool>> waiting{{&node, mayUseGlobals}};
        while (!waiting.empty()) {
            const auto [part, isFree] = waiting.back();
            waiting.pop_back();
            if (part->kind == N::Name && (!isFree || locals.contains(m_new.spelling(*part))))
                return false;
            for (const Node& child : m_new.children(*part))
                waiting.emplace_back(&child, isFree || part->kind == N::Function || part->kind == N::Method);
        }
        return true;
    }

    bool isPlainPlace(const Node* target, const std::set<std::string_view>& locals) const {
        for (; target->kind == N::Field || target->kind == N::Index; target = &m_new.child(*target, 0)) {
            if (target->kind == N::Index && !isConstant(m_new.child(*target, 1), locals))
                return false;
        }
        return target->kind == N::Name && !locals.contains(m_new.spelling(*target));
    }

    void planInit(const Node& oldFunction, const Node& newFunction, const Node& statement) {
        const Node& body = m_new.child(newFunction, 1);
        std::vector<Unit> olds = unitsOf(m_before, m_old.children(m_old.child(oldFunction, 1)));
        std::vector<Unit> news = unitsOf(m_after, m_new.children(body));
        pairUp(olds, news);
        const auto waits = [&](const Node* node) {
            m_plan.waitsInInit = m_plan.waitsInInit ? m_plan.waitsInInit : node;
        };
        std::set<std::string_view> locals;
        for (const Unit& unit : news) {
            if (unit.statement->kind == N::Local) {
                for (const Node& name : m_new.children(m_new.child(*unit.statement, 0)))
                    locals.insert(m_new.spelling(name));
            } else if (unit.isLocal) {
                locals.insert(m_new.spelling(*unit.target));
            }
            if (unit.isUnchanged)
                continue;
            if (!unit.other || !isPlainPlace(unit.target, locals) || locals.contains("_ENV")) {
                waits(unit.statement);
                continue;
            }
            const auto first = static_cast<std::ptrdiff_t>(m_plan.steps.size());
            planValue(unit.other->value, {&statement, unit.target, {}, unit.value, unit.name});
            const auto rest =
                std::remove_if(m_plan.steps.begin() + first, m_plan.steps.end(),
                               [&](const EditStep& step) { return step.value && !isConstant(*step.value, locals); });
            if (rest != m_plan.steps.end())
                waits(unit.statement);
            m_plan.steps.erase(rest, m_plan.steps.end());
        }
        if (std::ranges::any_of(olds, [](const Unit& old) { return !old.other; }))
            waits(&statement);
    }

    void dropFunctions(const std::vector<Unit>& olds) {
        for (const Unit& old : olds) {
            if (old.other || old.statement->kind != N::FunctionStatement || old.target->kind != N::Name)
                continue;
            const auto mentions = [&](const Token& token) {
                const std::string_view text = m_new.text(token.range);
                return token.kind == TokenKind::String ? text.find(old.name) != std::string_view::npos
                                                       : text == old.name;
            };
            if (std::ranges::none_of(m_new.tokens, mentions))
                m_plan.droppedGlobals.push_back(old.name);
        }
    }

    const FunctionIndex& m_before;
    const FunctionIndex& m_after;
    const SyntaxTree& m_old;
    const SyntaxTree& m_new;
    const std::set<std::string>& m_retry;
    FunctionMatch m_match;
    EditPlan m_plan;
};

} // namespace

EditPlan planEdit(const FunctionIndex& before, const FunctionIndex& after, const std::set<std::string>& retry) {
    return Planner(before, after, retry).run();
}

size_t firstRunningStatement(const FunctionIndex& before, uint32_t offset, const FunctionIndex& after) {
    const Nodes olds = before.tree().children(before.tree().root);
    const Nodes news = after.tree().children(after.tree().root);
    const auto running = std::ranges::find_if(olds, [&](const Node& statement) {
        return statement.kind == N::Label || before.tree().range(statement).end > offset;
    });
    if (running == olds.end())
        return news.size();
    // It is the statement of that kind that has as many more of its kind after it.
    auto later = std::ranges::count(running, olds.end(), running->kind, &Node::kind);
    size_t index = news.size();
    while (index > 0 && later > 0)
        later -= news[--index].kind == running->kind ? 1 : 0;
    return index;
}

} // namespace lang
