#include "vm/runtime/prototypes.h"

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

/// All but the functions inside it, for which it makes empty prototypes.
void fill(lua_State* L, Proto& prototype, const lang::Function& function, const Assembly& assembly) {
    prototype.numparams = function.parameterCount;
    prototype.is_vararg = function.isVararg;
    prototype.maxstacksize = assembly.stackSize;

    allocate(L, prototype.code, prototype.sizecode, assembly.code.size());
    std::ranges::copy(assembly.code, prototype.code);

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
        const std::vector<int>& starts = assembly.starts;
        prototype.locvars[at] = {newString(L, local.name), starts[local.begin], starts[local.end]};
    }

    allocate(L, prototype.p, prototype.sizep, function.inner.size());
    for (int at = 0; at < prototype.sizep; ++at)
        prototype.p[at] = luaF_newproto(L);
}

void fillRoutine(lua_State* L, Proto& prototype, const Program& program, int version, int index) {
    const Program::Routine& routine = program.routines()[index];
    prototype.lastlinedefined = version;
    prototype.linedefined = index;
    prototype.isWatched = routine.job != Program::Routine::Job::None;
    fill(L, prototype, *routine.function, routine.assembly);
    for (int at = 0; at < prototype.sizep; ++at)
        fillRoutine(L, *prototype.p[at], program, version, routine.inner[at]);
}

void fillLoose(lua_State* L, Proto& prototype, const lang::Function& function, int version) {
    prototype.lastlinedefined = version;
    prototype.linedefined = -1;
    fill(L, prototype, function, assemble(function));
    for (int at = 0; at < prototype.sizep; ++at)
        fillLoose(L, *prototype.p[at], function.inner[at], version);
}

LClosure& pushClosure(lua_State* L, size_t upvalues) {
    LClosure* const closure = luaF_newLclosure(L, static_cast<int>(upvalues));
    setclLvalue2s(L, L->top.p, closure);
    luaD_inctop(L);
    luaF_initupvals(L, closure);
    closure->p = luaF_newproto(L);
    return *closure;
}

} // namespace

LClosure& pushTopLevel(lua_State* L, const Program& program, int version) {
    LClosure& closure = pushClosure(L, 1);
    fillRoutine(L, *closure.p, program, version, 0);
    return closure;
}

LClosure& pushLoose(lua_State* L, const lang::Function& function, int version) {
    LClosure& closure = pushClosure(L, function.upvalues.size());
    fillLoose(L, *closure.p, function, version);
    return closure;
}

} // namespace vm
