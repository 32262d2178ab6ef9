#pragma once

#include "vm/runtime/runtime.h"

#include <initializer_list>
#include <new>
#include <optional>
#include <string_view>
#include <type_traits>

namespace vm {

/// One call of a built-in, with PICO-8's rules for arguments. Those count from 0.
///
/// A built-in is `int name(Call& call)`, and returns how many results it has pushed. It is listed as
/// `{"name", native<name>}` in its file's part of api.h. It pays for its own work with charge(); the VM pays for the
/// call. Errors are C++ exceptions, but pauses skip destructors: own nothing when calling flipThen().
class Call {
public:
    explicit Call(lua_State* L) : m_state(L), m_frame(L->ci), m_count(static_cast<int>(L->top.p - L->ci->func.p) - 1) {}

    lua_State* state() const { return m_state; }
    Runtime& runtime() const { return *G(m_state)->pico8.runtime; }
    console::Console& console() const { return runtime().console; }
    console::Memory& memory() const { return runtime().console.memory; }

    int count() const { return m_count; }
    /// An explicit nil is there too.
    bool has(int index) const { return index < m_count; }
    /// Nil for one that is missing. Valid until Lua code runs or the stack grows.
    TValue* operator[](int index) const {
        return has(index) ? s2v(m_frame->func.p + 1 + index) : &G(m_state)->nilvalue;
    }
    bool isNil(int index) const { return ttisnil((*this)[index]); }
    bool isNumber(int index) const { return ttisinteger((*this)[index]); }
    bool isString(int index) const { return ttisstring((*this)[index]); }
    bool isTrue(int index) const { return !l_isfalse((*this)[index]); }
    /// Null if it is no table.
    Table* table(int index) const { return ttistable((*this)[index]) ? hvalue((*this)[index]) : nullptr; }

    /// Numeric strings convert, and anything else that is there, nil included, is 0.
    [[gnu::always_inline]] fixed::Raw number(int index, fixed::Raw missing = 0) const {
        if (!has(index))
            return missing;
        return isNumber(index) ? ivalue((*this)[index]) : toNumber((*this)[index]);
    }
    /// number(), rounded down.
    [[gnu::always_inline]] int whole(int index, int missing = 0) const {
        return has(index) ? fixed::toInt(number(index)) : missing;
    }
    [[gnu::noinline]] static fixed::Raw toNumber(const TValue* value);

    /// A string, or a number turned into one. The view lasts as long as the call.
    std::optional<std::string_view> text(int index) {
        if (isNumber(index))
            lua_tolstring(m_state, index + 1, nullptr);
        if (!isString(index))
            return std::nullopt;
        const TString* const string = tsvalue((*this)[index]);
        return std::string_view(getstr(string), tsslen(string));
    }
    /// text() as UTF-8, cut to the length of a file name; empty if there is none.
    std::string name(int index);
    /// Turns an argument that is there into the text that print() shows for it, which may run __tostring. These four
    /// charge nothing.
    std::string_view describe(int index);
    /// Likewise, whatever its metatable holds.
    std::string_view describePlainly(int index);
    /// Whether `getmetatable(value).__tostring` is true, which is how PICO-8 asks: it is taken in by __metatable, and
    /// follows __index.
    bool showsTostring(int index);
    /// Turns an object into what its own __tostring returns, which need be no string; without one, into its identity.
    void applyTostring(int index);

    /// These return the number of values pushed. There is room for 20; for more, call needStack() first.
    int pushNumber(fixed::Raw value) {
        setivalue(s2v(m_state->top.p++), value);
        return 1;
    }
    int pushWhole(int64_t value) { return pushNumber(fixed::fromInt(value)); }
    int pushWholes(std::initializer_list<int> values) {
        for (const int value : values)
            pushWhole(value);
        return static_cast<int>(values.size());
    }
    int pushBool(bool value) {
        settt_(s2v(m_state->top.p++), value ? LUA_VTRUE : LUA_VFALSE);
        return 1;
    }
    int pushNil() { return push(&G(m_state)->nilvalue); }
    /// An empty table slot is pushed as nil.
    int push(const TValue* value) {
        TValue* const slot = s2v(m_state->top.p++);
        setobj(m_state, slot, isempty(value) ? &G(m_state)->nilvalue : value);
        return 1;
    }
    int pushString(std::string_view text) {
        lua_pushlstring(m_state, text.data(), text.size());
        return 1;
    }
    int pushFunction(lua_CFunction function) {
        setfvalue(s2v(m_state->top.p++), function);
        return 1;
    }
    void needStack(int values);

    void charge(int64_t systemCycles) {
        G(m_state)->pico8.systemCycles += systemCycles;
        chargeLua(systemCycles);
    }
    /// Negative to give cycles back.
    void chargeLua(int64_t cycles) { G(m_state)->pico8.cyclesLeft -= cycles; }

    /// Raises an error, which a coroutine can catch.
    [[noreturn]] void fail(std::string_view message);
    [[noreturn]] void failArgument(std::string_view function, std::string_view reason);
    /// As failArgument(), saying what the argument was instead.
    [[noreturn]] void failType(std::string_view function, int index, std::string_view expected);
    /// Raises an error that ends the cart.
    [[noreturn]] void failFatally(std::string_view message);

    /// Pushes a copy that outlasts a pause. The built-in that goes on finds it as a further argument, with kept().
    template <class Value>
    Value& keep(const Value& value) {
        static_assert(std::is_trivially_copyable_v<Value> && alignof(Value) <= alignof(void*));
        return *new (lua_newuserdatauv(m_state, sizeof value, 0)) Value(value);
    }
    template <class Value>
    Value& kept(int index) const {
        return *static_cast<Value*>(lua_touserdata(m_state, index + 1));
    }

    /// False in a metamethod that a built-in called. There the two below return 0 at once.
    bool canPause() const { return lua_isyieldable(m_state); }
    /// `return call.flipThen<next>()` shows the frame as flip() does, and then calls `next`, with all that is on the
    /// stack as its arguments.
    template <int (*next)(Call&)>
    int flipThen() {
        if (canPause())
            runtime().pacer.flip();
        return pauseThen<next>();
    }
    /// Likewise ends the slice, but not the frame.
    template <int (*next)(Call&)>
    int pauseThen() {
        if (!canPause())
            return 0;
        runtime().lua.requestPause();
        return lua_yieldk(m_state, 0, 0, [](lua_State* L, int, lua_KContext) {
            Call call(L);
            return next(call);
        });
    }

private:
    /// False, with nothing pushed, if the argument's metatable has no such field.
    bool pushMetafield(int index, const char* name);
    /// Like an address, but the same in every run.
    int pushIdentity(const TValue* value);

    lua_State* m_state;
    CallInfo* m_frame;
    int m_count;
};

template <int (*builtIn)(Call&)>
int native(lua_State* L) {
    Call call(L);
    return builtIn(call);
}

inline int nothing(Call&) {
    return 0;
}

/// In PICO-8 this is a Lua function, and so pays for its return.
inline int emptyIterator(Call& call) {
    call.chargeLua(2);
    return 0;
}

inline std::string_view viewOf(const TValue* string) {
    return {getstr(tsvalue(string)), tsslen(tsvalue(string))};
}

/// How PICO-8 names a line of the expanded code in messages that a cart can read.
std::string chunkPlace(const Interpreter& lua, uint32_t offset);
/// A message of Call::fail(), as the user should see it.
std::string_view withoutChunkPlace(std::string_view message);

} // namespace vm
