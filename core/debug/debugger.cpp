#include "debug/debugger.h"

#include "cart/model/p8scii.h"
#include "debug/evaluator.h"
#include "debug/values.h"
#include "vm/runtime/call.h"

#include <algorithm>
#include <cstdio>

namespace debug {
namespace {

using cart::Message;
using Reason = Stop::Reason;

std::string hex(int number, int digits) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "0x%0*x", digits, number);
    return text.data();
}

/// By line of the expanded code. A jump counts only where its line has nothing else, as for `break`.
std::map<int, int> firstInstructions(const vm::Assembly& assembly, const lang::Source& source) {
    std::map<int, int> firsts;
    for (const bool takesJumps : {false, true}) {
        for (size_t at = 0; at < assembly.code.size(); ++at) {
            const OpCode op = GET_OPCODE(assembly.code[at]);
            const bool isFetched = at == 0 || !testTMode(GET_OPCODE(assembly.code[at - 1]));
            if (assembly.notes[at].offset != lang::systemOffset && isFetched &&
                (takesJumps || (op != OP_JMP && op != OP_CLOSE)))
                firsts.try_emplace(source.expandedLine(assembly.notes[at].offset), at);
        }
    }
    return firsts;
}

} // namespace

bool Debugger::hasWork() const {
    return m_step != Step::None || m_goal || !m_traps.breakpoints.empty() || !m_traps.writes.empty() ||
           m_traps.stopsOnCaughtErrors;
}

void Debugger::setTraps(Traps traps) {
    m_traps = std::move(traps);
    for (AddressRange& range : m_traps.writes) {
        range.first = std::clamp(range.first, 0, console::Memory::size - 1);
        range.size = std::clamp(range.size, 1, console::Memory::size - range.first);
    }
    armAll();
}

void Debugger::step(Step step) {
    m_step = m_isStopped || step == Step::None ? step : Step::In;
    m_stepDepth = m_isStopped ? stack().size() : 0;
    armAll();
}

void Debugger::runTo(const lang::Position& position) {
    m_goal = position;
    step(Step::None);
}

void Debugger::release() {
    m_isReleased = true;
    m_goal.reset();
    step(Step::None);
}

void Debugger::adopt(Version& version) {
    Sites& sites = m_sites[&version];
    for (const Routine& routine : version.routines) {
        std::vector<bool>& startsLine = sites.startsLine.emplace_back(routine.counters.size());
        for (const auto& [line, at] : firstInstructions(routine.assembly(), version.program->game().source)) {
            startsLine[at] = true;
            sites.byLine.emplace(line, Site(routine.index, at));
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
        sites.breakpoints.emplace(Site(routine.index, std::ranges::find(starts, true) - starts.begin()), breakpoint);
        isHeader = true;
    }
    // On a line without code, it means the next one that has some.
    const auto first = isHeader ? sites.byLine.end() : sites.byLine.lower_bound(line);
    for (auto site = first; site != sites.byLine.end() && site->first == first->first; ++site)
        sites.breakpoints.emplace(site->second, breakpoint);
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
    }
    for (const auto& [site, breakpoint] : sites.breakpoints)
        version.routines[site.first].counters[site.second] |= INT64_MIN;
}

void Debugger::armAll() {
    for (const auto& version : versions())
        arm(*version);
}

void Debugger::copyWatchedBytes() {
    if (!m_traps.writes.empty())
        m_watched.assign(runtime().console.memory.bytes.begin(), runtime().console.memory.bytes.end());
}

void Debugger::beginSlice(vm::Runtime& runtime) {
    Tracer::beginSlice(runtime);
    m_isReleased = false;
    copyWatchedBytes();
}

void Debugger::stop(const Stop& stop) {
    if (m_isReleased)
        return;
    m_goal.reset();
    step(Step::None);
    m_isStopped = true;
    m_onStop(stop);
    m_isStopped = false;
    copyWatchedBytes();
}

std::optional<Stop> Debugger::hit(const Breakpoint& breakpoint) {
    if (breakpoint.condition.empty() && breakpoint.log.empty())
        return Stop{Reason::Breakpoint};
    Evaluator evaluator(runtime(), Evaluator::Effects::Undone);
    const Level level = levelsOf(runtime().lua, 1).at(0);
    if (!breakpoint.condition.empty()) {
        const Evaluator::Result result = evaluator.run(breakpoint.condition, &level);
        if (result.error)
            return Stop{Reason::Breakpoint, Message::tr("its condition failed: %1").arg(result.error->text())};
        if (result.values.empty() || l_isfalse(result.values.data()))
            return std::nullopt;
    }
    if (breakpoint.log.empty())
        return Stop{Reason::Breakpoint};
    const Evaluator::Result result = evaluator.run(breakpoint.log, &level);
    if (result.error)
        return Stop{Reason::Breakpoint, Message::tr("what it logs failed: %1").arg(result.error->text())};
    m_onLog(describeAll(runtime().lua, result.values, " "));
    return std::nullopt;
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

void Debugger::reach(const uint64_t* instruction) {
    const Frame& frame = stack().back();
    const Routine& routine = *frame.routine;
    frame.call->u.l.savedpc = instruction + 1;
    const int at = instructionOf(frame);
    std::optional<Stop> due;
    const auto [first, end] = m_sites[routine.version].breakpoints.equal_range({routine.index, at});
    for (auto site = first; site != end; ++site) {
        if (std::optional<Stop> wanted = hit(site->second))
            due = std::move(wanted);
    }
    if (due || endsStep(routine, at))
        stop(due.value_or(Stop{Reason::Step}));
}

void Debugger::returnTo(CallInfo* call) {
    Tracer::returnTo(call);
    const auto& bytes = runtime().console.memory.bytes;
    for (const AddressRange& range : m_traps.writes) {
        const auto now = std::span(bytes).subspan(range.first, range.size);
        if (std::equal(now.begin(), now.end(), m_watched.begin() + range.first))
            continue;
        const auto [is, was] = std::mismatch(now.begin(), now.end(), m_watched.begin() + range.first);
        return stop({Reason::Write, Message::tr("%1 changed from %2 to %3")
                                        .arg(hex(static_cast<int>(was - m_watched.begin()), 4))
                                        .arg(hex(*was, 2))
                                        .arg(hex(*is, 2))});
    }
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
