#include "lang/shapes/field_uses.h"

#include "lang/analysis/shared_names.h"
#include "lang/analysis/tree_queries.h"
#include "lang/shapes/key_idioms.h"

#include <algorithm>
#include <numeric>

namespace lang {
namespace {

class Partition {
public:
    explicit Partition(size_t size) : m_leaders(size) { std::iota(m_leaders.begin(), m_leaders.end(), 0); }

    uint32_t leaderOf(uint32_t member) {
        while (m_leaders[member] != member)
            member = m_leaders[member] = m_leaders[m_leaders[member]];
        return member;
    }
    void unite(uint32_t a, uint32_t b) {
        const uint32_t leader = leaderOf(b);
        m_leaders[leaderOf(a)] = leader;
    }

private:
    std::vector<uint32_t> m_leaders;
};

/// Unites the slots of a key with those that they copy or inherit. Returns, by slot, whether one of those is not
/// tracked.
std::vector<bool> uniteRelatives(const Shapes& shapes, KeyId key, Partition& partition) {
    const Inferred& inferred = shapes.inferred();
    const KnownKey& known = inferred.keys[key];
    std::vector<bool> isUntracked(known.fieldSlots.size());
    for (const KeyUse& use : known.uses) {
        const SlotId origin = inferred.string(use.string)->origin;
        if (origin != noSlot && inferred.fieldSlots[use.slot].table == values::untracked)
            isUntracked[inferred.fieldSlots[origin].place] = true;
        else if (origin != noSlot)
            partition.unite(inferred.fieldSlots[origin].place, inferred.fieldSlots[use.slot].place);
    }
    for (const SlotId id : known.fieldSlots) {
        const FieldSlot& slot = inferred.fieldSlots[id];
        for (const ValueId ancestor : shapes.lineageOf(slot.table).subspan(1)) {
            isUntracked[slot.place] = isUntracked[slot.place] || inferred.table(ancestor).hasEscaped;
            if (const FieldSlot* inherited = inferred.slot(ancestor, key);
                inherited && inherited->isSet && ancestor != values::untracked)
                partition.unite(slot.place, inherited->place);
        }
    }
    return isUntracked;
}

FieldUse quotedUse(const Analysis& analysis, const Node& node) {
    const SyntaxTree& tree = analysis.tree();
    FieldUse use{&node, *quotedName(tree, node), Access::Write, nullptr};
    if (node.kind == NodeKind::KeyedItem)
        use.value = &tree.child(node, 1);
    else if (!isAssigned(analysis, node))
        use.access = Access::Read;
    else if (analysis.parent(node)->kind == NodeKind::CompoundAssign)
        use.access = Access::Update;
    return use;
}

} // namespace

FieldUses::FieldUses(const Shapes& shapes, const Symbol& symbol) : m_shapes(shapes), m_name(symbol.name) {
    findUses(symbol);
    if (const auto key = shapes.inferred().keysByText.find(m_name);
        key != shapes.inferred().keysByText.end() && shapes.isComplete()) {
        m_key = &shapes.inferred().keys[key->second];
        findGroups();
    }
}

void FieldUses::findUses(const Symbol& named) {
    const Analysis& analysis = m_shapes.analysis();
    for (const Symbol* symbol : {&named, twinOf(analysis, named)}) {
        for (const Reference& use : symbol ? std::span(symbol->references) : std::span<const Reference>())
            m_uses.push_back(
                {&analysis.nodeOf(use.token), analysis.tree().tokens[use.token].range, use.access, use.value});
    }
    for (const Node* node : isKey(analysis, named) ? m_shapes.quotedUsesOf(m_name) : std::span<const Node* const>())
        m_uses.push_back(quotedUse(analysis, *node));
    std::ranges::sort(m_uses, {}, [](const FieldUse& use) { return use.range.begin; });
}

void FieldUses::findGroups() {
    const Inferred& inferred = m_shapes.inferred();
    const KeyId key = inferred.keysByText.at(m_name);
    Partition partition(m_key->fieldSlots.size());
    // Many uses share a cell. For each: one of its slots, if any, and whether it has an untracked table.
    std::unordered_map<FlowCell, std::pair<const FieldSlot*, bool>> known;
    const auto join = [&](const FieldSlot*& first, const FieldSlot* other) {
        if (first && other)
            partition.unite(first->place, other->place);
        first = first ? first : other;
    };
    std::vector<const FieldSlot*> slotOfUse(m_uses.size());
    for (size_t at = 0; at < m_uses.size(); ++at) {
        for (const FlowCell cell : inferred.ownerCells.of(*m_uses[at].node)) {
            const auto [entry, isNew] = known.try_emplace(cell);
            const ValueSet& owners = inferred.graph.values(cell);
            if (isNew) {
                entry->second.second = owners.contains(values::untracked);
                owners.forEach([&, &first = entry->second.first](ValueId table) {
                    join(first, table == values::untracked ? nullptr : inferred.slot(table, key));
                });
            }
            join(slotOfUse[at], entry->second.first);
            m_uses[at].isUntracked |= entry->second.second;
        }
    }
    const std::vector<bool> isUntracked = uniteRelatives(m_shapes, key, partition);

    m_groupOfSlot.assign(m_key->fieldSlots.size(), FieldUse::noGroup);
    for (const SlotId id : m_key->fieldSlots) {
        const FieldSlot& slot = inferred.fieldSlots[id];
        if (slot.table == values::untracked)
            continue;
        int& index = m_groupOfSlot[partition.leaderOf(slot.place)];
        if (index == FieldUse::noGroup) {
            index = static_cast<int>(m_groups.size());
            m_groups.emplace_back();
        }
        FieldGroup& group = m_groups[m_groupOfSlot[slot.place] = index];
        group.fieldSlots.push_back(&slot);
        group.isSet |= slot.isSet;
        group.isUntracked |= inferred.table(slot.table).hasEscaped || isUntracked[slot.place];
    }
    for (size_t at = 0; at < m_uses.size(); ++at) {
        if (slotOfUse[at]) {
            m_uses[at].group = groupOf(*slotOfUse[at]);
            m_groups[m_uses[at].group].isUntracked |= m_uses[at].isUntracked;
        }
    }
}

const FieldUse* FieldUses::at(uint32_t offset) const {
    const auto found = std::ranges::lower_bound(m_uses, offset, {}, [](const FieldUse& use) { return use.range.end; });
    return found != m_uses.end() && found->range.begin <= offset ? &*found : nullptr;
}

std::vector<Range> FieldUses::spellingsOf(const FieldGroup& group) const {
    const Inferred& inferred = m_shapes.inferred();
    const int index = group.fieldSlots.empty() ? FieldUse::noGroup : groupOf(*group.fieldSlots.front());
    std::vector<Range> found;
    for (const KeyUse& use : m_key ? std::span(m_key->uses) : std::span<const KeyUse>()) {
        const FieldSlot& slot = inferred.fieldSlots[use.slot];
        const std::optional<Range> range = inferred.string(use.string)->range;
        if (range && (slot.table == values::untracked ? group.isUntracked : groupOf(slot) == index))
            found.push_back(*range);
    }
    return found;
}

std::vector<BlindAccess> FieldUses::blindAccessesOf(const FieldGroup& group) const {
    const Inferred& inferred = m_shapes.inferred();
    std::vector<BlindAccess> found;
    std::unordered_set<const Node*> places;
    const auto add = [&](const std::vector<BlindAccess>& accesses, bool mayHaveIt) {
        for (const BlindAccess& access : accesses) {
            if ((mayHaveIt || access.kind == BlindAccess::Kind::Write) &&
                inferred.string(access.string)->mayBe(m_name) && places.insert(access.node).second)
                found.push_back(access);
        }
    };
    std::unordered_set<ValueId> ancestors;
    for (const FieldSlot* slot : group.fieldSlots) {
        add(inferred.table(slot->table).blindAccesses, slot->isSet);
        for (const ValueId ancestor : m_shapes.lineageOf(slot->table).subspan(1)) {
            if (ancestors.insert(ancestor).second)
                add(inferred.table(ancestor).blindAccesses, false);
        }
    }
    if (group.isUntracked) {
        const FieldSlot* anywhere = inferred.slot(values::untracked, m_name);
        add(inferred.table(values::untracked).blindAccesses, true);
        add(m_shapes.blindAccessesToEscaped(), anywhere && anywhere->isSet);
    }
    std::ranges::sort(found, {}, [](const BlindAccess& access) { return access.node->firstToken; });
    return found;
}

} // namespace lang
