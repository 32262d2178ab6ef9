#include "vm/runtime/interpreter.h"

#include "cart/model/p8scii.h"
#include "vm/runtime/call.h"
#include "vm/runtime/heap_size.h"
#include "vm/runtime/level_hooks.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>
#include <cstring>

namespace vm {
namespace {

/// stat(0) of an empty cart, less what our prologue adds after it is measured.
constexpr int emptyCartBytes = 22'700;
/// Four seconds.
constexpr int64_t maxOverrun = int64_t{1} << 25;
constexpr int leastHeapStep = 32 << 10;
constexpr size_t maxStackEntries = 100;
/// Registry keys that keep the two threads alive.
constexpr lua_Integer topKey = -1, callbackKey = -2;

void pauseHook(lua_State* L, lua_Debug*) {
    lua_sethook(L, nullptr, 0, 0);
    if (G(L)->pico8.cyclesLeft < 0 && lua_isyieldable(L)) {
        G(L)->pico8.runtime->lua.requestPause();
        lua_yield(L, 0);
    }
}

/// The watched functions are those that were generated for assets.
void onWatchedCall(lua_State* L, const Proto* prototype, TValue* argument) {
    Runtime& runtime = *G(L)->pico8.runtime;
    const Game& game = runtime.lua.programOf(*prototype).game();
    const Program::Routine& routine = *runtime.lua.routineOf(*prototype);
    const std::string& name = routine.function->name;
    if (routine.job == Program::Routine::Job::EntersLevel)
        return beginLevel(L, game, name, argument);
    if (routine.job == Program::Routine::Job::FillsLevel)
        return fillLevel(L, game, argument);
    if (prototype->numparams > 0 && (!argument || !ttisinteger(argument)))
        return;
    // That of a sound bank takes no address.
    const int to = prototype->numparams > 0 ? fixed::toInt(ivalue(argument)) : cart::layout::music;
    runtime.unpacked.note({game.name, name, runtime.console.memory.locate(to), game.packedAssets.blocks.at(name)});
}

/// Only a hook can yield between two instructions. Where nothing can, as in __tostring, the pause comes later.
void onOutOfCycles(lua_State* L) {
    if (!lua_isyieldable(L))
        G(L)->pico8.runtime->lua.checkOverrun(L);
    else if (!L->hookmask)
        lua_sethook(L, pauseHook, LUA_MASKCOUNT, 1);
}

} // namespace

Interpreter::Interpreter(Runtime& runtime, const console::Memory& memory, ApiInstaller installApi)
    : m_runtime(runtime), m_memory(memory), m_installApi(installApi) {}

void* Interpreter::reallocate(void* heap, void* block, size_t oldSize, size_t newSize) {
    Arena& arena = static_cast<Heap*>(static_cast<pico8::Heap*>(heap))->arena;
    // For a new object, `oldSize` is its type. PICO-8 refuses a string of its whole memory at once.
    if (!block && oldSize == LUA_TSTRING && newSize >= memoryLimit)
        return nullptr;
    void* moved = newSize > 0 ? arena.allocate(newSize) : nullptr;
    if (block && moved)
        std::memcpy(moved, block, std::min(oldSize, newSize));
    if (block && (moved || newSize == 0))
        arena.release(block, oldSize);
    return moved;
}

bool Interpreter::load(std::shared_ptr<const Program> program) {
    m_heap.arena.clear();
    m_heap.hashSeed = 0x9e3779b9U * (m_runtime.pairsOrder + 1);
    m_roots = {};
    m_roots.codeBytes = program->codeBytes();
    m_roots.versions[0] = std::move(program);
    m_roots.state = lua_newstate(reallocate, static_cast<pico8::Heap*>(&m_heap));
    std::memset(lua_getextraspace(m_roots.state), 0, LUA_EXTRASPACE); // which every coroutine starts with a copy of
    // Tables and functions that are keys hash by their serial numbers.
    globals() = {0, 0, m_runtime.pairsOrder % 1024, 0, &m_memory, &m_runtime, onOutOfCycles, nullptr, onWatchedCall};
    lua_pushcfunction(m_roots.state, [](lua_State* L) {
        G(L)->pico8.runtime->lua.build();
        return 0;
    });
    return lua_pcall(m_roots.state, 0, 0, 0) == LUA_OK;
}

void Interpreter::build() {
    lua_State* const L = m_roots.state;
    luaE_setdebt(G(L), -pico8::bytesBetweenCollections);
    m_roots.top = lua_newthread(L);
    lua_rawseti(L, LUA_REGISTRYINDEX, topKey);
    m_installApi(L);
    m_roots.systemBytes = emptyCartBytes - pico8HeapSize(*G(L));
    setobj(L, pushTopLevel(L, program(), 0).upvals[0]->v.p, globalsOf(L));
    lua_xmove(L, m_roots.top, 1);
}

Interpreter::Outcome Interpreter::resume(pico8::Observer* observer) {
    lua_State* const thread = inCallback() ? m_roots.callback : m_roots.top;
    const bool startsCallback = inCallback() && lua_status(thread) == LUA_OK;
    m_roots.pausing = false;
    int results = 0;
    globals().observer = observer;
    const int status = resumeThread(thread, nullptr, startsCallback ? 1 : 0, results);
    globals().observer = nullptr;
    if (status != LUA_OK && status != LUA_YIELD)
        markFatal(thread);
    if (hasFatalError())
        return Outcome::Failed;
    if (status == LUA_YIELD) {
        lua_pop(thread, results);
        return Outcome::Paused;
    }
    m_roots.callbackResult = results > 0 && lua_toboolean(thread, -results);
    m_roots.callback = nullptr;
    return Outcome::Finished;
}

bool Interpreter::startCallback(int registryKey, fixed::Raw argument) {
    if (!ttisfunction(luaH_getint(hvalue(&G(m_roots.state)->l_registry), registryKey)))
        return false;
    lua_pushcfunction(m_roots.state, [](lua_State* L) {
        lua_State* const thread = lua_newthread(L);
        lua_rawgeti(thread, LUA_REGISTRYINDEX, lua_tointeger(L, 1));
        lua_pushinteger(thread, lua_tointeger(L, 2));
        lua_pushvalue(L, -1);
        lua_rawseti(L, LUA_REGISTRYINDEX, callbackKey);
        return 1;
    });
    lua_pushinteger(m_roots.state, registryKey);
    lua_pushinteger(m_roots.state, argument);
    lua_pcall(m_roots.state, 2, 1, 0); // out of memory, it leaves a message instead of a thread
    m_roots.callback = lua_tothread(m_roots.state, -1);
    lua_pop(m_roots.state, 1);
    return inCallback();
}

Fault Interpreter::fault() const {
    lua_State* const L = m_roots.failed ? m_roots.failed : m_roots.top;
    Fault fault;
    fault.cart = program().game().name;
    fault.message = cart::Message::tr("out of memory");
    if (const TValue* error = s2v(L->top.p - 1); lua_status(L) == LUA_ERRRUN && ttisstring(error))
        fault.message = cart::Message::verbatim(cart::toUtf8(withoutChunkPlace(viewOf(error))));
    for (CallInfo* call = L->ci; call != &L->base_ci && fault.stack.size() < maxStackEntries; call = call->previous) {
        const uint32_t offset = offsetOf(*call);
        if (offset == lang::systemOffset)
            continue;
        const Proto& prototype = *ci_func(call)->p;
        fault.stack.push_back(
            {cart::toUtf8(routineOf(prototype)->function->name), programOf(prototype).game().source.position(offset)});
    }
    if (!fault.stack.empty())
        fault.position = fault.stack[0].position;
    return fault;
}

uint32_t Interpreter::offsetOf(const CallInfo& call) const {
    const Program::Routine* const routine = isLua(&call) ? routineOf(*ci_func(&call)->p) : nullptr;
    return routine ? routine->assembly.notes[std::max(0, pcRel(call.u.l.savedpc, ci_func(&call)->p))].offset
                   : lang::systemOffset;
}

const Program& Interpreter::programOf(const Proto& prototype) const {
    return *m_roots.versions.at(versionOf(prototype));
}

const Program::Routine* Interpreter::routineOf(const Proto& prototype) const {
    return routineIndexOf(prototype) < 0 ? nullptr : &programOf(prototype).routines()[routineIndexOf(prototype)];
}

void Interpreter::restore(const Roots& roots, std::span<const std::byte> heap) {
    m_roots = roots;
    m_heap.arena.restore(heap);
}

void Interpreter::grantCycles(int64_t cycles) {
    const int64_t left = cycles + std::min<int64_t>(globals().cyclesLeft, 0);
    m_roots.granted = this->cycles() + left;
    globals().cyclesLeft = left;
}

void Interpreter::checkOverrun(lua_State* L) {
    if (globals().cyclesLeft > -maxOverrun)
        return;
    markFatal(L);
    L->top.p = std::max(L->top.p, L->ci->top.p);
    luaG_runerror(L, "a metamethod ran for too long");
}

int Interpreter::memoryInUse() const {
    return m_roots.systemBytes + m_roots.codeBytes + pico8HeapSize(*G(m_roots.state));
}

bool Interpreter::isOutOfMemory() {
    // Nothing takes fewer bytes here than in PICO-8.
    if (gettotalbytes(G(m_roots.state)) <= m_roots.safeHeapSize)
        return false;
    if (memoryInUse() > memoryLimit)
        lua_gc(m_roots.state, LUA_GCCOLLECT);
    const int room = memoryLimit - memoryInUse();
    m_roots.safeHeapSize = gettotalbytes(G(m_roots.state)) + std::max(room, leastHeapStep);
    return room < 0;
}

} // namespace vm
