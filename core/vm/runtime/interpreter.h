#pragma once

#include "vm/lua/internals.h"
#include "vm/runtime/arena.h"
#include "vm/runtime/program.h"

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <string_view>

namespace vm {

/// Fills the global table.
using ApiInstaller = void (*)(lua_State* L);

/// A Lua state in an arena, with a program loaded. It runs in slices, and between two no C++ frame is left, so the
/// arena's bytes are all there is to it.
class Interpreter {
public:
    enum class Outcome { Paused, Finished, Failed };

    /// The state outside the arena.
    struct Roots {
        lua_State* state = nullptr;
        lua_State* top = nullptr;
        lua_State* callback = nullptr;
        /// The coroutine in which a fatal error was raised.
        lua_State* failed = nullptr;
        int64_t granted = 0;
        /// The size of Lua's heap up to which the cart cannot be past the limit.
        size_t safeHeapSize = 0;
        /// What PICO-8 counts for its own things, less what ours count.
        int systemBytes = 0;
        /// Stays as it was at the start, so that an edit changes nothing that the cart can measure.
        int codeBytes = 0;
        /// The versions of the code that are in the heap, by rising number.
        std::map<int, std::shared_ptr<const Program>> versions;
        /// Up to this serial number, objects are those that the cart makes whenever it runs with the same input. An
        /// edit or a debugger has had a hand in later ones.
        uint32_t lastRepeatableSerial = UINT32_MAX;
        bool pausing = false;
        bool callbackResult = false;
    };

    /// What a cart may keep, in the bytes that PICO-8 would count.
    static constexpr int memoryLimit = 2 << 20;

    /// Built-ins find `runtime`, and the peek operators `memory`, through the Lua state.
    Interpreter(Runtime& runtime, const console::Memory& memory, ApiInstaller installApi);

    /// Drops the Lua state, and makes one that is about to run a program without a fault. False if it is too large.
    bool load(std::shared_ptr<const Program> program);
    /// Runs the top level, or the callback that was started, until it pauses or ends. Cycles must be granted first.
    Outcome resume(pico8::Observer* observer);
    /// Why resume() failed.
    Fault fault() const;
    /// Makes resume() run a function of the registry until it finishes, and then go back to the top level. False if
    /// there is no function under that key.
    bool startCallback(int registryKey, fixed::Raw argument);
    bool inCallback() const { return m_roots.callback != nullptr; }
    /// Whether the last callback returned true.
    bool callbackResult() const { return m_roots.callbackResult; }

    /// Lets the code run until it has used this many more cycles. What it overspent before is taken off.
    void grantCycles(int64_t cycles);
    void spend(int64_t cycles) { globals().cyclesLeft -= cycles; }
    /// Lua and system cycles since load().
    int64_t cycles() const { return m_roots.granted - globals().cyclesLeft; }
    int64_t systemCycles() const { return globals().systemCycles; }

    /// Functions that are called from now on keep this as Proto::calledAt.
    void setTick(int64_t tick) { globals().tick = static_cast<int32_t>(tick); }
    /// Says that something other than the cart is about to change the heap.
    void noteInterference() {
        m_roots.lastRepeatableSerial = std::min(m_roots.lastRepeatableSerial, globals().lastSerial);
    }

    /// Makes the coroutines that are running pause along with the one that is about to yield.
    void requestPause() { m_roots.pausing = true; }
    bool isPausing() const { return m_roots.pausing; }
    void cancelPause() { m_roots.pausing = false; }
    /// Makes the error that is about to be raised in `L` end the cart, even from within a coroutine.
    void markFatal(lua_State* L) { m_roots.failed = m_roots.failed ? m_roots.failed : L; }
    bool hasFatalError() const { return m_roots.failed != nullptr; }
    /// Raises a fatal error if code that cannot be paused has run for seconds.
    void checkOverrun(lua_State* L);

    /// The bytes that PICO-8 would count, garbage included.
    int memoryInUse() const;
    /// Collects garbage if the heap has grown enough to be past the limit, and says whether it is.
    bool isOutOfMemory();

    /// Whether `L` is a coroutine of the cart's own making.
    bool isCoroutine(const lua_State* L) const { return L != m_roots.top && L != m_roots.callback; }
    /// The latest version of the code.
    const Program& program() const { return *m_roots.versions.rbegin()->second; }
    const Program& programOf(const Proto& prototype) const;
    /// Null for code that is no part of a program.
    const Program::Routine* routineOf(const Proto& prototype) const;
    /// The offset into the code at which a Lua call stands, or lang::systemOffset.
    uint32_t offsetOf(const CallInfo& call) const;

    /// For snapshots and live edits, between two slices.
    Roots& roots() { return m_roots; }
    const Roots& roots() const { return m_roots; }
    std::span<const std::byte> heap() const { return m_heap.arena.bytes(); }
    void restore(const Roots& roots, std::span<const std::byte> heap);

private:
    struct Heap : pico8::Heap {
        Arena arena;
    };

    static void* reallocate(void* heap, void* block, size_t oldSize, size_t newSize);
    pico8::Globals& globals() const { return G(m_roots.state)->pico8; }
    void build();

    Runtime& m_runtime;
    const console::Memory& m_memory;
    ApiInstaller m_installApi;
    Heap m_heap;
    Roots m_roots;
};

/// lua_resume(), in sight of the observer.
inline int resumeThread(lua_State* thread, lua_State* from, int arguments, int& results) {
    pico8::Observer* const observer = G(thread)->pico8.observer;
    const size_t token = observer ? observer->beginResume(thread) : 0;
    const int status = lua_resume(thread, from, arguments, &results);
    if (observer)
        observer->endResume(thread, token);
    return status;
}

} // namespace vm
