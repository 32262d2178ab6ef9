#include "vm/live/top_level_variables.h"

#include "vm/runtime/prototypes.h"

namespace vm {

TopLevelVariables::TopLevelVariables(Interpreter& lua, const std::vector<GCObject*>& objects) : m_lua(lua) {
    const CallInfo* const first = lua.roots().top->base_ci.next;
    if (lua_status(lua.roots().top) == LUA_YIELD && isLua(first) && routineIndexOf(*ci_func(first)->p) == 0)
        m_call = first;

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
    if (m_call) {
        const Proto& prototype = *ci_func(m_call)->p;
        const std::vector<lang::LocalVariable>& locals = m_lua.routineOf(prototype)->function->locals;
        const int instruction = pcRel(m_call->u.l.savedpc, &prototype);
        for (size_t at = 0; at < locals.size(); ++at) {
            if (locals[at].key == key && prototype.locvars[at].startpc <= instruction &&
                instruction < prototype.locvars[at].endpc)
                return luaF_findupval(m_lua.roots().top, m_call->func.p + 1 + locals[at].reg);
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
