#include "vm/runtime/heap_size.h"

#include <algorithm>

namespace vm {
namespace {

int coroutineSize(const lua_State& thread) {
    constexpr int slotsOfANewOne = 2 * LUA_MINSTACK;
    int calls = 0;
    int slots = 0;
    for (const CallInfo* call = thread.ci; call != &thread.base_ci; call = call->previous) {
        ++calls;
        if (isLua(call))
            slots = std::max(slots, static_cast<int>(call->top.p - thread.stack.p));
    }
    return 304 + 40 * calls + (calls > 0 ? 24 : 0) + 8 * std::max(0, slots - slotsOfANewOne);
}

} // namespace

int pico8Size(GCObject* object) {
    switch (object->tt) {
    case LUA_VTABLE: return static_cast<int>(32 + 8 * gco2t(object)->alimit + 20 * allocsizenode(gco2t(object)));
    case LUA_VSHRSTR:
    case LUA_VLNGSTR: return static_cast<int>(17 + tsslen(gco2ts(object)));
    case LUA_VLCL: return 16 + 4 * gco2lcl(object)->nupvalues;
    case LUA_VUPVAL: return 32;
    case LUA_VCCL: return 128; // the only ones are the iterators of all()
    case LUA_VTHREAD: return coroutineSize(*gco2th(object));
    default: return 0;
    }
}

int pico8HeapSize(const global_State& state) {
    int size = 0;
    for (GCObject* object = state.allgc; object; object = object->next)
        size += pico8Size(object);
    return size;
}

} // namespace vm
