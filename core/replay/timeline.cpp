#include "replay/timeline.h"

#include "vm/runtime/runtime.h"

#include <algorithm>
#include <cstring>

namespace replay {
namespace {

using Mode = ReplayHost::Mode;

/// Work is counted in the console's cycles. This much, a second of a cart at full load, is the most that a seek plays.
constexpr int64_t workBetweenKeyframes = 1 << 23;
constexpr int64_t workOfTick = workBetweenKeyframes / 180;
constexpr int64_t workOfCompiling = workBetweenKeyframes / 2;
/// What code takes for each of its characters: as text, and compiled.
constexpr size_t sourceBytesPerCharacter = 2;
constexpr size_t programBytesPerCharacter = 40;

constexpr Tick ticksBetweenMemoryChecks = 10;
constexpr Tick ticksToShowEdit = 2;

auto firstAfter(const std::deque<FrameRecord>& frames, Tick tick) {
    return std::ranges::upper_bound(frames, tick, {}, &FrameRecord::end);
}

std::shared_ptr<const Packed> packed(const cart::Data& data) {
    return std::make_shared<const Packed>(std::as_bytes(std::span(data)));
}

} // namespace

Timeline::Timeline(vm::Host& host, const vm::Game& game, Recording recording, Limits limits)
    : m_first(game), m_limits(limits), m_recording(std::move(recording)), m_replayHost(host, m_recording.answers),
      m_machine(m_replayHost, game, m_recording.seed.value_or(0)), m_end(m_recording.length.value_or(0)) {
    m_latest[game.name] = {std::make_shared<const lang::Source>(game.source), packed(game.authoredData()),
                           ++m_lastVersion};
    m_applied = m_latest;
    m_replayHost.followEdits(m_applied);
    addKeyframe(m_past);

    if (m_end > 0) {
        leavePresent();
        m_trial = m_past;
    }
}

Timeline::~Timeline() {
    leavePresent();
}

Tick Timeline::frameBefore(Tick tick) const {
    const auto lastBefore = [](const Stretch& stretch, Tick limit) {
        const auto after = firstAfter(stretch.frames, limit - 1);
        return after == stretch.frames.begin() ? 0 : std::prev(after)->end;
    };
    if (!m_trial)
        return std::max(first(), lastBefore(m_past, tick));
    return std::max({first(), lastBefore(*m_trial, tick), lastBefore(m_past, std::min(tick, m_trial->start + 1))});
}

std::vector<FrameRecord> Timeline::frames(Tick from, Tick to) const {
    std::vector<FrameRecord> found;
    const auto add = [&](const Stretch& stretch, Tick after, Tick upTo) {
        after = std::max({after, from, first()});
        for (auto frame = firstAfter(stretch.frames, after); frame != stretch.frames.end() && frame->end <= upTo;
             ++frame)
            found.push_back(*frame);
    };
    add(m_past, from, m_trial ? std::min(to, m_trial->start) : to);
    if (m_trial) {
        add(*m_trial, from, to);
        add(m_past, m_now, to);
    }
    return found;
}

bool Timeline::hadInput() const {
    return std::ranges::any_of(m_recording.input.changes(), [this](Tick tick) {
        const console::Input input = m_recording.input.at(tick);
        return input.buttons != console::Input().buttons || !input.typed.empty() || input.mouse.buttons;
    });
}

size_t Timeline::bytes() const {
    size_t total = m_past.keyframes.bytes() + (m_trial ? m_trial->keyframes.bytes() : 0) + m_recording.answers.bytes() +
                   m_recording.input.bytes();
    total += m_past.frames.size() * sizeof(FrameRecord);
    for (const auto& [tick, change] : m_past.changes)
        total += change.bytes();
    GameVersion before;
    for (const auto& [tick, carts] : m_past.edits) {
        for (const auto& [name, version] : carts) {
            const CartVersion last = std::exchange(before[name], version);
            total += version.data != last.data ? version.data->size() : 0;
            total += version.source != last.source ? version.source->text().size() * sourceBytesPerCharacter : 0;
        }
    }
    return total;
}

void Timeline::edit(const vm::Game& game) {
    CartVersion& latest = m_latest[game.name];
    const CartVersion before = latest;
    if (!latest.source || game.source.text() != latest.source->text() ||
        game.source.files() != latest.source->files() || !game.source.problems().empty() ||
        !latest.source->problems().empty())
        latest.source = std::make_shared<const lang::Source>(game.source);
    const cart::Data& data = game.authoredData();
    if (!latest.data || std::memcmp(data.data(), latest.data->unpack().data(), data.size()) != 0)
        latest.data = packed(data);
    if (latest != before)
        latest.number = ++m_lastVersion;
    m_isReportDue = true;
}

void Timeline::takeStored(const vm::Game& game) {
    CartVersion& latest = m_latest[game.name];
    const auto written = std::make_shared<const CartVersion>(
        CartVersion{std::make_shared<const lang::Source>(game.source), packed(game.authoredData()), ++m_lastVersion});
    latest = {latest.source ? latest.source : written->source, written->data, written->number, written};
}

vm::EditReport Timeline::apply(const GameVersion& version) {
    GameVersion before = std::exchange(m_applied, version);
    const std::string running = m_now > 0 ? m_machine.cartName() : m_first.name;
    if (const auto own = version.find(running); own != version.end() && own->second.source != before[running].source) {
        m_work += workOfCompiling;
        m_newBytes = own->second.source->text().size() * programBytesPerCharacter;
    }
    m_work += workOfTick;
    if (m_now == 0) {
        m_machine.restart(vm::withStoredData(version.at(running).game(running), m_first), m_recording.seed.value_or(0));
        return {m_machine.fault(), {}, 0, {}};
    }
    // What came of it in the running cart says most.
    std::optional<vm::EditReport> report;
    for (const auto& [name, cart] : version) {
        CartVersion& known = before[name];
        if (cart.written && cart.written != known.written) {
            m_machine.takeOwnWrite(cart.written->game(name));
            known = {known.source ? known.source : cart.written->source, cart.written->data, cart.written->number,
                     cart.written};
        }
        if (cart == known)
            continue;
        vm::EditReport part = m_machine.edit(cart.game(name));
        m_work += part.cycles;
        m_newBytes += part.bytes;
        if (!report || name == running || !report->waitingCart.empty())
            report = std::move(part);
    }
    return report.value_or(vm::EditReport());
}

void Timeline::applyLatest(Stretch& stretch) {
    vm::EditReport report;
    if (m_latest != m_applied) {
        if (const auto& program = m_machine.runtime().program; !program->fault())
            m_goodSources.try_emplace(program->game().name, program, &program->game().source);
        report = apply(m_latest);
        const std::string running = m_machine.cartName();
        const auto latest = m_latest.find(running);
        if (latest != m_latest.end() && !report.syntaxError) {
            m_goodSources[running] = latest->second.source;
        } else if (latest != m_latest.end() && m_goodSources.contains(running)) {
            latest->second = {m_goodSources[running], latest->second.data, ++m_lastVersion, latest->second.written};
            apply(m_latest);
        }
        stretch.edits[m_now] = m_latest;
    }
    if (std::exchange(m_isReportDue, false))
        m_report = std::move(report);
}

void Timeline::tick(const console::Input& input, Mode mode) {
    const int64_t before = m_machine.cycles();
    m_replayHost.beginTick(m_now++, mode);
    m_machine.tick(input);
    m_work += workOfTick + std::max<int64_t>(0, m_machine.cycles() - before);
}

void Timeline::addKeyframe(Stretch& stretch) {
    stretch.keyframes.add(m_now, keyframe(), std::exchange(m_work, 0));
    m_newBytes = 0;
}

void Timeline::note(Stretch& stretch) {
    if (const auto cost = m_machine.finishedFrame()) {
        if (m_memory == 0 || std::abs(m_now - m_memoryMeasured) >= ticksBetweenMemoryChecks) {
            m_memory = m_machine.luaMemory();
            m_memoryMeasured = m_now;
        }
        stretch.frames.push_back({m_now, *cost, m_memory});
    }
    // One that is due waits for the frame that shows an edit, within reason.
    const bool showsEdit = stretch.edits.lower_bound(m_now - ticksToShowEdit) != stretch.edits.end();
    if (m_work >= workBetweenKeyframes * (showsEdit ? 2 : 1)) {
        addKeyframe(stretch);
        keepWithinLimits();
    }
}

void Timeline::keepWithinLimits() {
    Keyframes& keyframes = (m_trial ? *m_trial : m_past).keyframes;
    // Any other trial must stay joined to the past.
    const bool mayShorten = !m_trial || m_trial->start == 0;
    while (mayShorten && keyframes.dropOldest(m_now - m_limits.keptAtMost)) {
    }
    while (bytes() > m_limits.bytes &&
           ((mayShorten && keyframes.dropOldest(m_now - m_limits.keptAtLeast)) || keyframes.thin())) {
    }
    m_past.edits.erase(m_past.edits.begin(), m_past.edits.lower_bound(first()));
    m_past.changes.erase(m_past.changes.begin(), m_past.changes.lower_bound(first()));
    m_past.frames.erase(m_past.frames.cbegin(), firstAfter(m_past.frames, first()));
}

void Timeline::leavePresent() {
    if (std::exchange(m_isLive, false))
        m_machine.saveNow();
    m_replayHost.beginTick(m_now, Mode::Replay);
}

void Timeline::adopt() {
    if (m_isLive)
        return;
    m_machine.saveNow(); // into the journal, which drops it: the files already have this, or something newer
    const Tick fork = m_trial ? m_trial->start : m_now;
    Stretch fresh = std::exchange(m_trial, std::nullopt).value_or(Stretch());
    m_past.keyframes.splice(fork == 0 && !fresh.keyframes.empty() ? 0 : fork + 1, std::move(fresh.keyframes));
    m_past.edits.erase(m_past.edits.lower_bound(fork), m_past.edits.end());
    m_past.edits.merge(fresh.edits);

    m_past.changes.erase(m_past.changes.upper_bound(fork), m_past.changes.end());
    m_past.frames.erase(firstAfter(m_past.frames, fork), m_past.frames.cend());
    m_past.frames.insert(m_past.frames.end(), fresh.frames.begin(), fresh.frames.end());
    m_wasEdited = fork > 0 && (m_wasEdited || m_past.edits.upper_bound(0) != m_past.edits.end());
    for (auto& [name, state] : m_states)
        state.isInPast &= state.tick <= fork;

    m_recording.input.dropFrom(m_now);
    m_recording.answers.dropFrom(m_now);
    m_replayHost.abandonFrom(fork);
    m_end = m_now;
    m_isLive = true;
}

void Timeline::play(const console::Input& input) {
    adopt();
    const GameVersion before = m_applied;
    applyLatest(m_past);
    m_wasEdited |= m_now > 0 && m_applied != before;
    m_recording.input.set(m_now, input);
    tick(input, Mode::Live);
    m_end = m_now;
    note(m_past);
}

void Timeline::keepChange() {
    adopt();
    m_wasEdited = true;
    m_past.changes.insert_or_assign(m_now, keyframe());
    // A state that was saved at this very moment is from before the change.
    for (auto& [name, state] : m_states)
        state.isInPast &= state.tick < m_now;
}

void Timeline::takeChange() {
    if (const auto change = m_past.changes.find(m_now); !m_trial && change != m_past.changes.end())
        m_machine.restore(change->second.snapshot());
}

void Timeline::advance() {
    if (const auto edit = m_past.edits.find(m_now); !m_trial && edit != m_past.edits.end() && edit->second != m_applied)
        apply(edit->second);
    tick(m_recording.input.at(m_now), Mode::Replay);
    if (m_trial)
        note(*m_trial);
    takeChange();
}

void Timeline::seek(Tick tick) {
    tick = std::clamp(tick, first(), m_end);
    if (tick == m_now && !m_trial)
        return;
    leavePresent();
    const Tick start = m_past.keyframes.before(tick);
    if (std::exchange(m_trial, std::nullopt) || m_now > tick || m_now < start) {
        m_machine.restore(m_past.keyframes.at(start).snapshot());
        m_applied = m_past.keyframes.at(start).version();
        m_now = start;
        m_work = 0;
        takeChange();
    }
    pico8::Observer* const observer = m_machine.setObserver(nullptr);
    while (m_now < tick)
        advance();
    m_machine.setObserver(observer);
}

void Timeline::beginTrial(Tick tick) {
    if (tick > 0)
        seek(tick);
    leavePresent();
    Stretch& trial = m_trial.emplace();
    if (tick == 0) {
        m_now = 0;
        m_applied = {};
    }
    trial.start = m_now;
    applyLatest(trial);
    if (tick == 0)
        addKeyframe(trial);
}

Timeline::Standpoint Timeline::stepAside() {
    return {m_machine.snapshot(),
            m_now,
            std::exchange(m_isLive, false),
            m_applied,
            m_work,
            m_newBytes,
            m_isReportDue,
            m_report,
            m_trial};
}

void Timeline::returnTo(Standpoint standpoint) {
    m_machine.restore(standpoint.snapshot);
    m_now = standpoint.now;
    m_isLive = standpoint.isLive;
    m_applied = std::move(standpoint.applied);
    m_work = standpoint.work;
    m_newBytes = standpoint.newBytes;
    m_isReportDue = standpoint.isReportDue;
    m_report = std::move(standpoint.report);
    m_trial = std::move(standpoint.trial);
    m_replayHost.beginTick(m_now, m_isLive ? Mode::Live : Mode::Replay);
}

Timeline::Progress Timeline::workInBackground(vm::Machine::Deadline deadline) {
    const auto hasFailed = [this] { return m_machine.state() == vm::Machine::State::Failed; };
    const bool wasInLoop = m_machine.isInMainLoop();
    Standpoint present = stepAside();
    if (m_background->reached) {
        returnTo(std::move(*m_background->reached));
    } else {
        m_isReportDue = true;
        beginTrial(m_background->from);
    }
    while (m_now < m_end && !hasFailed()) {
        advance();
        if (std::chrono::steady_clock::now() >= deadline)
            break;
    }
    const bool hasCaughtUp = m_now == m_end;
    const bool isLost = hasFailed() || (hasCaughtUp && wasInLoop && !m_machine.isInMainLoop());
    Standpoint reached = stepAside();
    returnTo(std::move(present));
    if (!hasCaughtUp && !isLost) {
        m_background->reached = std::move(reached);
        return Progress::UnderWay;
    }
    m_background.reset();
    if (isLost)
        return Progress::GivenUp;
    leavePresent();
    returnTo(std::move(reached));
    adopt();
    return Progress::Done;
}

void Timeline::review(Tick from, Tick to, bool asTrial, const std::function<bool(Tick)>& visit) {
    Standpoint before = stepAside();
    if (asTrial)
        beginTrial(from);
    else
        seek(from);
    m_replayHost.beginTick(m_now, Mode::Replay);
    while (visit(m_now) && m_now < std::min(to, m_end))
        advance();
    returnTo(std::move(before));
}

void Timeline::review(Tick from, Tick to, std::span<const vm::Game> edits, const std::function<bool(Tick)>& visit) {
    const auto before = std::tuple(m_latest, m_goodSources, m_isReportDue);
    for (const vm::Game& game : edits)
        edit(game);
    review(from, to, true, visit);
    std::tie(m_latest, m_goodSources, m_isReportDue) = before;
}

Recording Timeline::recording() const {
    Recording recording = m_recording;
    recording.length = m_now;
    recording.input.dropFrom(m_now);
    recording.answers.dropFrom(m_now);
    return recording;
}

Recording Timeline::wholeRecording() const {
    Recording recording = m_recording;
    recording.length = std::max(end(), m_now);
    return recording;
}

void Timeline::saveState(const std::string& name) {
    m_states.insert_or_assign(name, SavedState{m_now, keyframe(), recording(), !m_trial});
}

bool Timeline::loadState(const std::string& name) {
    const auto found = m_states.find(name);
    if (found == m_states.end())
        return false;
    const SavedState& state = found->second;
    if (!state.isInPast || state.tick < first()) {
        leavePresent();
        m_replayHost.abandonFrom(0);
        m_recording = state.recording;
        m_past = {};
        m_past.keyframes.add(state.tick, state.keyframe, 0);

        m_end = state.tick;
        m_trial.emplace(); // so that the machine is restored
        m_wasEdited = true;
        for (auto& [other, saved] : m_states)
            saved.isInPast = other == name;
    }
    seek(state.tick);
    return true;
}

} // namespace replay
