#include "vm/live/heap_writer.h"

#include <algorithm>

namespace vm {
namespace {

using Kind = HeapImage::Object::Kind;
using Operand = HeapChanges::Operand;

} // namespace

HeapWriter::HeapWriter(Interpreter& lua, const ThreeHeaps& heaps, const std::vector<HeapImage::Address>& addresses,
                       std::span<Proto* const> prototypes, Successors& successors, TopLevelVariables& variables)
    : m_lua(lua), m_state(lua.roots().state), m_heaps(heaps), m_addresses(addresses), m_prototypes(prototypes),
      m_successors(successors), m_variables(variables) {}

void HeapWriter::write(HeapChanges& changes) {
    for (const auto& [target, key, value] : changes.writes)
        store(m_heaps.live[target].kind, m_addresses[target], key, value);
    // It grows as the copies are filled.
    for (size_t next = 0; next < m_unfilled.size();) {
        const int fresh = m_unfilled[next++];
        if (m_copies[fresh])
            fill(fresh);
        else
            changes.underWay.add(m_heaps.after, fresh);
    }
}

std::optional<uint32_t> HeapWriter::serialOfCopy(int fresh) const {
    const auto copy = m_copies.find(fresh);
    switch (copy != m_copies.end() && copy->second ? copy->second->tt : LUA_VNIL) {
    case LUA_VTABLE: return gco2t(copy->second)->serial;
    case LUA_VLCL: return gco2lcl(copy->second)->serial;
    case LUA_VTHREAD: return gco2th(copy->second)->serial;
    default: return std::nullopt;
    }
}

TValue HeapWriter::valueOf(Operand operand) {
    const auto [value, isLive] = operand;
    TValue result{};
    switch (value.kind()) {
    case Value::Kind::Number: setivalue(&result, value.raw()); break;
    case Value::Kind::Boolean: settt_(&result, value.content() ? LUA_VTRUE : LUA_VFALSE); break;
    case Value::Kind::String: {
        const std::string& text = (isLive ? m_heaps.live : m_heaps.after).text(value);
        setsvalue(m_state, &result, luaS_newlstr(m_state, text.data(), text.size()));
        break;
    }
    case Value::Kind::BuiltIn:
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the image has the function's address
        setfvalue(&result, reinterpret_cast<lua_CFunction>(static_cast<uintptr_t>(value.content())));
        break;
    case Value::Kind::Object:
        if (GCObject* const object = isLive ? m_addresses[value.index()].object : objectFor(value.index()))
            setgcovalue(m_state, &result, object);
        break;
    case Value::Kind::Special: break;
    }
    return result;
}

GCObject* HeapWriter::objectFor(int fresh) {
    // A local that no closure holds cannot become an upvalue, since its function would never close it. It is copied.
    if (const int live = m_heaps.liveOf(fresh); live != Counterpart::none && m_addresses[live].object)
        return m_addresses[live].object;
    if (const auto copy = m_copies.find(fresh); copy != m_copies.end())
        return copy->second;
    m_unfilled.push_back(fresh);
    return m_copies[fresh] = makeEmpty(fresh);
}

GCObject* HeapWriter::makeEmpty(int fresh) {
    const HeapImage::Object& object = m_heaps.after[fresh];
    const auto fields = m_heaps.after.fields(fresh);
    switch (object.kind) {
    case Kind::Table: {
        Table* const table = luaH_new(m_state);
        const size_t items = m_heaps.after.items(fresh).value_or(std::vector<Value>()).size();
        const size_t metatables = m_heaps.after.find(fresh, Value::metatableKey()).isNil() ? 0 : 1;
        luaH_resize(m_state, table, items, fields.size() - items - metatables);
        return obj2gco(table);
    }
    case Kind::Variable: {
        const std::string key(m_heaps.after.topLevelKey(fresh));
        UpVal* const known = key.empty() ? nullptr : m_variables.find(key);
        UpVal* const variable = known ? known : newVariable(m_state);
        setnilvalue(variable->v.p);
        return obj2gco(variable);
    }
    case Kind::Closure: {
        const int routine = m_successors.of(m_heaps.after.programOf(object), object.routine);
        if (routine < 0)
            return nullptr;
        const std::vector<lang::Upvalue>& upvalues = m_lua.program().routines()[routine].function->upvalues;
        LClosure* const closure = luaF_newLclosure(m_state, static_cast<int>(upvalues.size()));
        closure->p = m_prototypes[routine];
        for (size_t at = 0; at < upvalues.size(); ++at) {
            UpVal* const known = upvalues[at].key.empty() ? nullptr : m_variables.find(upvalues[at].key);
            closure->upvals[at] = known ? known : newVariable(m_state);
        }
        return obj2gco(closure);
    }
    case Kind::Coroutine:
        if (!fields.empty() && fields.front().key != Value::contentKey())
            return nullptr; // its calls cannot be made from outside
        lua_newthread(m_state);
        return gcvalue(s2v(--m_state->top.p));
    default: return nullptr;
    }
}

void HeapWriter::fill(int fresh) {
    GCObject* const copy = m_copies[fresh];
    const Kind kind = m_heaps.after[fresh].kind;
    for (const auto& [key, value] : m_heaps.after.fields(fresh))
        store(kind, {copy, kind == Kind::Variable ? gco2upv(copy)->v.p : nullptr}, {key, false}, {value, false});
}

void HeapWriter::bind(LClosure& closure, std::string_view name, int fresh) {
    const std::vector<lang::Upvalue>& upvalues = m_lua.routineOf(*closure.p)->function->upvalues;
    if (const auto upvalue = std::ranges::find(upvalues, name, &lang::Upvalue::name); upvalue != upvalues.end())
        closure.upvals[upvalue - upvalues.begin()] = gco2upv(objectFor(fresh));
}

void HeapWriter::store(Kind kind, HeapImage::Address address, Operand key, Operand value) {
    if (kind == Kind::Closure)
        return bind(*gco2lcl(address.object), m_heaps.after.text(key.value), value.value.index());
    if (kind == Kind::Root && !key.value.isNumber()) {
        objectFor(value.value.index()); // a variable, which needs no holder
        return;
    }
    TValue stored = valueOf(value);
    if (kind == Kind::Variable) {
        setobj(m_state, address.slot, &stored);
    } else if (kind == Kind::Coroutine) {
        setobj2s(m_state, gco2th(address.object)->top.p++, &stored);
    } else if (key.value == Value::metatableKey()) {
        gco2t(address.object)->metatable = ttistable(&stored) ? hvalue(&stored) : nullptr;
    } else if (const TValue name = valueOf(key); !ttisnil(&name)) {
        Table* const table = kind == Kind::Root ? hvalue(&G(m_state)->l_registry) : gco2t(address.object);
        luaH_set(m_state, table, &name, &stored);
        invalidateTMcache(table);
    }
}

} // namespace vm
