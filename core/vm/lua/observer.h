#pragma once

#include <cstddef>
#include <cstdint>

struct CallInfo;
struct lua_State; // NOLINT(readability-identifier-naming): Lua's name
struct TValue;

namespace vm {
class Runtime;
struct FrameCost;
} // namespace vm

namespace pico8 {

/// Watches a cart's code run. It leaves no trace in the machine, and may come and go between any two ticks.
class Observer {
public:
    /// The distance in bytes from each instruction of a function to its int64_t, which goes up by 1 as it runs.
    using Counters = uintptr_t;

    virtual ~Observer() = default;

    /// All that follows comes between these two, but for finishFrame().
    virtual void beginSlice(vm::Runtime& runtime) = 0;
    virtual void endSlice() = 0;
    virtual void finishFrame(const vm::FrameCost& cost) = 0;

    /// Around lua_resume(). The second is given what the first returned.
    virtual size_t beginResume(lua_State* thread) = 0;
    virtual void endResume(lua_State* thread, size_t token) = 0;

    /// The interpreter takes up a call, which is new or was paused.
    virtual Counters execute(CallInfo* call) = 0;
    virtual Counters enter(CallInfo* call) = 0;
    /// Returns the counters of its caller.
    virtual Counters leave(CallInfo* call) = 0;
    /// The arguments lie between `function` and the top of the stack.
    virtual void callBuiltIn(lua_State* thread, const TValue* function) = 0;
    /// A built-in or an iterator has returned.
    virtual void returnTo(CallInfo* call) = 0;
    /// An instruction is about to run, and its counter or the countdown is negative.
    virtual void reach(const uint64_t* instruction) = 0;
    /// The running instruction costs this much more than it usually does.
    virtual void surcharge(int64_t cycles) = 0;

    /// If not, counters and countdown stand still and built-ins pass unseen, which is faster. returnTo() then comes
    /// just before each reach(), and only then.
    bool isCounting = true;
    /// Goes down by 1 before each instruction.
    int64_t countdown = INT64_MAX;
};

} // namespace pico8
