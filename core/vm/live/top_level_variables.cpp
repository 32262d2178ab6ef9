#include "vm/live/top_level_variables.h"

#include "vm/live/calls.h"

namespace vm {

UpVal* newVariable(lua_State* L) {
    UpVal* const variable = gco2upv(luaC_newobj(L, LUA_VUPVAL, sizeof(UpVal)));
    variable->v.p = &variable->u.value;
    setnilvalue(variable->v.p);
    return variable;
}

TopLevelVariables::TopLevelVariables(Interpreter& lua, const std::vector<GCObject*>& objects) : m_lua(lua) {
    for (GCObject* object : objects) {
        const LClosure* const closure = object->tt == LUA_VLCL ? gco2lcl(object) : nullptr;
        const Program::Routine* const routine = closure && closure->p ? lua.routineOf(*closure->p) : nullptr;
        for (size_t at = 0; routine && at < closure->nupvalues; ++at) {
            const std::string& key = routine->function->upvalues[at].key;
            if (key.empty())
                continue;
            UpVal*& held = m_held.try_emplace(key, closure->upvals[at]).first->second;
            held = held == closure->upvals[at] ? held : nullptr;
        }
    }
}

UpVal* TopLevelVariables::find(const std::string& key) {
    const auto held = m_held.find(key);
    if (held != m_held.end() && held->second)
        return held->second;
    if (const CallInfo* const call = topLevelCall(m_lua)) {
        for (const auto& [local, slot] : localsOf(m_lua, *call)) {
            if (local->key == key)
                return luaF_findupval(m_lua.roots().top, slot);
        }
    }
    return key.find('@') == std::string::npos ? added(key) : nullptr;
}

/// The registry keeps each as the one upvalue of a closure without code.
UpVal* TopLevelVariables::added(const std::string& key) {
    lua_State* const L = m_lua.roots().state;
    lua_pushlstring(L, key.data(), key.size());
    lua_pushvalue(L, -1);
    if (lua_rawget(L, LUA_REGISTRYINDEX) == LUA_TNIL) {
        LClosure* const holder = luaF_newLclosure(L, 1);
        setclLvalue2s(L, L->top.p - 1, holder);
        luaF_initupvals(L, holder);
        if (key == lang::environmentKey)
            setobj(L, holder->upvals[0]->v.p, globalsOf(L));
    }
    UpVal* const variable = clLvalue(s2v(L->top.p - 1))->upvals[0];
    lua_rawset(L, LUA_REGISTRYINDEX);
    return variable;
}

} // namespace vm
