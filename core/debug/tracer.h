#pragma once

#include "debug/moment.h"
#include "debug/profile.h"
#include "vm/lua/observer.h"
#include "vm/runtime/program.h"

#include <map>

struct Proto;

namespace debug {

/// Follows the calls of a machine that it observes, and accounts for every cycle.
///
/// A function's cycles are read off the machine's own clock at each call and return. A line's are its instructions'
/// counts times their costs, plus what the clock says of the built-ins that it called.
class Tracer : public pico8::Observer {
public:
    Tracer();

    /// All that ran since the last time. For between two ticks.
    Profile take();
    /// Whether the last slice ended a frame.
    bool isBetweenFrames() const { return m_isBetweenFrames; }
    int frames() const { return m_wholeFrames + m_periods; }

    void beginSlice(vm::Runtime& runtime) override;
    void endSlice() override;
    void finishFrame(const vm::FrameCost& cost) override;
    size_t beginResume(lua_State* thread) override;
    void endResume(lua_State* thread, size_t token) override;
    Counters execute(CallInfo* call) override;
    Counters enter(CallInfo* call) override;
    Counters leave(CallInfo* call) override;
    void callBuiltIn(lua_State* thread, const TValue* function) override;
    void returnTo(CallInfo* call) override;
    void reach(const uint64_t* instruction) final;
    void surcharge(int64_t cycles) override;

    using BuiltIn = int (*)(lua_State*);
    struct Version;
    struct Routine;

    /// One of the two, or neither for code typed at the prompt.
    struct Callee {
        const Routine* routine = nullptr;
        BuiltIn builtIn = nullptr;

        uintptr_t key() const { return reinterpret_cast<uintptr_t>(routine) | reinterpret_cast<uintptr_t>(builtIn); }
        bool operator<(const Callee& other) const { return key() < other.key(); }
    };
    /// What an instruction cost beyond its fixed price.
    struct Bill {
        int64_t cycles = 0;
        /// The node of the last built-in that it called, or 0.
        int node = 0;
    };
    struct Routine {
        const Version* version = nullptr;
        int index = 0;
        /// As opposed to one of the console's own, which counts as a built-in.
        bool isCarts = false;
        /// By instruction. The sign is set in those before which arrive() is called.
        std::vector<int64_t> counters;
        std::vector<Bill> bills;
        /// By the clock, less its bills.
        int64_t cycles = 0;

        const vm::Assembly& assembly() const { return version->program->routines()[index].assembly; }
        const lang::Function& function() const { return *version->program->routines()[index].function; }
        const std::string& name() const { return version->names[index]; }
        /// The one of function()'s instructions whose translation starts there, or -1.
        int indexAt(int instruction) const;
        /// Has arrive() called before one of function()'s instructions, or before each.
        void trap(int at) { counters[assembly().starts[at]] |= INT64_MIN; }
        void trapAll();
    };
    struct Version {
        std::shared_ptr<const vm::Program> program;
        std::vector<Routine> routines;
        std::vector<std::string> names;
    };
    struct Frame {
        /// Null for a built-in.
        CallInfo* call = nullptr;
        const uint64_t* code = nullptr;
        Counters counters = 0;
        /// Null unless it is the cart's.
        Routine* routine = nullptr;
        /// Where its cycles go, besides its node.
        int64_t* account = nullptr;
        int node = 0;
        /// As `routine`, but also for the console's own Lua.
        const Routine* anyRoutine = nullptr;
    };

    // These are for within a slice.
    vm::Runtime& runtime() const { return *m_runtime; }
    lua_State* thread() const { return m_threads.back(); }
    /// That of the instruction which is running, or about to.
    Moment moment() const { return {m_tick, m_stepsAndCountdown - countdown}; }
    /// Where the innermost of the cart's calls stands, leaving out so many frames.
    Site site(size_t skipped = 0) const;
    /// Through all coroutines, the innermost last. The first stands for the console.
    const std::vector<Frame>& stack() const { return m_stack; }
    /// The instruction at which a frame of Lua code stands.
    static int instructionOf(const Frame& frame);

protected:
    /// A version of the code is about to run for the first time, or is being forgotten.
    virtual void adopt(Version&) {}
    virtual void forget(const Version&) {}
    /// The innermost frame, which has a routine, is about to run an instruction that is trapped.
    virtual void arrive(const Routine&, int) {}

    /// Traps every instruction of this slice from that step on.
    void trapFrom(int64_t step);
    /// The oldest first.
    const std::vector<std::unique_ptr<Version>>& versions() const { return m_versions; }

private:
    friend class ProfileBuilder;

    struct Node {
        Callee callee;
        int parent = -1;
        int depth = 0;
        int64_t cycles = 0;
        int64_t calls = 0;
    };
    struct Shortcut {
        uintptr_t callee = 0;
        int parent = -1;
        int node = 0;
    };

    void clear();
    /// Gives the cycles since the last time to the innermost frame.
    void chargeCycles();
    void pushLua(CallInfo* call, int calls);
    void pushOther(Callee callee, Frame frame, int calls);
    int child(int parent, Callee callee);
    int findChild(int parent, Callee callee);
    Routine* routineOf(const Proto& prototype);

    vm::Runtime* m_runtime = nullptr;
    const int64_t* m_cyclesLeft = nullptr;
    int64_t m_chargedUpTo = 0;
    std::vector<Frame> m_stack;
    std::vector<lua_State*> m_threads;
    int64_t m_tick = 0;
    int64_t m_stepsAndCountdown = INT64_MAX;

    std::vector<std::unique_ptr<Version>> m_versions;
    /// Those in the machine now, by their numbers there.
    std::vector<std::pair<int, Version*>> m_loaded;
    /// Counters for code that has no routine, by their number.
    std::map<int, std::vector<int64_t>> m_spareCounters;

    std::vector<Node> m_nodes;
    std::map<std::pair<int, Callee>, int> m_children;
    /// A cache in front of m_children.
    std::vector<Shortcut> m_shortcuts;
    int64_t m_consoleCycles = 0;

    int m_wholeFrames = 0;
    /// Of a frame that has been shown but is not over.
    int m_periods = 0;
    int m_targetRate = 30;
    bool m_isBetweenFrames = true;
};

} // namespace debug
