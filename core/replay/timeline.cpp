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
/// What compiled code takes for each of its characters.
constexpr size_t programBytesPerCharacter = 40;

constexpr Tick ticksBetweenMemoryChecks = 10;
constexpr Tick ticksToShowEdit = 2;

std::shared_ptr<const CompressedBytes> compressed(const cart::Data& data) {
    return std::make_shared<const CompressedBytes>(std::as_bytes(std::span(data)));
}

} // namespace

Timeline::Timeline(vm::Host& host, const vm::Game& game, Recording recording, Limits limits)
    : m_first(game), m_limits(limits), m_recording(std::move(recording)), m_replayHost(host, m_recording.answers),
      m_machine(m_replayHost, game, seed(), m_recording.start), m_end(m_recording.length.value_or(0)) {
    m_latest[game.name] = {std::make_shared<const lang::Source>(game.source),
                           compressed(game.authoredData()),
                           ++m_lastVersion,
                           {},
                           game.assets,
                           game.packedAssets};
    m_lastPlayed = m_applied = m_latest;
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
    if (!m_trial)
        return std::max(first(), m_past.frameBefore(tick));
    return std::max({first(), m_trial->frameBefore(tick), m_past.frameBefore(std::min(tick, m_trial->start + 1))});
}

template <typename Record>
std::vector<Record> Timeline::collect(Tick from, Tick to) const {
    std::vector<Record> found;
    from = std::max(from, first());
    m_past.collect(from, m_trial ? std::min(to, m_trial->start) : to, found);
    if (m_trial) {
        m_trial->collect(from, to, found);
        m_past.collect(std::max(from, m_now), to, found);
    }
    return found;
}

std::vector<FrameRecord> Timeline::frames(Tick from, Tick to) const {
    return collect<FrameRecord>(from, to);
}

std::vector<TimelineMark> Timeline::marks(Tick from, Tick to) const {
    return collect<TimelineMark>(from, to);
}

bool Timeline::hadInput() const {
    return std::ranges::any_of(m_recording.input.changes(), [this](Tick tick) {
        const console::Input input = m_recording.input.at(tick);
        return input.buttons != console::Input().buttons || !input.typed.empty() || input.mouse.buttons;
    });
}

size_t Timeline::bytes() const {
    size_t total = m_past.bytes() + (m_trial ? m_trial->keyframes.bytes() : 0) + m_recording.answers.bytes() +
                   m_recording.input.bytes();
    for (const OldFuture& future : m_futures)
        total += future.past.keyframes.bytesBeside(m_past.keyframes) + future.recording.input.bytes() +
                 future.past.frames.size() * sizeof(FrameRecord);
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
        latest.data = compressed(data);
    latest.assets = game.assets;
    latest.packedAssets = game.packedAssets;
    if (latest != before)
        latest.number = ++m_lastVersion;
    m_isReportDue = true;
}

bool Timeline::editAssets(const vm::Game& game) {
    const auto latest = m_latest.find(game.name);
    if (latest == m_latest.end() || latest->second.assets == game.assets)
        return false;
    latest->second.assets = game.assets;
    latest->second.number = ++m_lastVersion;
    m_isReportDue = true;
    return true;
}

void Timeline::takeStored(const vm::Game& game) {
    CartVersion& latest = m_latest[game.name];
    const auto written =
        std::make_shared<const CartVersion>(CartVersion{std::make_shared<const lang::Source>(game.source),
                                                        compressed(game.authoredData()),
                                                        ++m_lastVersion,
                                                        {},
                                                        game.assets,
                                                        game.packedAssets});
    latest = {latest.source ? latest.source : written->source,
              written->data,
              written->number,
              written,
              game.assets,
              latest.packedAssets};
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
        m_machine.restart(vm::withStoredData(version.at(running).game(running), m_first), seed(), m_recording.start);
        return {m_machine.fault(), {}, 0, {}};
    }
    // What came of it in the running cart says most.
    std::optional<vm::EditReport> report;
    for (const auto& [name, cart] : version) {
        CartVersion& known = before[name];
        if (cart.written && cart.written != known.written) {
            m_machine.takeOwnWrite(cart.written->game(name));
            known = {known.source ? known.source : cart.written->source,
                     cart.written->data,
                     cart.written->number,
                     cart.written,
                     cart.written->assets,
                     known.packedAssets};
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
        stretch.frames.push_back({m_now, *cost, m_memory, m_machine.events().step});
    }
    const vm::TickEvents& events = m_machine.events();
    if (events.sfx)
        stretch.marks.push_back({m_now, TimelineMark::Kind::Sfx, *events.sfx});
    if (events.music)
        stretch.marks.push_back({m_now, TimelineMark::Kind::Music, *events.music});
    if (events.hasLoaded)
        stretch.marks.push_back({m_now, TimelineMark::Kind::Load, 0, m_machine.cartName()});
    if (m_machine.fault() && (stretch.marks.empty() || stretch.marks.back().kind != TimelineMark::Kind::Error))
        stretch.marks.push_back({m_now, TimelineMark::Kind::Error, 0, m_machine.fault()->message.text()});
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
    std::erase_if(m_futures, [this](const OldFuture& future) { return future.fork.end < first(); });
    for (OldFuture& future : m_futures) {
        while (bytes() > m_limits.bytes && future.past.keyframes.thin()) {
        }
    }
    while (bytes() > m_limits.bytes &&
           ((mayShorten && keyframes.dropOldest(m_now - m_limits.keptAtLeast)) || keyframes.thin())) {
    }
    m_past.trim();
}

void Timeline::leavePresent() {
    if (std::exchange(m_isLive, false))
        m_machine.saveNow();
    m_replayHost.beginTick(m_now, Mode::Replay);
}

void Timeline::adopt() {
    if (!m_isLive && m_now < m_end)
        keepFuture(m_trial ? m_trial->start : m_now);
    cutOff();
}

void Timeline::cutOff() {
    if (m_isLive)
        return;
    m_replayHost.beginTick(m_now, Mode::Replay);
    m_machine.saveNow(); // into the replay host, which drops it: the files already have this, or something newer
    const Tick fork = m_trial ? m_trial->start : m_now;
    partFrom(fork);
    if (m_trial)
        m_past.append(*std::exchange(m_trial, std::nullopt));
    m_wasEdited = fork > 0 && (m_wasEdited || m_past.edits.upper_bound(0) != m_past.edits.end());

    m_recording.input.dropFrom(m_now);
    m_recording.answers.dropFrom(m_now);
    m_end = m_now;
    m_lastPlayed = m_applied;
    m_isLive = true;
}

void Timeline::partFrom(Tick fork) {
    m_past.dropAfter(fork);
    m_past.edits.erase(fork);
    for (auto& [name, state] : m_states)
        state.isInPast &= state.tick <= fork;
    for (OldFuture& future : m_futures)
        future.fork.tick = std::min(future.fork.tick, fork);
    m_replayHost.abandonFrom(fork);
    m_revision += fork < m_end ? 1 : 0;
}

void Timeline::play(const console::Input& input) {
    adopt();
    const GameVersion before = m_applied;
    applyLatest(m_past);
    if (m_applied != before) {
        m_wasEdited |= m_now > 0;
        m_lastPlayed = m_applied;
    }
    m_recording.input.set(m_now, input);
    m_end = m_now + 1;
    tick(input, Mode::Live);
    note(m_past);
}

void Timeline::keepChange() {
    adopt();
    m_wasEdited = true;
    m_past.changes.insert_or_assign(m_now, keyframe());
    ++m_revision;
    // A state that was saved at this very moment is from before the change.
    for (auto& [name, state] : m_states)
        state.isInPast &= state.tick < m_now;
}

void Timeline::takeChange(const Intercept& intercept) {
    if (const auto change = m_past.changes.find(m_now); change != m_past.changes.end()) {
        const auto take = [&] { m_machine.restore(change->second.snapshot()); };
        intercept ? intercept(TimelineMark::Kind::Change, take) : take();
    }
}

void Timeline::repeatTick(const Stretch* trial, Mode mode, const Intercept& intercept) {
    const Stretch& stretch = trial && m_now >= trial->start ? *trial : m_past;
    if (const auto edit = stretch.edits.find(m_now); edit != stretch.edits.end() && edit->second != m_applied) {
        const auto take = [&] { apply(edit->second); };
        intercept ? intercept(TimelineMark::Kind::Edit, take) : take();
    }
    tick(m_recording.input.at(m_now), mode);
    if (&stretch == &m_past)
        takeChange(intercept);
}

void Timeline::advance() {
    repeatTick(m_trial ? &*m_trial : nullptr, Mode::Replay);
    if (m_trial)
        note(*m_trial);
}

void Timeline::follow() {
    if (m_trial)
        applyLatest(*m_trial);
    else if (m_latest != m_lastPlayed || m_isReportDue)
        beginTrial(m_now);
    repeatTick(m_trial ? &*m_trial : nullptr, Mode::Follow);
    if (m_trial)
        note(*m_trial);
}

void Timeline::wind(Tick tick, const Stretch* trial) {
    const bool isTrials = trial && !trial->keyframes.empty() && trial->keyframes.first() <= tick;
    const Keyframes& keyframes = (isTrials ? *trial : m_past).keyframes;
    m_now = keyframes.before(trial && !isTrials ? std::min(tick, trial->start) : tick);
    m_machine.restore(keyframes.at(m_now).snapshot());
    m_applied = keyframes.at(m_now).version();
    m_work = 0;
    if (!isTrials)
        takeChange();
    pico8::Observer* const observer = m_machine.setObserver(nullptr);
    while (m_now < tick)
        repeatTick(trial, Mode::Replay);
    m_machine.setObserver(observer);
}

void Timeline::seek(Tick tick) {
    tick = std::clamp(tick, first(), m_end);
    if (tick == m_now && !m_trial)
        return;
    leavePresent();
    if (std::exchange(m_trial, std::nullopt) || m_now > tick || m_now < m_past.keyframes.before(tick))
        return wind(tick, nullptr);
    pico8::Observer* const observer = m_machine.setObserver(nullptr);
    while (m_now < tick)
        advance();
    m_machine.setObserver(observer);
}

void Timeline::rewind(Tick tick) {
    if (!m_trial || tick < std::max(m_trial->start, firstShown()) || tick > m_now)
        return seek(tick);
    leavePresent();
    wind(tick, &*m_trial);
    m_trial->dropAfter(tick);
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

} // namespace replay
