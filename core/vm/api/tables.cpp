#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>

// The part of Lua's base library that PICO-8 keeps.
namespace vm {
namespace {

Table* needTable(Call& call, std::string_view function) {
    Table* const table = call.table(0);
    if (!table)
        call.failType(function, 0, "table");
    return table;
}

void needValues(Call& call, std::string_view function, int count) {
    if (call.count() < count)
        call.failArgument(function, "value expected");
}

/// A field of the first argument's metatable, or null.
const TValue* metafield(Call& call, std::string_view name) {
    const Table* const table = call.table(0);
    if (!table || !table->metatable)
        return nullptr;
    const TValue* const field =
        luaH_getshortstr(table->metatable, luaS_newlstr(call.state(), name.data(), name.size()));
    return isempty(field) ? nullptr : field;
}

int next(Call& call) {
    Table* const table = needTable(call, "next");
    lua_State* const L = call.state();
    call.push(call[1]);
    if (!luaH_next(L, table, L->top.p - 1))
        return call.pushNil();
    ++L->top.p;
    return 2;
}

int inext(Call& call) {
    Table* const table = needTable(call, "inext");
    const fixed::Raw key = fixed::fromInt(call.whole(1) + 1);
    const TValue* const value = luaH_getint(table, key);
    if (isempty(value))
        return call.pushNil();
    call.pushNumber(key);
    call.push(value);
    return 2;
}

int iterate(Call& call, std::string_view function, std::string_view event, lua_CFunction iterator,
            const TValue& start) {
    call.chargeLua(call.isNil(0) ? 6 : 9);
    if (call.isNil(0))
        return call.pushFunction(native<emptyIterator>);
    if (const TValue* handler = metafield(call, event)) {
        call.push(handler);
        call.push(call[0]);
        lua_callk(call.state(), 1, 3, 0, [](lua_State*, int, lua_KContext) { return 3; });
        return 3;
    }
    needTable(call, function);
    call.pushFunction(iterator);
    call.push(call[0]);
    call.push(&start);
    return 3;
}

int pairs(Call& call) {
    return iterate(call, "_pairs", "__pairs", native<next>, G(call.state())->nilvalue);
}

int ipairs(Call& call) {
    TValue zero;
    setivalue(&zero, 0);
    return iterate(call, "_ipairs", "__ipairs", native<inext>, zero);
}

int select(Call& call) {
    const int values = call.count() - 1;
    if (call.isString(0) && viewOf(call[0]).starts_with('#'))
        return call.pushWhole(values);
    if (!lua_isnumber(call.state(), 1))
        call.failType("select", 0, "number");
    const int index = call.whole(0);
    if (index == 0 || index < -values)
        call.failArgument("select", "index out of range");
    return index < 0 ? -index : std::max(0, values - index + 1);
}

int setmetatable(Call& call) {
    needTable(call, "setmetatable");
    if (!call.has(1) || (!call.isNil(1) && !call.table(1)))
        call.failArgument("setmetatable", "nil or table expected");
    if (metafield(call, "__metatable"))
        call.fail("cannot change a protected metatable");
    // Not lua_setmetatable(), which would have __gc run. It never does in PICO-8.
    Table* const table = call.table(0);
    table->metatable = call.table(1);
    if (table->metatable)
        luaC_objbarrier(call.state(), table, table->metatable);
    return call.push(call[0]);
}

int getmetatable(Call& call) {
    needValues(call, "getmetatable", 1);
    if (const TValue* disguise = metafield(call, "__metatable"))
        return call.push(disguise);
    return lua_getmetatable(call.state(), 1) ? 1 : call.pushNil();
}

int rawget(Call& call) {
    Table* const table = needTable(call, "rawget");
    needValues(call, "rawget", 2);
    return call.push(luaH_get(table, call[1]));
}

int rawset(Call& call) {
    needTable(call, "rawset");
    needValues(call, "rawset", 3);
    lua_settop(call.state(), 3);
    lua_rawset(call.state(), 1);
    return 1;
}

int rawequal(Call& call) {
    needValues(call, "rawequal", 2);
    return call.pushBool(lua_rawequal(call.state(), 1, 2));
}

int rawlen(Call& call) {
    if (!call.table(0) && !call.isString(0))
        call.failArgument("rawlen", "table or string expected");
    return call.pushWhole(lua_rawlen(call.state(), 1));
}

} // namespace

Bindings tableBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"next", native<next>},
        {"inext", native<inext>},
        {"pairs", native<pairs>},
        {"ipairs", native<ipairs>},
        {"select", native<select>},
        {"setmetatable", native<setmetatable>},
        {"getmetatable", native<getmetatable>},
        {"rawget", native<rawget>},
        {"rawset", native<rawset>},
        {"rawequal", native<rawequal>},
        {"rawlen", native<rawlen>},
    });
    return bindings;
}

} // namespace vm
