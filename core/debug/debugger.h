#pragma once

#include "debug/write_watch.h"

#include <functional>

namespace debug {

struct Breakpoint {
    lang::Position position;
    /// An expression; empty to stop every time.
    std::string condition{};
    /// Expressions to log instead of stopping.
    std::string log{};
};

struct WriteTrap {
    Location location;
    /// What the user calls it, as UTF-8. Bytes need none.
    std::string name{};
};

/// Where a Debugger is to stop.
struct Traps {
    /// The positions refer to these versions of the carts, and in any other cart to the code that it is loaded with.
    Sources sources;
    std::vector<Breakpoint> breakpoints{};
    /// It stops when one of them changes.
    std::vector<WriteTrap> writes{};
    /// Also on errors that coresume() would catch.
    bool stopsOnCaughtErrors = false;
    bool stopsOnOverflow = false;
};

struct Stop {
    enum class Reason { Breakpoint, Step, Write, CaughtError, Overflow, Travel };

    Reason reason = Reason::Step;
    /// The error, what was written, the sum that overflows, or why a condition failed.
    cart::Message detail{};
};

/// What a log point has logged, as UTF-8.
struct LogRow {
    Moment moment;
    std::string text;
};

class QuickEvaluator;

/// Stops a machine on any line, by not returning from its tick. So the cart cannot tell, and it works wherever Lua
/// code can run.
class Debugger : public Tracer {
public:
    enum class Step { None, In, Over, Out };

    struct Listener {
        /// The cart goes on when this returns. Until then it may use an Inspector, and all of this class but take().
        std::function<void(const Stop&)> onStop;
        std::function<void(LogRow)> onLog{};
        /// If there is one, it is told every write to the traps' locations, and each start of a cart. None stops then.
        std::function<void(const Write&)> onWrite{};
    };

    explicit Debugger(Listener listener) : m_listener(std::move(listener)) {}

    /// If not, it need not observe.
    bool hasWork() const;
    void setTraps(Traps traps);
    /// From where it has stopped. If it has not, any step ends on the next line that runs.
    void step(Step step);
    /// As for a breakpoint, until the next stop.
    void runTo(const lang::Position& position);
    /// In the next slice it stops before that step, and nowhere earlier.
    void stopAt(int64_t step, Stop stop);
    /// As WriteWatch::isWaiting().
    bool isWaitingForWrite() const;
    /// Makes no more stops in this tick.
    void release();

    void beginSlice(vm::Runtime& runtime) override;
    void endSlice() override;
    void callBuiltIn(lua_State* thread, const TValue* function) override;
    void endResume(lua_State* thread, size_t token) override;
    void returnTo(CallInfo* call) override;

private:
    /// A routine's index and one of its instructions.
    using Spot = std::pair<int, int>;
    struct Armed;
    struct Watch {
        std::unique_ptr<WriteWatch> watch;
        const WriteTrap* trap;
    };
    struct Sites {
        /// For each routine, the first instruction of each of its lines, by line of the expanded code.
        std::multimap<int, Spot> byLine;
        std::vector<std::vector<bool>> startsLine;
        std::multimap<Spot, std::shared_ptr<Armed>> breakpoints;
    };

    void adopt(Version& version) override;
    void forget(const Version& version) override { m_sites.erase(&version); }
    void arrive(const Routine& routine, int instruction) override;
    void place(const Version& version, const Breakpoint& breakpoint);
    /// `line` is of the expanded code.
    void placeOnLine(const Version& version, const Breakpoint& breakpoint, int line);
    void arm(Version& version);
    void armAll();
    /// Evaluates it, and says whether to stop.
    std::optional<Stop> hit(Armed& armed);
    /// Gives the values to `use`, or returns the error.
    template <typename Use>
    std::optional<cart::Message> evaluate(QuickEvaluator& quick, const std::string& code, const Use& use);
    std::optional<Stop> takeWrite(const std::optional<Write>& write, const WriteTrap& trap) const;
    bool endsStep(const Routine& routine, int instruction);
    void stop(const Stop& stop);
    /// Of a step, or of running to a line.
    void endGoals();

    Listener m_listener;
    Traps m_traps;
    std::optional<lang::Position> m_goal;
    std::map<const Version*, Sites> m_sites;
    Step m_step = Step::None;
    size_t m_stepDepth = 0;
    bool m_isStopped = false;
    bool m_isReleased = false;
    std::vector<Watch> m_watches;
    std::optional<std::pair<int64_t, Stop>> m_arrival;
};

} // namespace debug
