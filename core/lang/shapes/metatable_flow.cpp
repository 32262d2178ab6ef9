#include "lang/shapes/inference.h"
#include "lang/shapes/key_idioms.h"

namespace lang {

FlowCell Inference::metatablesOf(FlowCell object) {
    const auto [entry, isNew] = m_metatables.try_emplace(object);
    if (isNew) {
        entry->second = m_graph.add();
        forTables(object, [this, all = entry->second](ValueId one) { m_graph.connect(table(one).metatables(), all); });
    }
    return entry->second;
}

bool Inference::mayHave(std::string_view metamethod) {
    const auto [entry, isNew] = m_isHookUsed.try_emplace(metamethod);
    if (isNew) {
        const Symbols& symbols = m_analysis.symbols();
        entry->second = symbols.field(metamethod) || symbols.global(metamethod) || m_analysis.isInString(metamethod);
    }
    return entry->second;
}

FlowCell Inference::metamethod(FlowCell object, std::string_view name) {
    return mayHave(name) ? read(metatablesOf(object), keyOf(name)) : noCell;
}

void Inference::setMetatable(FlowCell object, FlowCell metatable, const Node& site) {
    forTables(object, [=, this, &site](ValueId target) {
        if (target == values::untracked)
            return escape(metatable);
        m_graph.connect(metatable, table(target).metatables());
        if (m_withMetatables.insert(target).second)
            followMetatables(target, site);
    });
}

void Inference::followMetatables(ValueId table, const Node& site) {
    const TableFacts& facts = this->table(table);
    const FlowCell self = cellOf(table);
    forTables(facts.parents(), [=, this, &facts](ValueId parent) {
        if (parent == values::untracked)
            m_graph.put(m_escaped, table);
        m_graph.put(this->table(parent).heirs(), table);
        m_graph.connect(facts.heirs(), this->table(parent).heirs());
        m_graph.watch(facts.allSlots(), [=, this](SlotId slot) {
            // A field that was seen hides what is inherited. Lua looks for metamethods in the metatable alone.
            const KeyId key = m_out.fieldSlots[slot].key;
            const Symbol* hook =
                m_out.keys[key].text.starts_with("__") ? m_analysis.symbols().field(m_out.keys[key].text) : nullptr;
            if (key == keys::computed || m_out.fieldSlots[slot].seen || (hook && hook->count(Access::Read) == 0))
                return;
            const FlowCell inherited = readFrom(parent, key);
            m_graph.connect(inherited, m_out.fieldSlots[slot].cell);
        });
    });
    m_graph.watch(metamethod(self, "__index"), [=, this, &facts, &site](ValueId fallback) {
        if (m_out.isTable(fallback))
            m_graph.put(facts.parents(), fallback);
        else if (m_out.callable(fallback))
            followIndexFunction(table, fallback, site);
    });
    // Whatever is written to such a table may end up anywhere.
    m_graph.watch(metamethod(self, "__newindex"), [this, table, &site](ValueId) {
        noteBlindAccess(table, {BlindAccess::Kind::Write, &site});
        m_graph.put(m_escaped, table);
    });
    // Built-ins call these.
    for (const std::string_view name : {"__len", "__tostring", "__gc"})
        call(metamethod(self, name), {nullptr, 0, {{self}}, {}});
}

void Inference::followIndexFunction(ValueId table, ValueId function, const Node& site) {
    const FunctionFacts& facts = m_functions[callable(function).function];
    const bool forwards = facts.parameterCount > 1 && onlyForwards(m_analysis, *facts.variables[1]);
    if (!forwards)
        noteBlindAccess(table, {BlindAccess::Kind::Write, facts.outer < 0 ? &site : facts.node});
    const FlowCell key = m_graph.add();
    m_graph.put(key, addString({.part = StringFacts::Part::Within, .asker = table}));
    m_graph.put(key, values::number);
    const FlowCell result = m_graph.add();
    call(cellOf(function), {nullptr, 0, {{cellOf(table), key}}, {{result}}, 1, true});
    m_graph.watch(this->table(table).allSlots(), [=, this](SlotId slot) {
        const bool isName = m_out.fieldSlots[slot].key >= keys::firstName;
        const FlowCell given = isName && !forwards ? blurred(result) : result;
        if (!forwards || isName)
            m_graph.connect(given, m_out.fieldSlots[slot].cell);
    });
}

} // namespace lang
