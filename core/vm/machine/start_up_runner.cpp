#include "vm/machine/start_up_runner.h"

#include "vm/live/code_swap.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>

namespace vm {
namespace {

constexpr size_t mostRemembered = 3;

/// A jump to itself that costs more than a slice has, so that the cart pauses there and stays.
constexpr Instruction barrier = CREATE_sJ(OP_JMP, OFFSET_sJ - 1, 0) | Instruction{Pacer::cyclesPerSecond} << 32;

} // namespace

std::shared_ptr<const StartUp> StartUpRunner::run(const std::shared_ptr<const StartRecord>& record,
                                                  const StartConditions& conditions, const MainLoop& loop,
                                                  int mostTicks, Machine::Deadline deadline) {
    if (!isUnderWay(*record, conditions, loop)) {
        const auto known = std::ranges::find_if(m_done, [&](const Run& run) {
            return record->agreesWith(*run.record, run.startUp->ticks) && run.startUp->standsFor(conditions, loop);
        });
        if (known != m_done.end()) {
            std::rotate(m_done.begin(), known, known + 1);
            return m_done.front().startUp;
        }
        begin(record, conditions, loop);
    }
    std::optional<StartUp::Outcome> outcome;
    while (!(outcome = tick()) && m_current.startUp->ticks < mostTicks) {
        if (std::chrono::steady_clock::now() >= deadline)
            return nullptr;
    }
    finish(outcome.value_or(StartUp::Outcome::TookTooLong));
    return m_done.front().startUp;
}

bool StartUpRunner::isUnderWay(const StartRecord& record, const StartConditions& conditions,
                               const MainLoop& loop) const {
    if (!m_current.startUp)
        return false;
    const StartConditions& current = m_current.startUp->conditions;
    const auto isSame = [](const auto& a, const auto& b) { return a.first == b.first && *a.second == *b.second; };
    return current.program == conditions.program && *current.data == *conditions.data &&
           std::ranges::equal(current.editedCarts, conditions.editedCarts, isSame) &&
           record.agreesWith(*m_current.record, m_current.startUp->ticks) &&
           loop.placeIn(*conditions.program) == m_current.startUp->loop;
}

void StartUpRunner::begin(const std::shared_ptr<const StartRecord>& record, const StartConditions& conditions,
                          const MainLoop& loop) {
    m_current = {record, std::make_shared<StartUp>()};
    StartUp& startUp = *m_current.startUp;
    startUp.conditions = conditions;
    startUp.loop = loop.placeIn(*conditions.program);
    m_driver.beginRepeat(record, conditions);
    if (startUp.loop && m_driver.output().state == Machine::State::Running) {
        Proto& topLevel = *clLvalue(s2v(m_driver.runtime().lua.roots().top->top.p - 1))->p;
        prototypesIn(topLevel, *conditions.program)[startUp.loop->routine]->code[startUp.loop->instruction] = barrier;
    }
}

std::optional<StartUp::Outcome> StartUpRunner::tick() {
    StartUp& startUp = *m_current.startUp;
    if (!startUp.loop)
        return StartUp::Outcome::Ended;
    startUp.cycles = m_driver.output().state == Machine::State::Running ? m_driver.runtime().lua.cycles() : 0;
    m_driver.tick(m_current.record->inputAt(startUp.ticks++));
    if (m_driver.output().state == Machine::State::Failed)
        return StartUp::Outcome::Failed;
    // It has no record once run() or load() has begun another start.
    if (m_driver.output().state == Machine::State::Ended || !m_driver.host().record())
        return StartUp::Outcome::Ended;
    const CallInfo* const call = m_driver.runtime().lua.roots().top->ci;
    if (isLua(call) && call->u.l.savedpc[-1] == barrier)
        return StartUp::Outcome::ReachedLoop;
    return std::nullopt;
}

void StartUpRunner::finish(StartUp::Outcome outcome) {
    StartUp& startUp = *m_current.startUp;
    const Runtime& runtime = m_driver.runtime();
    startUp.outcome = outcome;
    startUp.fault = m_driver.output().fault;
    startUp.cartsRead = m_driver.host().cartsRead();
    startUp.hasRun.assign(startUp.conditions.program->routines().size(), true);
    if (outcome == StartUp::Outcome::ReachedLoop || outcome == StartUp::Outcome::TookTooLong) {
        const global_State& heap = *G(runtime.lua.roots().state);
        for (GCObject* object = heap.allgc; object; object = object->next) {
            if (object->tt == LUA_VPROTO)
                startUp.hasRun[routineIndexOf(*gco2p(object))] = gco2p(object)->calledAt >= 0;
        }
        startUp.lastSerial = heap.pico8.lastSerial;
    }
    if (outcome == StartUp::Outcome::ReachedLoop) {
        startUp.heap = HeapImage(runtime.lua);
        startUp.state = static_cast<const ByteState&>(runtime);
        startUp.saveSlot = runtime.saveSlot;
        startUp.borrowed = runtime.borrowed;
        startUp.unpacked = runtime.unpacked;
        startUp.level = runtime.level;
    }
    m_done.push_front(std::exchange(m_current, {}));
    m_done.resize(std::min(m_done.size(), mostRemembered));
}

} // namespace vm
