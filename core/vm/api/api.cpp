#include "vm/api/api.h"

#include "lang/builtins/builtins.h"
#include "vm/runtime/call.h"

namespace vm {
namespace {

constexpr std::array groups{mathBindings,   listBindings,    tableBindings,  stringBindings, coroutineBindings,
                            memoryBindings, storageBindings, frameBindings,  statBindings,   hostBindings,
                            soundBindings,  drawBindings,    spriteBindings, textBindings};

void setField(lua_State* L, std::string_view name) {
    lua_pushlstring(L, name.data(), name.size());
    lua_insert(L, -2);
    lua_rawset(L, -3);
}

void setFields(lua_State* L, Bindings bindings) {
    for (const Binding& binding : bindings) {
        lua_pushcfunction(L, binding.function);
        setField(L, binding.name);
    }
}

} // namespace

std::string_view nameOfBuiltIn(lua_CFunction function) {
    for (const auto group : groups) {
        for (const Binding& binding : group()) {
            if (binding.function == function)
                return binding.name;
        }
    }
    return {};
}

void installApi(lua_State* L) {
    luaH_resize(L, hvalue(globalsOf(L)), 0, 256);
    Call(L).push(globalsOf(L));
    for (const auto group : groups)
        setFields(L, group());
    for (const lang::Builtin& builtin : lang::builtins()) {
        if (builtin.kind != lang::Builtin::Kind::Idle)
            continue;
        lua_pushcfunction(L, native<nothing>);
        setField(L, builtin.name);
    }
    for (size_t at = 0; at < lang::glyphValues.size(); ++at) {
        lua_pushinteger(L, static_cast<fixed::Raw>(lang::glyphValues[at]));
        setField(L, std::string(1, static_cast<char>(lang::firstValuedGlyph + at)));
    }
    lua_newtable(L);
    setField(L, "_pausemenu");
    lua_newtable(L);
    setFields(L, systemBindings());
    setField(L, "__system");
    lua_pop(L, 1);
}

} // namespace vm
