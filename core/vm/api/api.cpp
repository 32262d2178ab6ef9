#include "vm/api/api.h"

#include "lang/builtins/builtins.h"
#include "vm/runtime/call.h"

namespace vm {
namespace {

constexpr int firstGlyph = 128;

/// The glyphs from 128 on are variables: six are buttons, and the rest transparent fill patterns.
constexpr auto glyphValues = std::to_array<uint32_t>({
    0x0000'8000, 0x5a5a'8000, 0x511f'8000, 0x0003'0000, 0x7d7d'8000, 0xb81d'8000, 0xf99f'8000, 0x51bf'8000, 0xb5bf'8000,
    0x999f'8000, 0xb11f'8000, 0x0000'0000, 0xa0e0'8000, 0x9b3f'8000, 0x0004'0000, 0xb1bf'8000, 0xf5ff'8000, 0x0001'0000,
    0xb15f'8000, 0x1b1f'8000, 0x0002'0000, 0xf5bf'8000, 0x7adf'8000, 0x0005'0000, 0x0f0f'8000, 0x5555'8000,
});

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
    for (size_t at = 0; at < glyphValues.size(); ++at) {
        lua_pushinteger(L, static_cast<fixed::Raw>(glyphValues[at]));
        setField(L, std::string(1, static_cast<char>(firstGlyph + at)));
    }
    lua_newtable(L);
    setField(L, "_pausemenu");
    lua_newtable(L);
    setFields(L, systemBindings());
    setField(L, "__system");
    lua_pop(L, 1);
}

} // namespace vm
