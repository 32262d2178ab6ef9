#pragma once

// lua.h includes this first. It configures Lua, and declares what the patches call.

#include "cart/model/fixed.h"
#include "console/memory.h"
#include "lang/syntax/arithmetic.h"
#include "lang/syntax/numerals.h"
#include "observer.h"

#include <bit>
#include <csetjmp>
#include <cstdint>

struct lua_State;
struct Proto;
struct Table;
struct TValue;

namespace vm {
class Runtime;
}

namespace fixed = cart::fixed;

#define luai_makeseed(L) (static_cast<const pico8::Heap*>(G(L)->ud)->hashSeed)

// Errors are exceptions, so that built-ins may own things. Yields are far too frequent for that, and may jump, since
// nothing yields with a destructor pending. Unlike setjmp() on some systems, _setjmp() makes no system call.
#ifdef _WIN32
#define PICO8_SETJMP(buffer) _setjmp(buffer, nullptr) // with no frame, the jump does not unwind
#define PICO8_LONGJMP longjmp
#else
#define PICO8_SETJMP _setjmp
#define PICO8_LONGJMP _longjmp
#endif
#define luai_jmpbuf jmp_buf
#define LUAI_THROW(L, c) ((c)->status == LUA_YIELD ? PICO8_LONGJMP((c)->b, 1) : throw(c))
#define LUAI_TRY(L, c, action)                                                                                         \
    try {                                                                                                              \
        if (PICO8_SETJMP((c)->b) == 0) {                                                                               \
            action                                                                                                     \
        }                                                                                                              \
    } catch (lua_longjmp*) {                                                                                           \
    }

namespace pico8 {

/// What lua_newstate() is given for its allocator.
struct Heap {
    /// Decides the hashes of strings, and so the order of pairs().
    uint32_t hashSeed = 0;
};

/// What a Lua state holds for the console.
struct Globals {
    /// Below 0, the code must pause. Lua cycles and system cycles both count.
    int64_t cyclesLeft;
    int64_t systemCycles;
    uint32_t lastSerial;
    /// For Proto::calledAt.
    int32_t tick;
    const console::Memory* memory;
    vm::Runtime* runtime;
    /// Called at the next jump or call once cyclesLeft is below 0. It may set a hook, or raise an error.
    void (*onOutOfCycles)(lua_State*);
    /// Set only during a slice, so that no snapshot holds it.
    Observer* observer;
    /// Called as a function with Proto::isWatched starts. Its first argument is null if it has none.
    void (*onWatchedCall)(lua_State*, const Proto*, TValue*);
};

/// For an operator whose cost depends on its operands.
inline void surcharge(Globals& globals, int64_t cycles) {
    globals.cyclesLeft -= cycles;
    if (globals.observer && cycles != 0) [[unlikely]]
        globals.observer->surcharge(cycles);
}

constexpr int bytesBetweenCollections = 1 << 20;

/// The keys of a larger array part would include fractions.
constexpr uint32_t maxArraySize = 0xffff;

/// The place of a key in a table's array part, from 1; above maxArraySize if it has a fraction.
constexpr uint32_t arrayIndex(uint32_t key) {
    return std::rotr(key, 16);
}

/// `width` is 0, 1 or 2 for the operators @, % and $.
inline fixed::Raw peek(const Globals& globals, int width, fixed::Raw address) {
    const console::Memory& memory = *globals.memory;
    const int at = fixed::toInt(address);
    return width == 2 ? memory.peek4(at) : fixed::fromInt(width == 1 ? memory.peek2(at) : memory.peek(at));
}

void outOfCycles(lua_State* L);
fixed::Raw power(lua_State* L, fixed::Raw base, fixed::Raw exponent);
/// The operator that belongs to a metamethod's event, for operands that were strings.
fixed::Raw calculate(lua_State* L, int event, fixed::Raw a, fixed::Raw b);
/// Makes a number of the start, limit or step of a `for` loop, or raises an error.
void convertBound(lua_State* L, TValue* bound, const char* name);
void indexString(lua_State* L, const TValue* string, const TValue* key, TValue* result);
/// `#` of a table whose array part is full.
uint32_t borderInHash(Table* table);

} // namespace pico8
