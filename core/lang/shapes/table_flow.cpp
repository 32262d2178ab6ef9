#include "lang/analysis/tree_queries.h"
#include "lang/shapes/inference.h"
#include "lang/shapes/key_idioms.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>
#include <utility>

namespace lang {
namespace {

/// Past this many strings in one key, it counts as any string.
constexpr int mostKeys = 300, mostRoughKeys = 4;
constexpr size_t longestName = 40;
/// With at least this many keys and values in one write, which goes with which is lost.
constexpr size_t manyKeys = 3, manyValues = 5;
constexpr size_t manyRoughItems = 16;

bool isObject(const Inferred& out, ValueId value) {
    return out.kindOf(value) != Inferred::Kind::String && value > values::boolean;
}

} // namespace

SlotId Inference::slotOf(ValueId table, KeyId key) {
    const auto [entry, isNew] = m_out.slotsByKey.try_emplace(Inferred::pairOf(table, key), m_out.fieldSlots.size());
    const SlotId slot = entry->second;
    if (!isNew)
        return slot;
    const FlowCell cell = m_graph.add();
    m_graph.charge(20);
    m_out.fieldSlots.push_back({table, key, cell, static_cast<uint32_t>(m_out.keys[key].fieldSlots.size())});
    m_out.keys[key].fieldSlots.push_back(slot);
    m_graph.put(this->table(table).allSlots(), slot);
    const bool isIndex = key >= keys::firstIndex && key < keys::firstName;
    if (isIndex || key == keys::looseItems) {
        const SlotId all = slotOf(table, keys::items);
        m_graph.connect(cell, m_out.fieldSlots[all].cell);
    }
    if (isIndex) {
        const SlotId loose = slotOf(table, keys::looseItems);
        m_graph.connect(m_out.fieldSlots[loose].cell, cell);
    }
    const Builtin* builtin = table == values::globals ? findBuiltin(m_out.keys[key].text) : nullptr;
    if (builtin && builtin->kind != Builtin::Kind::Callback) {
        m_graph.put(cell, builtin->kind == Builtin::Kind::Glyph ? values::number : addCallable({.builtin = builtin}));
        markSet(slot);
    }
    return slot;
}

void Inference::markSet(SlotId slot, const SeenValues* seen) {
    if (seen)
        m_out.fieldSlots[slot].seen = seen;
    else
        m_out.fieldSlots[slot].isSetByCode = true;
    if (!std::exchange(m_out.fieldSlots[slot].isSet, true))
        m_graph.put(table(m_out.fieldSlots[slot].table).setSlots(), slot);
}

void Inference::forNames(FlowCell fieldSlots, ValueId string, std::function<void(SlotId)> use) {
    m_graph.watch(fieldSlots, [this, string, use = std::move(use)](SlotId slot) {
        const KeyId key = m_out.fieldSlots[slot].key;
        if (key >= keys::firstName && m_out.string(string)->mayBe(m_out.keys[key].text))
            use(slot);
    });
}

void Inference::forKeys(FlowCell key, std::function<void(ValueId)> use) {
    m_graph.watch(key, [this, use = std::move(use), known = 0, given = ValueSet()](ValueId value) mutable {
        const auto useOnce = [&](ValueId taken) {
            if (!given.contains(taken))
                use(taken);
            given.insert(taken);
        };
        const StringFacts* string = m_out.string(value);
        if (!string)
            useOnce(values::number);
        if (string && !std::ranges::all_of(string->text.substr(0, longestName), isNameByte))
            useOnce(values::digits);
        else if (value == values::untracked ||
                 (string && string->origin == noSlot && ++known > (isRough() ? mostRoughKeys : mostKeys)))
            useOnce(values::anyString);
        else if (string)
            useOnce(value);
    });
}

FlowCell Inference::readFrom(ValueId object, KeyId key) {
    if (!m_out.isTable(object))
        return m_out.string(object) && key < keys::firstName ? cellOf(values::anyString) : noCell;
    const SlotId slot = slotOf(object, key);
    return object == values::untracked ? cellOf(object) : m_out.fieldSlots[slot].cell;
}

FlowCell Inference::read(FlowCell object, KeyId key) {
    if (const auto only = m_graph.constantOf(object); only || object == noCell)
        return only ? readFrom(*only, key) : noCell;
    const auto [entry, isNew] = m_reads.try_emplace(Inferred::pairOf(object, key));
    if (isNew) {
        entry->second = m_graph.add();
        m_graph.watch(object, [this, key, result = entry->second](ValueId value) {
            m_graph.connect(readFrom(value, key), result);
        });
    }
    return entry->second;
}

SlotId Inference::writeTo(ValueId table, KeyId key, FlowCell value, Access access) {
    const SlotId slot = slotOf(table, key);
    if (access == Access::Write)
        markSet(slot);
    // What one kind of object is given would seem to be in all that look like it.
    if (this->table(table).isSeen && !m_graph.values(m_out.environment).contains(table) && m_out.fieldSlots[slot].seen)
        return slot;
    m_graph.connect(value, table == values::untracked ? m_escaped : m_out.fieldSlots[slot].cell);
    return slot;
}

void Inference::write(FlowCell object, KeyId key, FlowCell value, Access access) {
    if (isRough() && key < keys::firstName && !m_graph.constantOf(value))
        value = unlessCrowded(value, [=, this] { return m_graph.values(value).size() >= manyRoughItems; });
    const auto store = [=, this](ValueId target) {
        if (m_out.isTable(target))
            writeTo(target, key, value, access);
    };
    if (const auto only = m_graph.constantOf(object))
        store(*only);
    else
        m_graph.watch(object, store);
}

void Inference::fill(ValueId table, const CellList& items) {
    const size_t count = items.rest == noCell ? items.cells.size() : items.cells.size() + keys::indexCount + 1;
    for (size_t at = 0; at < count; ++at) {
        if (at <= keys::indexCount || items.at(at) != items.at(at - 1))
            writeTo(table, at < keys::indexCount ? keys::firstIndex + at : keys::items, items.at(at));
    }
}

void Inference::shift(FlowCell list) {
    forTables(list, [this](ValueId table) {
        if (table != values::untracked && m_shifted.insert(table).second) {
            const FlowCell all = readFrom(table, keys::items);
            m_graph.connect(all, readFrom(table, keys::looseItems));
        }
    });
}

void Inference::noteBlindAccess(ValueId table, const BlindAccess& access) {
    m_graph.charge(this->table(table).blindAccesses.size());
    access.addTo(this->table(table).blindAccesses);
}

FlowCell Inference::readBlindly(ValueId table, ValueId string, const Node& site) {
    noteBlindAccess(table, {BlindAccess::Kind::Read, &site, string});
    if (table == values::untracked)
        return cellOf(table);
    const auto [entry, isNew] = m_blindReads.try_emplace(Inferred::pairOf(table, string));
    if (!isNew)
        return entry->second;
    const FlowCell all = m_graph.add();
    // To say that it may be any of the globals would mix up all that the game has.
    const FlowCell result = entry->second =
        (table == values::globals || isRough()) && string == values::anyString ? blurred(all) : all;
    m_graph.connect(readFrom(table, keys::computed), all);
    forNames(this->table(table).setSlots(), string,
             [this, all](SlotId slot) { m_graph.connect(m_out.fieldSlots[slot].cell, all); });
    forTables(this->table(table).parents(),
              [=, this, &site](ValueId parent) { m_graph.connect(readBlindly(parent, string, site), all); });
    return result;
}

FlowCell Inference::readComputed(FlowCell object, FlowCell key, const Node& site) {
    const FlowCell result = m_graph.add();
    m_graph.connect(read(object, keys::items), result);
    if (m_graph.constantOf(key) == values::number)
        return result;
    forKeys(key, [=, this, &site](ValueId taken) {
        const StringFacts* string = m_out.string(taken);
        if (!string)
            return;
        if (string->asker != values::none && isReturned(m_analysis, site))
            return m_graph.connect(object, table(string->asker).parents());
        forTables(object, [=, this, &site](ValueId source) {
            if (string->part != StringFacts::Part::Whole)
                return m_graph.connect(readBlindly(source, string->text.empty() ? values::anyString : taken, site),
                                       result);
            const KeyId name = keyOf(string->text);
            m_graph.connect(readFrom(source, name), result);
            m_out.keys[name].uses.push_back({slotOf(source, name), taken, false});
        });
    });
    return result;
}

void Inference::writeBlindly(ValueId table, ValueId string, FlowCell value, const Node& site) {
    noteBlindAccess(table, {BlindAccess::Kind::Write, &site, string});
    writeTo(table, keys::computed, isRough() ? blurred(value) : value);
    if (table == values::untracked)
        return;
    m_graph.put(this->table(table).otherKeys(), string);
    const auto [entry, isNew] = m_blindWrites.try_emplace(Inferred::pairOf(table, string));
    if (isNew) {
        entry->second = m_graph.add();
        forNames(this->table(table).allSlots(), string, [this, string, all = entry->second](SlotId slot) {
            if (m_out.fieldSlots[slot].seen)
                return;
            const FlowCell given = string == values::anyString ? blurred(all) : all;
            m_graph.connect(given, m_out.fieldSlots[slot].cell);
        });
    }
    m_graph.connect(value, entry->second);
}

FlowCell Inference::unlessCrowded(FlowCell value, std::function<bool()> isCrowded) {
    const FlowCell kept = m_graph.add();
    m_graph.later([=, this, isCrowded = std::move(isCrowded)] {
        m_graph.watch(value, [=, this](ValueId one) {
            m_graph.charge(m_graph.values(value).words());
            const bool isLost = isObject(m_out, one) && isCrowded();
            m_graph.put(isLost ? m_escaped : kept, one);
            if (isLost)
                m_graph.put(kept, values::untracked);
        });
    });
    return kept;
}

void Inference::writeComputed(FlowCell object, FlowCell key, FlowCell value, const Node& site, bool isCopy) {
    forKeys(key, [=, this, &site, named = noCell](ValueId taken) mutable {
        const StringFacts* string = m_out.string(taken);
        if (!string) {
            write(object, keys::looseItems, value);
            return forTables(object, [=, this](ValueId target) {
                m_graph.watch(key, [=, this](ValueId other) {
                    if (isObject(m_out, other))
                        m_graph.put(target == values::untracked ? m_escaped : table(target).otherKeys(), other);
                });
            });
        }
        if (string->part != StringFacts::Part::Whole) {
            return forTables(object, [=, this, &site](ValueId target) {
                writeBlindly(target, string->text.empty() ? values::anyString : taken, value, site);
            });
        }
        const bool isCopied = isCopy && string->origin != noSlot;
        // A parser of data has many keys and values, and would put each function and table in every field.
        if (!isCopied && named == noCell)
            named = unlessCrowded(value, [=, this] {
                return m_graph.values(key).size() >= manyKeys && m_graph.values(value).size() >= manyValues;
            });
        const FlowCell given = isCopied ? m_out.fieldSlots[string->origin].cell : named;
        forTables(object, [=, this, name = keyOf(string->text)](ValueId target) {
            const SlotId slot = writeTo(target, name, given);
            m_out.keys[name].uses.push_back({slot, taken, true});
        });
    });
}

const CellList& Inference::contentsOf(ValueId table) {
    const auto [entry, isNew] = m_contents.try_emplace(table);
    CellList& contents = entry->second;
    if (!isNew)
        return contents;
    if (table == values::untracked)
        return contents = {{cellOf(table), cellOf(table)}};
    contents = addList(2, false);
    m_graph.connect(this->table(table).otherKeys(), contents.cells[0]);
    const FlowCell named = m_graph.add();
    m_graph.watch(this->table(table).setSlots(), [this, named, cells = contents.cells](SlotId slot) {
        const KeyId key = m_out.fieldSlots[slot].key;
        m_graph.connect(m_out.fieldSlots[slot].cell, key >= keys::firstName ? named : cells[1]);
        if (key >= keys::firstName)
            m_graph.put(cells[0],
                        isRough() ? values::anyString : addString({.text = m_out.keys[key].text, .origin = slot}));
        else if (key != keys::computed)
            m_graph.put(cells[0], values::number);
    });
    m_graph.connect(table == values::globals || isRough() ? blurred(named) : named, contents.cells[1]);
    return contents;
}

CellList Inference::iterate(FlowCell object, const Node& site) {
    CellList given = addList(2, false);
    forTables(object, [=, this, &site, copies = !isRough() && onlyCopies(m_analysis, site)](ValueId source) {
        if (!copies || source == values::untracked)
            noteBlindAccess(source, {BlindAccess::Kind::Loop, &site});
        connect(contentsOf(source), given);
    });
    return given;
}

FlowCell Inference::blurred(FlowCell cell) {
    const auto [entry, isNew] = m_blurred.try_emplace(cell);
    if (isNew) {
        entry->second = m_graph.add();
        escape(cell);
        m_graph.watch(cell, [this, result = entry->second](ValueId value) {
            m_graph.put(result, isObject(m_out, value) ? values::untracked
                                : m_out.string(value)  ? values::anyString
                                                       : value);
        });
    }
    return entry->second;
}

void Inference::lose(ValueId value) {
    if (value == values::untracked)
        return;
    if (m_out.isTable(value)) {
        TableFacts& lost = table(value);
        lost.hasEscaped = true;
        escape(lost.otherKeys());
        escape(lost.metatables());
        m_graph.put(lost.otherKeys(), values::untracked);
        markSet(slotOf(value, keys::computed));
        m_graph.watch(lost.allSlots(), [this](SlotId slot) {
            escape(m_out.fieldSlots[slot].cell);
            m_graph.put(m_out.fieldSlots[slot].cell, values::untracked);
        });
    } else if (const CallableFacts* function = m_out.callable(value); function && !function->builtin) {
        if (function->function > 0)
            m_graph.later([this, value] { guessReceiver(value); });
        apply(value, m_calls.emplace_back(CallFlow{nullptr, 0, {{}, cellOf(values::untracked)}, {{}, m_escaped}}));
    } else if (m_out.kindOf(value) == Inferred::Kind::Coroutine) {
        escape(m_out.values[value].index);
        escape(yielded());
        m_graph.put(resumed(), values::untracked);
    }
}

} // namespace lang
