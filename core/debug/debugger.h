#pragma once

#include "debug/tracer.h"

#include <functional>

namespace debug {

struct Breakpoint {
    lang::Position position;
    /// An expression; empty to stop every time.
    std::string condition{};
    /// Expressions to log instead of stopping.
    std::string log{};
};

/// Bytes of RAM.
struct AddressRange {
    int first = 0;
    int size = 1;

    bool operator==(const AddressRange&) const = default;
};

/// Where a Debugger is to stop.
struct Traps {
    /// The positions refer to these versions of the carts, and in any other cart to the code that it is loaded with.
    Sources sources;
    std::vector<Breakpoint> breakpoints{};
    std::vector<AddressRange> writes{};
    /// Also on errors that coresume() would catch.
    bool stopsOnCaughtErrors = false;
};

struct Stop {
    enum class Reason { Breakpoint, Step, Write, CaughtError };

    Reason reason = Reason::Step;
    /// The error, what was written, or why a condition failed.
    cart::Message detail{};
};

/// Stops a machine on any line, by not returning from its tick. So the cart cannot tell, and it works wherever Lua
/// code can run.
class Debugger : public Tracer {
public:
    enum class Step { None, In, Over, Out };

    /// The cart goes on when `onStop` returns. Until then it may use an Inspector, and all of this class but take().
    Debugger(std::function<void(const Stop&)> onStop, std::function<void(const std::string&)> onLog)
        : m_onStop(std::move(onStop)), m_onLog(std::move(onLog)) {}

    /// If not, it need not observe.
    bool hasWork() const;
    void setTraps(Traps traps);
    /// From where it has stopped. If it has not, any step ends on the next line that runs.
    void step(Step step);
    /// As for a breakpoint, until the next stop.
    void runTo(const lang::Position& position);
    /// Makes no more stops in this tick.
    void release();

    void beginSlice(vm::Runtime& runtime) override;
    void endResume(lua_State* thread, size_t token) override;
    void returnTo(CallInfo* call) override;
    void reach(const uint64_t* instruction) override;

private:
    /// A routine's index and one of its instructions.
    using Site = std::pair<int, int>;
    struct Sites {
        /// For each routine, the first instruction of each of its lines, by line of the expanded code.
        std::multimap<int, Site> byLine;
        std::vector<std::vector<bool>> startsLine;
        std::multimap<Site, Breakpoint> breakpoints;
    };

    void adopt(Version& version) override;
    void forget(const Version& version) override { m_sites.erase(&version); }
    void place(const Version& version, const Breakpoint& breakpoint);
    /// `line` is of the expanded code.
    void placeOnLine(const Version& version, const Breakpoint& breakpoint, int line);
    void arm(Version& version);
    void armAll();
    /// Evaluates it, and says whether to stop.
    std::optional<Stop> hit(const Breakpoint& breakpoint);
    bool endsStep(const Routine& routine, int instruction);
    void stop(const Stop& stop);
    void copyWatchedBytes();

    std::function<void(const Stop&)> m_onStop;
    std::function<void(const std::string&)> m_onLog;
    Traps m_traps;
    std::optional<lang::Position> m_goal;
    std::map<const Version*, Sites> m_sites;
    Step m_step = Step::None;
    size_t m_stepDepth = 0;
    bool m_isStopped = false;
    bool m_isReleased = false;
    /// RAM as it was, within the watched ranges.
    std::vector<uint8_t> m_watched;
};

} // namespace debug
