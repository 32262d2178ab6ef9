#include "vm/prototypes.h"

#include <algorithm>

namespace vm {
namespace {

TString* newString(lua_State* L, std::string_view text) {
    return luaS_newlstr(L, text.data(), text.size());
}

/// Zeroed, which for every type here is a value that the collector accepts.
template <class Item>
void allocate(lua_State* L, Item*& items, int& size, size_t count) {
    items = luaM_newvector(L, count, Item);
    std::fill_n(items, count, Item{});
    size = static_cast<int>(count);
}

void setConstant(lua_State* L, TValue* slot, const lang::Literal& constant) {
    if (const auto* number = std::get_if<fixed::Raw>(&constant)) {
        setivalue(slot, *number);
    } else if (const auto* text = std::get_if<std::string>(&constant)) {
        setsvalue(L, slot, newString(L, *text));
    } else if (const auto* truth = std::get_if<bool>(&constant)) {
        settt_(slot, *truth ? LUA_VTRUE : LUA_VFALSE);
    }
}

void fill(lua_State* L, Proto& prototype, const Program& program, int index) {
    const Program::Routine& routine = program.routines()[index];
    const lang::Function& function = *routine.function;
    prototype.linedefined = index;
    prototype.numparams = function.parameterCount;
    prototype.is_vararg = function.isVararg;
    prototype.maxstacksize = routine.assembly.stackSize;

    allocate(L, prototype.code, prototype.sizecode, routine.assembly.code.size());
    std::ranges::copy(routine.assembly.code, prototype.code);

    allocate(L, prototype.k, prototype.sizek, function.constants.size());
    for (int at = 0; at < prototype.sizek; ++at)
        setConstant(L, &prototype.k[at], function.constants[at]);

    allocate(L, prototype.upvalues, prototype.sizeupvalues, function.upvalues.size());
    for (int at = 0; at < prototype.sizeupvalues; ++at) {
        const lang::Upvalue& upvalue = function.upvalues[at];
        prototype.upvalues[at] = {newString(L, upvalue.name), upvalue.isLocal, static_cast<lu_byte>(upvalue.index), 0};
    }

    allocate(L, prototype.locvars, prototype.sizelocvars, function.locals.size());
    for (int at = 0; at < prototype.sizelocvars; ++at) {
        const lang::LocalVariable& local = function.locals[at];
        const std::vector<int>& starts = routine.assembly.starts;
        prototype.locvars[at] = {newString(L, local.name), starts[local.begin], starts[local.end]};
    }

    allocate(L, prototype.p, prototype.sizep, routine.inner.size());
    for (int at = 0; at < prototype.sizep; ++at) {
        prototype.p[at] = luaF_newproto(L);
        fill(L, *prototype.p[at], program, routine.inner[at]);
    }
}

} // namespace

void pushTopLevel(lua_State* L, const Program& program) {
    // Nothing here steps the collector, so all that is made stays white, and needs no barrier.
    LClosure* const closure = luaF_newLclosure(L, 1);
    setclLvalue2s(L, L->top.p, closure);
    luaD_inctop(L);
    luaF_initupvals(L, closure);
    setobj(L, closure->upvals[0]->v.p, &hvalue(&G(L)->l_registry)->array[LUA_RIDX_GLOBALS - 1]);
    closure->p = luaF_newproto(L);
    fill(L, *closure->p, program, 0);
}

} // namespace vm
