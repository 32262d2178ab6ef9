#include "debug/tracer.h"

#include "debug/profile_builder.h"
#include "vm/machine/machine.h"
#include "vm/runtime/prototypes.h"
#include "vm/runtime/runtime.h"

#include <algorithm>

namespace debug {
namespace {

constexpr int shortcutBits = 12;
/// Deeper calls stand side by side, and past the most nodes new ones stand under the top level.
constexpr int deepest = 128;
constexpr size_t mostNodes = 50'000;

lua_CFunction builtInOf(const TValue* function) {
    return ttislcf(function) ? fvalue(function) : clCvalue(function)->f;
}

} // namespace

int Tracer::Routine::indexAt(int instruction) const {
    const std::vector<int>& starts = assembly().starts;
    const auto next = std::ranges::upper_bound(starts, instruction);
    const bool isStart = next != starts.begin() && next != starts.end() && next[-1] == instruction;
    return isStart ? static_cast<int>(next - starts.begin()) - 1 : -1;
}

void Tracer::Routine::trapAll() {
    for (int64_t& counter : counters)
        counter |= INT64_MIN;
}

Tracer::Tracer() {
    clear();
}

void Tracer::clear() {
    m_nodes.assign(1, {});
    m_children.clear();
    m_shortcuts.assign(size_t{1} << shortcutBits, {});
    m_spareCounters.clear();
    m_consoleCycles = m_wholeFrames = m_periods = 0;
    std::erase_if(m_versions, [&](const std::unique_ptr<Version>& version) {
        const bool isGone =
            std::ranges::none_of(m_loaded, [&](auto& loaded) { return loaded.second == version.get(); });
        if (isGone)
            forget(*version);
        return isGone;
    });
    for (const auto& version : m_versions) {
        for (Routine& routine : version->routines) {
            for (int64_t& counter : routine.counters)
                counter &= INT64_MIN;
            std::ranges::fill(routine.bills, Bill());
            routine.cycles = 0;
        }
    }
}

Profile Tracer::take() {
    Profile profile = ProfileBuilder(*this).build();
    profile.frames = std::max(1, frames());
    profile.budget = static_cast<double>(vm::Pacer::cyclesPerSecond) * profile.frames / m_targetRate;
    clear();
    return profile;
}

void Tracer::beginSlice(vm::Runtime& runtime) {
    m_runtime = &runtime;
    m_cyclesLeft = &G(runtime.lua.roots().state)->pico8.cyclesLeft;
    m_chargedUpTo = *m_cyclesLeft;
    m_stack.assign(1, {.account = &m_consoleCycles});
    m_isBetweenFrames = false;
    m_threads.clear();
    m_tick = runtime.ticks;
    m_stepsAndCountdown = countdown = Moment::last;

    m_loaded.clear();
    for (const auto& [number, program] : runtime.lua.roots().versions) {
        const auto known = std::ranges::find(m_versions, program, &Version::program);
        if (known != m_versions.end()) {
            m_loaded.emplace_back(number, known->get());
            continue;
        }
        Version& version = *m_versions.emplace_back(std::make_unique<Version>());
        version.program = program;
        version.names = routineNames(*program);
        for (const vm::Program::Routine& routine : program->routines()) {
            const size_t size = routine.assembly.code.size();
            version.routines.push_back({&version, static_cast<int>(version.routines.size()), routine.entry >= 0,
                                        std::vector<int64_t>(size), std::vector<Bill>(size), 0});
        }
        m_loaded.emplace_back(number, &version);
        adopt(version);
    }
}

void Tracer::trapFrom(int64_t step) {
    const int64_t steps = moment().step;
    countdown = step - steps - 1;
    m_stepsAndCountdown = steps + countdown;
}

void Tracer::reach(const uint64_t* instruction) {
    const Frame& frame = m_stack.back();
    frame.call->u.l.savedpc = instruction + 1;
    if (frame.anyRoutine)
        arrive(*frame.anyRoutine, instructionOf(frame));
}

Site Tracer::site(size_t skipped) const {
    for (size_t depth = m_stack.size() - std::min(skipped, m_stack.size()); depth-- > 0;) {
        const Frame& frame = m_stack[depth];
        const uint32_t offset =
            frame.routine ? frame.routine->assembly().notes[instructionOf(frame)].offset : lang::systemOffset;
        if (offset != lang::systemOffset)
            return {frame.routine->version->program, offset};
    }
    return {};
}

void Tracer::endSlice() {
    chargeCycles();
}

void Tracer::finishFrame(const vm::FrameCost& cost) {
    m_wholeFrames += cost.isWhole ? 1 : 0;
    m_periods = cost.isWhole ? 0 : m_periods + 1;
    m_targetRate = cost.targetRate;
    m_isBetweenFrames = true;
}

inline void Tracer::chargeCycles() {
    const int64_t spent = m_chargedUpTo - *m_cyclesLeft;
    m_chargedUpTo = *m_cyclesLeft;
    m_nodes[m_stack.back().node].cycles += spent;
    *m_stack.back().account += spent;
}

int Tracer::instructionOf(const Frame& frame) {
    return std::max(0, static_cast<int>(frame.call->u.l.savedpc - frame.code) - 1);
}

inline int Tracer::child(int parent, Callee callee) {
    const uintptr_t key = callee.key();
    Shortcut& shortcut = m_shortcuts[(key + uint64_t{0x10001} * parent) * 0x9e3779b97f4a7c15 >> (64 - shortcutBits)];
    if (shortcut.callee != key || shortcut.parent != parent) [[unlikely]]
        shortcut = {key, parent, findChild(parent, callee)};
    return shortcut.node;
}

int Tracer::findChild(int parent, Callee callee) {
    if (m_nodes.size() >= mostNodes && !m_children.contains({parent, callee}))
        parent = 0;
    else if (m_nodes[parent].depth >= deepest)
        parent = m_nodes[parent].parent;
    const auto [entry, isNew] = m_children.try_emplace({parent, callee}, static_cast<int>(m_nodes.size()));
    if (isNew)
        m_nodes.push_back({callee, parent, m_nodes[parent].depth + 1, 0, 0});
    return entry->second;
}

inline Tracer::Routine* Tracer::routineOf(const Proto& prototype) {
    if (vm::routineIndexOf(prototype) < 0)
        return nullptr;
    auto loaded = m_loaded.rbegin();
    while (loaded->first != vm::versionOf(prototype))
        ++loaded;
    return &loaded->second->routines[vm::routineIndexOf(prototype)];
}

inline void Tracer::pushOther(Callee callee, Frame frame, int calls) {
    const Frame& caller = m_stack.back();
    frame.node = child(caller.node, callee);
    frame.account = caller.account;
    if (caller.routine) {
        Bill& bill = caller.routine->bills[instructionOf(caller)];
        bill.node = frame.node;
        frame.account = &bill.cycles;
    }
    m_nodes[frame.node].calls += calls;
    m_stack.push_back(frame);
}

inline void Tracer::pushLua(CallInfo* call, int calls) {
    const Proto& prototype = *ci_func(call)->p;
    Routine* const routine = routineOf(prototype);
    std::vector<int64_t>& counts =
        routine ? routine->counters : m_spareCounters.try_emplace(prototype.sizecode, prototype.sizecode).first->second;
    const Counters counters = reinterpret_cast<uintptr_t>(counts.data()) - reinterpret_cast<uintptr_t>(prototype.code);
    if (!routine || !routine->isCarts)
        return pushOther({routine, nullptr}, {call, prototype.code, counters, nullptr, nullptr, 0, routine}, calls);
    const int node = routine->index == 0 ? 0 : child(m_stack.back().node, {routine, nullptr});
    m_nodes[node].calls += calls;
    m_stack.push_back({call, prototype.code, counters, routine, &routine->cycles, node, routine});
}

size_t Tracer::beginResume(lua_State* thread) {
    chargeCycles();
    const size_t depth = m_stack.size();
    m_threads.push_back(thread);
    for (CallInfo* call = &thread->base_ci; call != thread->ci;) {
        call = call->next;
        if (isLua(call))
            pushLua(call, 0);
        else
            pushOther({nullptr, builtInOf(s2v(call->func.p))}, {}, 0);
    }
    return depth;
}

void Tracer::endResume(lua_State*, size_t token) {
    chargeCycles();
    m_stack.resize(token);
    m_threads.pop_back();
}

Tracer::Counters Tracer::execute(CallInfo* call) {
    if (call->u.l.savedpc == ci_func(call)->p->code && m_stack.back().call != call)
        return Tracer::enter(call);
    Tracer::returnTo(call);
    return m_stack.back().counters;
}

Tracer::Counters Tracer::enter(CallInfo* call) {
    chargeCycles();
    pushLua(call, 1);
    return m_stack.back().counters;
}

Tracer::Counters Tracer::leave(CallInfo* call) {
    Tracer::returnTo(call);
    m_stack.pop_back();
    return m_stack.back().counters;
}

void Tracer::callBuiltIn(lua_State*, const TValue* function) {
    chargeCycles();
    pushOther({nullptr, builtInOf(function)}, {}, 1);
}

void Tracer::returnTo(CallInfo* call) {
    chargeCycles();
    while (m_stack.back().call != call)
        m_stack.pop_back();
}

void Tracer::surcharge(int64_t cycles) {
    if (const Frame& frame = m_stack.back(); frame.routine) {
        frame.routine->bills[instructionOf(frame)].cycles += cycles;
        frame.routine->cycles -= cycles;
    }
}

} // namespace debug
