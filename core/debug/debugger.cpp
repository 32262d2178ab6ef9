#include "debug/debugger.h"

#include "cart/model/p8scii.h"
#include "debug/evaluator.h"
#include "debug/line_starts.h"
#include "debug/operands.h"
#include "debug/quick_evaluator.h"
#include "debug/values.h"
#include "vm/runtime/call.h"

#include <algorithm>

namespace debug {
namespace {

using cart::Message;
using Reason = Stop::Reason;

} // namespace

/// A breakpoint at one instruction.
struct Debugger::Armed {
    Breakpoint breakpoint;
    QuickEvaluator condition{breakpoint.condition}, log{breakpoint.log};
};

bool Debugger::hasWork() const {
    return m_step != Step::None || m_goal || m_arrival || !m_traps.breakpoints.empty() || !m_traps.writes.empty() ||
           m_traps.stopsOnCaughtErrors || m_traps.stopsOnOverflow;
}

void Debugger::setTraps(Traps traps) {
    m_traps = std::move(traps);
    m_watches.clear();
    for (const WriteTrap& trap : m_traps.writes) {
        for (std::unique_ptr<WriteWatch>& watch : watchesFor(trap.location, *this))
            m_watches.push_back({std::move(watch), &trap});
    }
    armAll();
}

bool Debugger::isWaitingForWrite() const {
    return std::ranges::any_of(m_watches, [](const Watch& watch) { return watch.watch->isWaiting(); });
}

void Debugger::step(Step step) {
    const Step before = std::exchange(m_step, m_isStopped || step == Step::None ? step : Step::In);
    m_stepDepth = m_isStopped ? stack().size() : 0;
    if (m_step != before)
        armAll();
}

void Debugger::stopAt(int64_t step, Stop stop) {
    m_arrival = {step, std::move(stop)};
}

void Debugger::runTo(const lang::Position& position) {
    m_goal = position;
    m_step = Step::None;
    armAll();
}

void Debugger::release() {
    m_isReleased = true;
    endGoals();
}

void Debugger::endGoals() {
    const bool hadStep = std::exchange(m_step, Step::None) != Step::None;
    if (std::exchange(m_goal, std::nullopt) || hadStep)
        armAll();
}

void Debugger::adopt(Version& version) {
    Sites& sites = m_sites[&version];
    for (const Routine& routine : version.routines) {
        std::vector<bool>& startsLine = sites.startsLine.emplace_back(routine.counters.size());
        for (const auto& [line, at] : lineStarts(routine.assembly(), version.program->game().source)) {
            startsLine[at] = true;
            sites.byLine.emplace(line, Spot(routine.index, at));
        }
    }
    arm(version);
}

void Debugger::place(const Version& version, const Breakpoint& breakpoint) {
    const lang::Source& source = version.program->game().source;
    const lang::Source* const edited = sourceOf(m_traps.sources, version.program->game().name);
    for (const int line : source.expandedLines(LineMap(edited ? *edited : source, source)(breakpoint.position)))
        placeOnLine(version, breakpoint, line);
}

void Debugger::placeOnLine(const Version& version, const Breakpoint& breakpoint, int line) {
    const lang::Source& source = version.program->game().source;
    Sites& sites = m_sites[&version];

    // On the first line of a function with a name, it means the function's calls rather than its definition.
    bool isHeader = false;
    for (const Routine& routine : std::span(version.routines).subspan(1)) {
        const lang::Function& function = *version.program->routines()[routine.index].function;
        if (!routine.isCarts || function.name.starts_with('(') || source.expandedLine(function.range.begin) != line)
            continue;
        const std::vector<bool>& starts = sites.startsLine[routine.index];
        sites.breakpoints.emplace(Spot(routine.index, std::ranges::find(starts, true) - starts.begin()),
                                  std::make_shared<Armed>(breakpoint));
        isHeader = true;
    }
    // On a line without code, it means the next one that has some.
    const auto first = isHeader ? sites.byLine.end() : sites.byLine.lower_bound(line);
    for (auto site = first; site != sites.byLine.end() && site->first == first->first; ++site)
        sites.breakpoints.emplace(site->second, std::make_shared<Armed>(breakpoint));
}

void Debugger::arm(Version& version) {
    Sites& sites = m_sites[&version];
    sites.breakpoints.clear();
    for (const Breakpoint& breakpoint : m_traps.breakpoints)
        place(version, breakpoint);
    if (m_goal)
        place(version, {*m_goal});
    for (Routine& routine : version.routines) {
        const bool isStepped = m_step != Step::None && routine.isCarts;
        for (int64_t& counter : routine.counters)
            counter = isStepped ? counter | INT64_MIN : counter & INT64_MAX;
        const std::vector<lang::Instruction>& code = routine.function().code;
        for (int at = 0; m_traps.stopsOnOverflow && at < std::ssize(code); ++at) {
            if (code[at].op >= lang::Op::Add && code[at].op <= lang::Op::Multiply)
                routine.trap(at);
        }
    }
    for (const auto& [site, breakpoint] : sites.breakpoints)
        version.routines[site.first].counters[site.second] |= INT64_MIN;
    for (const Watch& watch : m_watches)
        watch.watch->trap(version);
}

void Debugger::armAll() {
    for (const auto& version : versions())
        arm(*version);
}

void Debugger::beginSlice(vm::Runtime& runtime) {
    // Slices are at most four ticks apart, unless the game was wound or is paused by its menu.
    const bool goesOn = runtime.ticks > moment().tick && runtime.ticks <= moment().tick + 4;
    Tracer::beginSlice(runtime);
    m_isReleased = false;
    for (const Watch& watch : m_watches) {
        watch.watch->refresh();
        if (!goesOn || runtime.lua.cycles() == 0)
            watch.watch->restart();
    }
    if (m_arrival)
        trapFrom(m_arrival->first);
    if (m_listener.onWrite && runtime.lua.cycles() == 0)
        m_listener.onWrite({Write::Kind::Start, moment()});
}

void Debugger::endSlice() {
    Tracer::endSlice();
    m_arrival.reset();
}

void Debugger::stop(const Stop& stop) {
    if (m_isReleased || m_arrival)
        return;
    endGoals();
    m_isStopped = true;
    m_listener.onStop(stop);
    m_isStopped = false;
    for (const Watch& watch : m_watches)
        watch.watch->refresh();
}

template <typename Use>
std::optional<cart::Message> Debugger::evaluate(QuickEvaluator& quick, const std::string& code, const Use& use) {
    const StackLevel level{thread(), stack().back().call};
    if (const std::vector<TValue>* const values = quick.run(runtime().lua, level)) {
        use(*values);
        return std::nullopt;
    }
    Evaluator evaluator(runtime(), Evaluator::Effects::Undone);
    const Evaluator::Result result = evaluator.run(code, &level);
    if (!result.error)
        use(result.values);
    return result.error;
}

std::optional<Stop> Debugger::hit(Armed& armed) {
    using Values = std::vector<TValue>;
    const auto& [position, condition, log] = armed.breakpoint;
    bool holds = true;
    const auto test = [&](const Values& values) { holds = !values.empty() && !l_isfalse(values.data()); };
    if (const auto error = condition.empty() ? std::nullopt : evaluate(armed.condition, condition, test))
        return Stop{Reason::Breakpoint, Message::tr("its condition failed: %1").arg(error->text())};
    if (!holds)
        return std::nullopt;
    if (log.empty())
        return Stop{Reason::Breakpoint};
    const auto print = [&](const Values& values) {
        if (m_listener.onLog)
            m_listener.onLog({moment(), describeAll(runtime().lua, values, " ")});
    };
    if (const auto error = evaluate(armed.log, log, print))
        return Stop{Reason::Breakpoint, Message::tr("what it logs failed: %1").arg(error->text())};
    return std::nullopt;
}

std::optional<Stop> Debugger::takeWrite(const std::optional<Write>& write, const WriteTrap& trap) const {
    if (write && m_listener.onWrite)
        m_listener.onWrite(*write);
    if (!write || m_listener.onWrite || !write->isChange)
        return std::nullopt;
    const bool isByte = std::holds_alternative<AddressRange>(trap.location);
    const Message change = write->kind == Write::Kind::Store ? Message::tr("%1 is about to change from %2 to %3")
                                                             : Message::tr("%1 changed from %2 to %3");
    return Stop{Reason::Write,
                change.arg(isByte ? hexText(write->operand, 4) : trap.name).arg(write->before).arg(write->value)};
}

bool Debugger::endsStep(const Routine& routine, int instruction) {
    const size_t depth = stack().size();
    if (routine.assembly().notes[instruction].offset == lang::systemOffset) {
        if (m_step != Step::None && routine.index == 0 && depth <= m_stepDepth) { // back in the main loop
            m_step = Step::In;
            m_stepDepth = 0;
        }
        return false;
    }
    const bool startsLine = m_sites[routine.version].startsLine[routine.index][instruction];
    switch (m_step) {
    case Step::None: return false;
    case Step::In: return startsLine || depth < m_stepDepth;
    case Step::Over: return depth < m_stepDepth || (startsLine && depth == m_stepDepth);
    case Step::Out: return depth < m_stepDepth;
    }
    return false;
}

void Debugger::arrive(const Routine& routine, int instruction) {
    std::optional<Stop> due;
    const auto takeStop = [&](std::optional<Stop> wanted) {
        if (wanted)
            due = std::move(wanted);
    };
    for (const Watch& watch : m_watches)
        takeStop(takeWrite(watch.watch->arrive(routine, instruction), *watch.trap));
    if (m_arrival) {
        if (moment().step < m_arrival->first || !site())
            return;
        trapFrom(Moment::last);
        return stop(std::exchange(m_arrival, std::nullopt)->second);
    }
    if (!routine.isCarts)
        return;
    if (const int at = m_traps.stopsOnOverflow ? routine.indexAt(instruction) : -1; at >= 0) {
        if (const auto sum = overflowOf(*stack().back().call, routine.function().code[at]))
            due = Stop{Reason::Overflow, Message::verbatim(*sum)};
    }
    if (!m_traps.breakpoints.empty() || m_goal) {
        const auto [first, end] = m_sites[routine.version].breakpoints.equal_range({routine.index, instruction});
        for (auto site = first; site != end; ++site)
            takeStop(hit(*site->second));
    }
    if (due || (m_step != Step::None && endsStep(routine, instruction)))
        stop(due.value_or(Stop{Reason::Step}));
}

void Debugger::callBuiltIn(lua_State* thread, const TValue* function) {
    Tracer::callBuiltIn(thread, function);
    for (const Watch& watch : m_watches)
        watch.watch->callBuiltIn(function);
}

void Debugger::returnTo(CallInfo* call) {
    Tracer::returnTo(call);
    std::optional<Stop> due;
    for (const Watch& watch : m_watches) {
        if (std::optional<Stop> wanted = takeWrite(watch.watch->returnFromBuiltIn(), *watch.trap))
            due = std::move(wanted);
    }
    if (due)
        stop(*due);
}

void Debugger::endResume(lua_State* thread, size_t token) {
    Tracer::endResume(thread, token);
    const vm::Interpreter& lua = runtime().lua;
    if (!m_traps.stopsOnCaughtErrors || lua_status(thread) != LUA_ERRRUN || !lua.isCoroutine(thread) ||
        lua.hasFatalError())
        return;
    const TValue* const error = s2v(thread->top.p - 1);
    const std::string_view text = ttisstring(error) ? vm::withoutChunkPlace(vm::viewOf(error)) : "";
    stop({Reason::CaughtError, Message::verbatim(cart::toUtf8(text))});
}

} // namespace debug
