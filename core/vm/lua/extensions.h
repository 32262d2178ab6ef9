#pragma once

// The functions that the patches call. They are compiled as part of Lua, to be inlined there.

#include "internals.h"

// NOLINTBEGIN(misc-definitions-in-headers): only Lua's one translation unit includes this.
namespace pico8 {

[[gnu::cold, gnu::noinline]] void outOfCycles(lua_State* L) {
    G(L)->pico8.onOutOfCycles(L);
}

fixed::Raw power(lua_State* L, fixed::Raw base, fixed::Raw exponent) {
    const int cycles = lang::powerCycles(base, exponent);
    surcharge(G(L)->pico8, cycles);
    G(L)->pico8.systemCycles += cycles;
    return lang::power(base, exponent);
}

fixed::Raw calculate(lua_State* L, int event, fixed::Raw a, fixed::Raw b) {
    switch (event) {
    case TM_ADD: return fixed::add(a, b);
    case TM_SUB: return fixed::subtract(a, b);
    case TM_MUL: return fixed::multiply(a, b);
    case TM_MOD: return fixed::modulo(a, b);
    case TM_POW: return power(L, a, b);
    case TM_DIV: return fixed::divide(a, b);
    case TM_IDIV: return fixed::floorDivide(a, b);
    case TM_BAND: return a & b;
    case TM_BOR: return a | b;
    case TM_BXOR: return a ^ b;
    case TM_SHL: return fixed::shiftLeft(a, b);
    case TM_SHR: return fixed::shiftRight(a, b);
    case TM_LSHR: return fixed::shiftRightLogical(a, b);
    case TM_ROTL: return fixed::rotateLeft(a, b);
    case TM_ROTR: return fixed::rotateRight(a, b);
    case TM_UNM: return fixed::negate(a);
    case TM_BNOT: return ~a;
    default: return peek(G(L)->pico8, event - TM_PEEK, a);
    }
}

void convertBound(lua_State* L, TValue* bound, const char* name) {
    lua_Integer value = 0;
    if (ttisinteger(bound))
        return;
    if (!luaV_tointeger(bound, &value, F2Ieq))
        luaG_runerror(L, "'for' %s must be a number", name);
    setivalue(bound, value);
}

void indexString(lua_State* L, const TValue* string, const TValue* key, TValue* result) {
    const auto length = static_cast<int64_t>(tsslen(tsvalue(string)));
    lua_Integer raw = 0;
    int64_t index = luaV_tointeger(key, &raw, F2Ieq) ? fixed::toInt(raw) : 0;
    if (index < 0)
        index += length + 1;
    if (index < 1 || index > length) {
        setnilvalue(result);
        return;
    }
    setsvalue(L, result, luaS_newlstr(L, getstr(tsvalue(string)) + index - 1, 1));
}

uint32_t borderInHash(Table* table) {
    const auto holds = [table](uint32_t index) {
        return index <= maxArraySize && !isempty(luaH_getint(table, fixed::fromInt(index)));
    };
    uint32_t present = table->alimit;
    uint32_t absent = present + 1;
    for (; holds(absent); absent *= 2)
        present = absent;
    while (absent - present > 1) {
        const uint32_t middle = (present + absent) / 2;
        (holds(middle) ? present : absent) = middle;
    }
    return present;
}

} // namespace pico8
// NOLINTEND(misc-definitions-in-headers)
