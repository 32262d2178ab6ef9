#include "debug/heap_survey.h"

#include "lang/analysis/symbols.h"
#include "lang/syntax/token_rules.h"
#include "vm/live/calls.h"
#include "vm/runtime/call.h"

#include <deque>
#include <unordered_set>

namespace debug {
namespace {

/// In one look, and from one table.
constexpr size_t mostVisits = 3000, mostItems = 24, mostKeys = 4096;
/// In all looks: kinds of tables, of those under one key, and the fields of each.
constexpr size_t mostKinds = 1500, mostVariants = 12, mostFields = 200, mostSerials = 20'000;
constexpr size_t longestText = 24;
/// Stand for a table as the holder of variables, and for keys that are no names.
constexpr int variablesHolder = -1;
constexpr const char *itemKey = "[]", *metatableKey = "<>";

/// Empty if the node is free, or its key is no name.
std::string_view nameOf(const Node& node) {
    if (isempty(gval(&node)) || !keyisshrstr(&node))
        return {};
    const std::string_view key(getstr(keystrval(&node)), tsslen(keystrval(&node)));
    return !key.empty() && std::ranges::all_of(key, lang::isNameByte) && (key[0] < '0' || key[0] > '9') ? key : "";
}

std::span<const Node> nodesOf(const Table& table) {
    return {table.node, std::min<size_t>(allocsizenode(&table), mostKeys)};
}

void renumber(lang::SeenValues& held, const std::vector<int>& successors) {
    std::set<int> functions;
    for (const int function : held.functions) {
        if (successors[function] != lang::FunctionMatch::none)
            functions.insert(successors[function]);
    }
    held.functions = std::move(functions);
}

} // namespace

/// One look, at the nearest things first.
class HeapSurvey::Walker {
public:
    Walker(HeapSurvey& survey, const vm::Interpreter& lua) : m_survey(survey), m_heap(survey.m_heap), m_lua(lua) {}

    void run() {
        const Table* globals = hvalue(globalsOf(m_lua.roots().state));
        m_kinds[globals] = 0;
        visitTable(*globals, 0);
        visitCalls(*m_lua.roots().top);
        for (size_t visits = 0; !m_waiting.empty() && visits < mostVisits; ++visits, m_waiting.pop_front()) {
            GCObject* const object = m_waiting.front();
            if (object->tt == LUA_VTABLE)
                visitTable(*gco2t(object), m_kinds.at(gco2t(object)));
            else if (object->tt == LUA_VLCL)
                visitClosure(*gco2lcl(object));
            else if (lua_status(gco2th(object)) == LUA_YIELD)
                visitCalls(*gco2th(object));
        }
    }

private:
    /// In the latest version of the code; -1 for any other function.
    int entryOf(const Proto& prototype) const {
        const vm::Program::Routine* routine = m_lua.routineOf(prototype);
        return routine && &m_lua.programOf(prototype) == &m_lua.program() ? routine->entry : -1;
    }

    /// -1 if there is no room for another.
    int kindOf(Table& table, int holder, std::string_view key) {
        const auto [entry, isNew] = m_kinds.try_emplace(&table, -1);
        if (!isNew)
            return entry->second;
        if (const auto known = m_survey.m_bySerial.find(table.serial); known != m_survey.m_bySerial.end()) {
            entry->second = known->second;
        } else {
            size_t looks = 0;
            for (const Node& node : nodesOf(table))
                looks += nameOf(node).empty() ? 0 : std::hash<std::string_view>()(nameOf(node));
            std::map<size_t, int>& variants = m_survey.m_byPlace[{holder, std::string(key)}];
            if (!variants.contains(looks) && variants.size() < mostVariants && m_heap.tables.size() < mostKinds) {
                variants[looks] = static_cast<int>(m_heap.tables.size());
                m_heap.tables.emplace_back();
            }
            if (variants.empty())
                return -1;
            entry->second = (variants.contains(looks) ? variants.find(looks) : variants.begin())->second;
            if (key != itemKey)
                m_survey.m_bySerial[table.serial] = entry->second;
        }
        m_waiting.push_back(obj2gco(&table));
        return entry->second;
    }

    lang::SeenValues summaryOf(const TValue& value, int holder, std::string_view key) {
        lang::SeenValues one;
        if (ttisinteger(&value)) {
            one.numbers.emplace(ivalue(&value), ivalue(&value));
        } else if (ttisboolean(&value)) {
            (ttistrue(&value) ? one.hasTrue : one.hasFalse) = true;
        } else if (ttisstring(&value)) {
            one.strings.emplace(vm::viewOf(&value).substr(0, longestText));
        } else if (ttistable(&value)) {
            if (const int kind = kindOf(*hvalue(&value), holder, key); kind >= 0)
                one.tables.insert(kind);
        } else if (ttisLclosure(&value) || ttisthread(&value)) {
            if (const int entry = ttisthread(&value) ? -1 : entryOf(*clLvalue(&value)->p); entry > 0)
                one.functions.insert(entry);
            if (m_visited.insert(gcvalue(&value)).second)
                m_waiting.push_back(gcvalue(&value));
        }
        return one;
    }

    void visitTable(const Table& table, int kind) {
        const auto addItem = [&](const TValue& item) {
            const lang::SeenValues one = summaryOf(item, kind, itemKey);
            m_heap.tables[kind].items.add(one);
        };
        for (size_t at = 0; at < table.alimit; at += 1 + table.alimit / mostItems)
            addItem(table.array[at]);
        size_t items = 0;
        for (const Node& node : nodesOf(table)) {
            const std::string_view name = nameOf(node);
            if (name.empty() && !isempty(gval(&node)) && items++ < mostItems)
                addItem(*gval(&node));
            if (name.empty() || (kind == 0 && lang::findBuiltin(name)))
                continue;
            const lang::SeenValues one = summaryOf(*gval(&node), kind, name);
            auto& fields = m_heap.tables[kind].fields;
            if (const auto field = fields.find(name); field != fields.end())
                field->second.add(one);
            else if (fields.size() < (table.lsizenode > 7 ? mostKeys : mostFields))
                fields.emplace(name, one);
        }
        if (const int metatable = table.metatable ? kindOf(*table.metatable, kind, metatableKey) : -1; metatable >= 0)
            m_heap.tables[kind].metatable.tables.insert(metatable);
    }

    void addVariable(int function, const std::string& name, const TValue& value) {
        if (function < 0 || !m_visited.insert(&value).second)
            return;
        const lang::SeenValues one = summaryOf(value, variablesHolder, name);
        if (one != lang::SeenValues())
            m_heap.variables[{function, name}].add(one);
    }

    void visitClosure(const LClosure& closure) {
        const int function = entryOf(*closure.p);
        for (size_t at = 0; function > 0 && at < closure.nupvalues; ++at) {
            const lang::Upvalue& upvalue = m_lua.routineOf(*closure.p)->function->upvalues[at];
            if (upvalue.key != lang::environmentKey)
                addVariable(function, upvalue.name, *closure.upvals[at]->v.p);
        }
    }

    void visitCalls(lua_State& thread) {
        for (const CallInfo* call : vm::callsOf(thread)) {
            for (const auto& [local, slot] : vm::localsOf(m_lua, *call))
                addVariable(entryOf(*ci_func(call)->p), local->name, *s2v(slot));
        }
    }

    HeapSurvey& m_survey;
    lang::SeenHeap& m_heap;
    const vm::Interpreter& m_lua;
    std::unordered_map<const Table*, int> m_kinds;
    std::unordered_set<const void*> m_visited;
    std::deque<GCObject*> m_waiting;
};

void HeapSurvey::followCode(const vm::Interpreter& lua) {
    const std::shared_ptr<const vm::Program>& program = lua.roots().versions.rbegin()->second;
    if (m_heap.code.get() == &program->functionIndex())
        return;
    const auto before = std::exchange(m_heap.code, {program, &program->functionIndex()});
    const lang::Symbols symbols(m_heap.code->tree());
    for (const lang::Symbol& symbol : symbols.all()) {
        if (!symbol.isVariable() && symbol.count(lang::Access::Write) > 0)
            m_heap.namesInCode.emplace(symbol.name);
    }
    if (!before)
        return;
    const std::vector<int> successors = lang::matchFunctions(*before, *m_heap.code).successor;
    for (lang::SeenTable& table : m_heap.tables) {
        renumber(table.items, successors);
        for (auto& [name, held] : table.fields)
            renumber(held, successors);
    }
    for (auto& [place, held] : std::exchange(m_heap.variables, {})) {
        renumber(held, successors);
        if (successors[place.first] != lang::FunctionMatch::none)
            m_heap.variables[{successors[place.first], place.second}].add(held);
    }
}

std::shared_ptr<const lang::SeenHeap> HeapSurvey::look(const vm::Interpreter& lua) {
    followCode(lua);
    if (m_bySerial.size() > mostSerials)
        m_bySerial.clear();
    Walker(*this, lua).run();
    if (m_last && *m_last == m_heap)
        return nullptr;
    return m_last = std::make_shared<const lang::SeenHeap>(m_heap);
}

} // namespace debug
