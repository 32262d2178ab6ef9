#pragma once

#include "vm/live/heap_merge.h"
#include "vm/live/top_level_variables.h"

namespace vm {

/// Carries out changes in Lua's heap, and makes there the objects of the new start-up that they need. Nothing may be
/// collected meanwhile, and it raises a Lua error if memory runs out.
class HeapWriter {
public:
    /// `addresses` are those of the running game's image. The rest is of the latest version of the code, and
    /// `prototypes` are by routine.
    HeapWriter(Interpreter& lua, const ThreeHeaps& heaps, const std::vector<HeapImage::Address>& addresses,
               std::span<Proto* const> prototypes, Successors& successors, TopLevelVariables& variables);

    /// Adds to `changes` what could not be made.
    void write(HeapChanges& changes);
    /// The serial number of the copy of an object of the new start-up, if one was made.
    std::optional<uint32_t> serialOfCopy(int fresh) const;

private:
    using Value = HeapImage::Value;

    TValue valueOf(HeapChanges::Operand operand);
    /// Null if it cannot be made. A copy is empty at first, and joins m_unfilled.
    GCObject* objectFor(int fresh);
    GCObject* makeEmpty(int fresh);
    void fill(int fresh);
    void store(HeapImage::Object::Kind kind, HeapImage::Address address, HeapChanges::Operand key,
               HeapChanges::Operand value);
    void bind(LClosure& closure, std::string_view name, int fresh);

    Interpreter& m_lua;
    lua_State* m_state;
    const ThreeHeaps& m_heaps;
    const std::vector<HeapImage::Address>& m_addresses;
    std::span<Proto* const> m_prototypes;
    Successors& m_successors;
    TopLevelVariables& m_variables;
    /// By object of the new start-up.
    std::unordered_map<int, GCObject*> m_copies;
    std::vector<int> m_unfilled;
};

} // namespace vm
