#include "playtest/test_player.h"

#include "debug/call_stack.h"
#include "debug/location.h"
#include "debug/tracer.h"
#include "lang/builtins/builtins.h"
#include "replay/judge.h"

#include <algorithm>
#include <cmath>

namespace playtest {
namespace {

using cart::Message;
using replay::Tick;
using Mode = replay::ReplayHost::Mode;

constexpr Tick stuckTicks = vm::ticksPerSecond;
/// A frame that is profiled is watched for at most this long.
constexpr Tick longestProfile = 16;

replay::AnswerLog clockOf(const replay::Recording& recording) {
    replay::AnswerLog clock;
    for (const auto& [question, answers] : recording.answers.all()) {
        for (const auto& [moment, answer] : answers) {
            if (question.starts_with("clock "))
                clock.set(question, moment, answer);
        }
    }
    return clock;
}

std::shared_ptr<const Sandbox::Kept> savesOf(const replay::Recording& recording) {
    constexpr std::string_view kind = "data ";
    Sandbox::Kept kept;
    for (const auto& [question, answers] : recording.answers.all()) {
        if (const auto* const bytes = std::get_if<std::string>(&answers.begin()->second);
            bytes && question.starts_with(kind))
            kept.saves[question.substr(kind.size())] = *bytes;
    }
    return std::make_shared<const Sandbox::Kept>(std::move(kept));
}

bool hasCallbacks(const vm::Interpreter& lua) {
    return std::ranges::any_of(lang::frameCallbacks, [&](std::string_view name) {
        return ttisfunction(&debug::rawField(lua, *globalsOf(lua.roots().state), std::string(name)));
    });
}

/// The line that cost most, in the function whose lines cost most.
std::optional<Cause> slowCause(const debug::Profile& profile, double cpu) {
    std::map<int, int64_t> cycles;
    for (const debug::Profile::Line& line : profile.lines)
        cycles[line.function] += line.place.position.line > 0 ? line.cycles : 0;
    if (cycles.empty())
        return std::nullopt;
    const int worst = std::ranges::max_element(cycles, {}, [](const auto& entry) { return entry.second; })->first;
    const std::string& name = profile.functions[worst].name;
    return Cause{
        Cause::Kind::Slow, std::ranges::find(profile.lines, worst, &debug::Profile::Line::function)->place, name,
        Message::tr("a frame takes %1% of the CPU, most of it in %2").arg(std::lround(std::ceil(100 * cpu))).arg(name)};
}

} // namespace

TestPlayer::TestPlayer(const GameFiles& files, const replay::Recording& opening, std::function<bool()> isCancelled)
    : m_opening(opening), m_isCancelled(std::move(isCancelled)), m_sandbox(files), m_firstSaves(savesOf(opening)),
      m_clockAnswers(clockOf(opening)), m_clock(m_sandbox, m_clockAnswers), m_recorder(m_clock, m_recording.answers),
      m_machine(m_recorder, m_sandbox.firstGame(), 0) {
    m_machine.setSilent(true);
}

void TestPlayer::start(vm::Seed seed) {
    m_machine.restart(m_sandbox.firstGame(), seed, m_opening.start);
    m_sandbox.setKept(m_firstSaves);
    m_course = {seed};
    m_hasHung = false;
    // Buttons that are held in the first tick are ignored.
    const Tick length = std::max<Tick>(*m_opening.length, 2);
    while (m_course.now < length && !isOver() && !m_isCancelled())
        tick(m_opening.input.at(m_course.now));
    m_slowFrame.reset();
}

void TestPlayer::play(const Move& move) {
    m_slowFrame.reset();
    console::Input input;
    for (int at = 0; at < move.ticks() && !isOver(); ++at) {
        if (at <= 1 || at == move.heldTicks)
            input = move.inputAt(at);
        tick(input);
    }
}

void TestPlayer::tick(const console::Input& input) {
    m_sandbox.setSeconds((m_course.seed.random & 0x7fff) + m_course.now / vm::ticksPerSecond);
    m_clock.beginTick(m_course.now, Mode::Playback);
    m_recorder.beginTick(m_course.now, m_isRecording ? Mode::Live : Mode::Playback);
    if (m_isRecording)
        m_recording.input.set(m_course.now, input);
    m_machine.tick(input);
    ++m_course.now;

    if (const std::optional<vm::FrameCost> frame = m_machine.finishedFrame(); frame && frame->isWhole) {
        m_course.frameTicks = vm::ticksPerSecond / std::clamp(frame->rate, 5, vm::ticksPerSecond);
        m_course.hasFinishedFrame = true;
        if (frame->cpu > 1 && !frame->isFirst && !m_slowFrame)
            m_slowFrame = m_course.now;
    }
    m_course.hasFinishedFrame &= !m_machine.events().hasLoaded;
    if (m_machine.events().step)
        noteStep(*m_machine.events().step);
    if (replay::isAwaitingFrame(m_machine))
        watchStall();
    else
        m_course.longestStall = std::max(m_course.longestStall, std::exchange(m_course.stall, 0));
    if (m_afterTick)
        m_afterTick();
}

std::optional<Tick> TestPlayer::hangLimit() const {
    const bool hasStarted = m_course.hasFinishedFrame || m_machine.isInMainLoop();
    if (!hasStarted && !hasCallbacks(m_machine.runtime().lua))
        return std::nullopt;
    return std::max(hasStarted ? hangTicks : startUpHangTicks, 2 * m_course.longestStall);
}

bool TestPlayer::isStuck() const {
    return m_course.stall >= stuckTicks && m_machine.state() == vm::Machine::State::Running && !m_stuckCalls.empty();
}

void TestPlayer::noteStep(vm::LevelStep step) {
    constexpr size_t mostSteps = 100'000;
    step.x &= ~3;
    step.y &= ~3;
    if (m_steps.size() < mostSteps && m_steps.insert(step).second)
        m_newSteps.push_back(step);
}

void TestPlayer::watchStall() {
    const std::optional<Tick> limit = ++m_course.stall < stuckTicks / 2 ? std::nullopt : hangLimit();
    if (!limit)
        return m_stuckCalls.clear();
    const vm::Interpreter& lua = m_machine.runtime().lua;
    std::vector<Call> calls;
    for (const debug::StackLevel& level : debug::levelsOf(lua))
        calls.insert(calls.begin(), {lua.routineOf(*ci_func(level.call)->p), lua.offsetOf(*level.call)});
    // Starting again halfway keeps the blame off slow work that has ended.
    if (m_stuckCalls.empty() || m_course.stall == *limit / 2)
        m_stuckCalls = calls;
    // The loop is in the outermost call that does not stand still.
    size_t depth = 0;
    while (depth < std::min(calls.size(), m_stuckCalls.size()) && calls[depth].routine == m_stuckCalls[depth].routine) {
        const uint32_t before = m_stuckCalls[depth].offset;
        m_stuckCalls[depth].offset = std::min(before, calls[depth].offset);
        if (calls[depth++].offset != before)
            break;
    }
    m_stuckCalls.resize(std::min(m_stuckCalls.size(), std::max<size_t>(depth, 1)));

    if (m_course.stall == *limit - stuckTicks)
        m_stuckPicture = m_machine.picture();
    // Outside the main loop a cart may draw for ever without a flip.
    m_hasHung = m_course.stall == *limit && (m_machine.isInMainLoop() || m_stuckPicture == m_machine.picture());
    if (m_course.stall > *limit)
        m_stuckCalls.clear();
}

std::optional<Cause> TestPlayer::cause() const {
    if (const std::optional<vm::Fault>& fault = m_machine.fault()) {
        const bool isMemory = fault->message.text() == Message::tr("out of memory").text();
        return Cause{isMemory ? Cause::Kind::Memory : Cause::Kind::Error,
                     {fault->cart, fault->position},
                     fault->stack.empty() ? "" : fault->stack[0].function,
                     fault->message};
    }
    if (!isStuck())
        return std::nullopt;
    const vm::Program& program = *m_machine.runtime().program;
    const Call& call = m_stuckCalls.back();
    const std::string name = debug::routineNames(program)[call.routine - program.routines().data()];
    return Cause{Cause::Kind::Hang,
                 {program.game().name, program.game().source.position(call.offset)},
                 name,
                 Message::tr("the game hangs in %1").arg(name)};
}

TestPlayer::State TestPlayer::save() const {
    const vm::Snapshot snapshot = m_machine.snapshot();
    return {replay::CompressedBytes(snapshot.bytes), snapshot.objects, m_sandbox.kept(), m_course};
}

void TestPlayer::restore(const State& state) {
    m_machine.restore({state.bytes.unpack(), state.objects});
    m_sandbox.setKept(state.kept);
    m_course = state.course;
    m_hasHung = false;
    m_slowFrame.reset();
    m_stuckCalls.clear();
}

std::optional<Cause> TestPlayer::profile(std::span<const Move> moves, Tick end) {
    debug::Tracer tracer;
    pico8::Observer* const observer = m_machine.setObserver(&tracer);
    std::optional<Cause> cause;
    m_afterTick = [&] {
        const std::optional<vm::FrameCost> frame = m_machine.finishedFrame();
        if (frame && m_course.now == end)
            cause = slowCause(tracer.take(), frame->cpu);
        else if (frame && frame->isWhole && m_course.now > end - longestProfile)
            tracer.take();
        m_machine.setObserver(m_course.now >= end - longestProfile ? &tracer : nullptr);
    };
    for (const Move& move : moves)
        play(move);
    m_afterTick = {};
    m_machine.setObserver(observer);
    return cause;
}

replay::Recording TestPlayer::record(vm::Seed seed, std::span<const Move> moves) {
    m_isRecording = true;
    start(seed);
    for (const Move& move : moves)
        play(move);
    while (isStuck() && !isOver())
        play({});
    m_isRecording = false;
    m_recording.seed = seed.random;
    m_recording.order = seed.order;
    m_recording.start = m_opening.start;
    m_recording.length = m_course.now;
    if (m_hasHung)
        m_recording.expected.hang = m_course.stall;
    return std::exchange(m_recording, {});
}

} // namespace playtest
