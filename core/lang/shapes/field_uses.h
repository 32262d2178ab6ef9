#pragma once

#include "lang/shapes/shapes.h"

namespace lang {

/// One place that names a field, or a global, which is a field of `_ENV`.
struct FieldUse {
    static constexpr int noGroup = -1;

    /// A Field, MethodCall, NamedItem, Name or Print; or an Index or KeyedItem with the name in quotes.
    const Node* node;
    /// Of the name.
    Range range;
    Access access;
    /// As in Reference.
    const Node* value;
    /// It has none if no table is known to come here.
    int group = noGroup;
    /// A table that is not tracked may come here.
    bool isUntracked = false;
};

/// The slots of one name that must keep a name in common: code uses either, or one is inherited or copied from another.
struct FieldGroup {
    std::vector<const FieldSlot*> fieldSlots;
    /// One of its tables has escaped, or is used in a place that may have one that has.
    bool isUntracked = false;
    bool isSet = false;
};

/// All uses of one name as a key, sorted by the tables that they are about. Shapes that are not complete give no
/// groups.
class FieldUses {
public:
    /// Of a field or a global. In a cart that uses `_ENV`, those of the other kind count too.
    FieldUses(const Shapes& shapes, const Symbol& symbol);

    std::string_view name() const { return m_name; }
    /// In the order of the code.
    const std::vector<FieldUse>& uses() const { return m_uses; }
    const std::vector<FieldGroup>& groups() const { return m_groups; }
    /// The one whose name holds an offset or ends there; else null.
    const FieldUse* at(uint32_t offset) const;
    int groupOf(const FieldSlot& slot) const { return m_groupOfSlot[slot.place]; }

    /// The strings in the code that are used as that key.
    std::vector<Range> spellingsOf(const FieldGroup& group) const;
    /// The code that may reach the field without naming it, each place once.
    std::vector<BlindAccess> blindAccessesOf(const FieldGroup& group) const;

private:
    void findUses(const Symbol& named);
    void findGroups();

    const Shapes& m_shapes;
    std::string_view m_name;
    const KnownKey* m_key = nullptr;
    std::vector<FieldUse> m_uses;
    std::vector<FieldGroup> m_groups;
    std::vector<int> m_groupOfSlot;
};

} // namespace lang
