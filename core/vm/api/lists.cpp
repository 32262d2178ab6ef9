#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>

// Tables as lists. Their length comes from __len and items are compared by __eq, but only all() obeys __index.
namespace vm {
namespace {

const TValue* item(Table* list, int index) {
    const fixed::Raw key = fixed::fromInt(index);
    const uint32_t place = pico8::arrayIndex(key) - 1;
    return place < list->alimit ? &list->array[place] : luaH_getint(list, key);
}

/// Stores a copy, as `value` may lie in the table and move when that grows. Something else must keep it alive.
void setItem(lua_State* L, Table* list, int index, const TValue* value) {
    TValue copy;
    setobj(L, &copy, isempty(value) ? &G(L)->nilvalue : value);
    if (const auto place = static_cast<uint32_t>(index - 1); place < list->alimit) {
        setobj(L, &list->array[place], &copy);
    } else {
        luaH_setint(L, list, fixed::fromInt(index), &copy);
    }
    luaC_barrierback(L, obj2gco(list), &copy);
}

int lengthOf(Call& call, const TValue* value) {
    if (ttistable(value) && !hvalue(value)->metatable)
        return static_cast<int16_t>(luaH_getn(hvalue(value)));
    lua_State* const L = call.state();
    call.push(value);
    lua_len(L, -1);
    L->top.p -= 2;
    return fixed::toInt(Call::toNumber(s2v(L->top.p + 1)));
}

[[gnu::always_inline]] inline bool equal(lua_State* L, const TValue* a, const TValue* b) {
    if (isempty(a) || isempty(b))
        return isempty(a) && isempty(b);
    if (rawtt(a) != rawtt(b))
        return false;
    if (ttisinteger(a))
        return ivalue(a) == ivalue(b);
    if (ttistable(a) && (hvalue(a) == hvalue(b) || !hvalue(a)->metatable))
        return hvalue(a) == hvalue(b);
    return luaV_equalobj(L, a, b);
}

/// Pushes the item, and closes the gap.
int remove(Call& call, Table* list, int index, int length) {
    call.push(item(list, index));
    if (static_cast<uint32_t>(length) <= list->alimit) {
        std::copy(list->array + index, list->array + length, list->array + index - 1);
    } else {
        for (; index < length; ++index)
            setItem(call.state(), list, index, item(list, index + 1));
    }
    setItem(call.state(), list, length, &G(call.state())->nilvalue);
    return 1;
}

int add(Call& call) {
    Table* const list = call.table(0);
    if (!list || !call.has(1))
        return 0;
    const int length = lengthOf(call, call[0]);
    int index = length + 1;
    if (!call.isNil(2)) {
        index = call.whole(2);
        if (index < 1 || index > length + 1)
            call.failArgument("add", "position out of bounds");
        call.charge(2 * std::max(1, length - index + 1));
        for (int at = length; at >= index; --at)
            setItem(call.state(), list, at + 1, item(list, at));
    }
    setItem(call.state(), list, index, call[1]);
    return call.push(call[1]);
}

int del(Call& call) {
    Table* const list = call.table(0);
    if (!list)
        return 0;
    const int length = lengthOf(call, call[0]);
    call.charge(2 * std::max(1, length));
    for (int index = 1; index <= length; ++index) {
        if (equal(call.state(), item(list, index), call[1]))
            return remove(call, list, index, length);
    }
    return 0;
}

int deli(Call& call) {
    Table* const list = call.table(0);
    if (!list)
        return 0;
    const int length = lengthOf(call, call[0]);
    const int index = call.whole(1, length);
    if (index < 1 || index > length)
        return 0;
    call.charge(2 * std::max(1, length - index));
    return remove(call, list, index, length);
}

int count(Call& call) {
    Table* const list = call.table(0);
    if (!list)
        return 0;
    const int length = lengthOf(call, call[0]);
    call.charge(2 * (call.has(1) ? std::max(1, length) : 1));
    if (!call.has(1))
        return call.pushWhole(length);
    int found = 0;
    for (int index = 1; index <= length; ++index)
        found += equal(call.state(), item(list, index), call[1]) ? 1 : 0;
    return call.pushWhole(found);
}

int pack(Call& call) {
    lua_State* const L = call.state();
    call.charge(std::max(2, 4 * call.count()));
    lua_createtable(L, call.count(), 1);
    Table* const list = hvalue(s2v(L->top.p - 1));
    for (int index = 0; index < call.count(); ++index)
        setItem(L, list, index + 1, call[index]);
    call.pushString("n");
    call.pushWhole(call.count());
    lua_rawset(L, -3);
    return 1;
}

int unpack(Call& call) {
    Table* const list = call.table(0);
    if (!list)
        call.failType("unpack", 0, "table");
    const int first = call.isNil(1) ? 1 : call.whole(1);
    const int last = call.isNil(2) ? lengthOf(call, call[0]) : call.whole(2);
    const int results = std::max(0, last - first + 1);
    call.needStack(results);
    call.charge(4 * results);
    for (int index = first; index <= last; ++index)
        call.push(item(list, index));
    return results;
}

/// The upvalues of the iterator of all().
enum Walk { List, Index, Last };

/// Pushes what `list[index]` gives in Lua.
[[gnu::always_inline]] inline void pushIndexed(Call& call, const TValue* list, int index) {
    const TValue* const found = ttistable(list) ? item(hvalue(list), index) : nullptr;
    if (found && (!isempty(found) || !hvalue(list)->metatable)) {
        call.push(found);
        return;
    }
    call.push(list);
    lua_geti(call.state(), -1, fixed::fromInt(index));
    lua_replace(call.state(), -2);
}

/// Stays at its index if the last item is no longer there, so that deleting that item skips nothing.
int walk(Call& call) {
    lua_State* const L = call.state();
    CClosure* const self = clCvalue(s2v(L->ci->func.p));
    TValue* const state = self->upvalue;
    const auto top = [L] { return s2v(L->top.p - 1); };
    int index = ivalue(&state[Index]);

    pushIndexed(call, &state[List], index);
    if (equal(L, top(), &state[Last])) {
        --L->top.p;
        pushIndexed(call, &state[List], ++index);
    } else {
        call.chargeLua(-5);
    }
    while (ttisnil(top()) && index <= lengthOf(call, &state[List])) {
        call.chargeLua(21);
        --L->top.p;
        pushIndexed(call, &state[List], ++index);
    }
    if (ttisnil(top()))
        call.chargeLua(8);
    setivalue(&state[Index], index);
    setobj(L, &state[Last], top());
    luaC_barrier(L, self, top());
    return 1;
}

int all(Call& call) {
    if (!call.isNil(0) && !call.table(0) && !call.isString(0)) {
        call.pushString(std::string("attempt to get length of local 'c' (a ") + ttypename(ttype(call[0])) + " value)");
        lua_error(call.state());
    }
    const int length = call.isNil(0) ? 0 : lengthOf(call, call[0]);
    if (length == 0) {
        call.chargeLua(call.isNil(0) ? 6 : 10);
        return call.pushFunction(native<emptyIterator>);
    }
    call.chargeLua(24 - 2 * std::min(length, 16));
    call.push(call[0]);
    call.pushNumber(1);
    call.pushNil();
    lua_pushcclosure(call.state(), native<walk>, 3);
    return 1;
}

} // namespace

std::pair<const TValue*, int> placeOfWalk(const CClosure& iterator) {
    return {&iterator.upvalue[List], ivalue(&iterator.upvalue[Index])};
}

Bindings listBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"add", native<add>},
        {"del", native<del>},
        {"deli", native<deli>},
        {"count", native<count>},
        {"pack", native<pack>},
        {"unpack", native<unpack>},
        {"all", native<all>},
    });
    return bindings;
}

} // namespace vm
