#include "player/session.h"

#include "console/display.h"
#include "vm/runtime/runtime.h"

#include <algorithm>
#include <utility>

namespace player {
namespace {

/// A long replay is done in parts, so that its progress shows and it can be stopped.
constexpr std::chrono::milliseconds longestPart(40);
constexpr int ticksPerProfile = vm::ticksPerSecond / 2;
constexpr size_t mostSamples = size_t{60} * vm::ticksPerSecond;

replay::Recording recordingOf(const Launch& launch) {
    replay::Recording recording = launch.recording;
    recording.seed = recording.seed.value_or(launch.seed);
    if (!recording.length && recording.input.end() > 0)
        recording.length = recording.input.end();
    return recording;
}

} // namespace

Session::Session(const Launch& launch, std::function<void()> serveStop)
    : FolderHost(launch.cartFolder, launch.dataFolder), m_serveStop(std::move(serveStop)),
      m_debugger([this](const debug::Stop& reason) { stop(reason); },
                 [this](const std::string& text) { m_report.print(text + '\n'); }),
      m_edited(launch.game), m_game(begin(m_edited)), m_timeline(*this, m_game, recordingOf(launch)),
      m_transport(m_timeline) {}

void Session::setPaused(bool paused) {
    m_transport.setPaused(paused);
    m_input.dropChanges();
    m_isStopped &= paused;
}

void Session::finishTick() {
    m_debugger.release();
    m_transport.setPaused(true);
    m_isStopped = false;
}

void Session::stop(const debug::Stop& stop) {
    m_isStopped = true;
    m_report.stop = std::make_shared<const debug::Stop>(stop);
    m_serveStop();
    m_report.stop = nullptr;
}

void Session::keepChange() {
    m_isChanged = m_isStopped;
    if (m_isStopped)
        return;
    m_timeline.machine().showScreen();
    if (!m_transport.loop()) // each turn of a loop starts afresh
        m_timeline.keepChange();
}

void Session::setPlotted(std::string expression) {
    m_plotted = std::move(expression);
    m_samples.clear();
}

void Session::observe(const std::function<void()>& play) {
    const bool isWatched = m_isProfiling || m_debugger.hasWork();
    if (m_observedTicks > 0 && m_timeline.now() != m_lastObserved) {
        m_debugger.take(); // what it has counted is from another time
        m_observedTicks = 0;
    }
    m_timeline.machine().setObserver(isWatched ? &m_debugger : nullptr);
    play();
    m_timeline.machine().setObserver(nullptr);
    if (std::exchange(m_isChanged, false) && !m_transport.loop())
        m_timeline.keepChange();
    if (const auto sample = m_plotted.empty() ? std::nullopt : debug::sampleOf(m_timeline, m_plotted);
        sample && m_samples.size() < mostSamples)
        m_samples.push_back(*sample);
    if (!isWatched)
        return;
    m_lastObserved = m_timeline.now();
    const bool hasEnded = m_timeline.machine().state() != vm::Machine::State::Running;
    if (++m_observedTicks >= ticksPerProfile && (m_debugger.isBetweenFrames() || hasEnded)) {
        auto profile = std::make_shared<const debug::Profile>(m_debugger.take());
        if (m_isProfiling && profile->cycles > 0)
            m_report.profile = std::move(profile);
        m_observedTicks = 0;
    }
}

void Session::stepOn() {
    m_input.dropChanges();
    m_transport.catchUp({});
    observe([this] { m_transport.stepOn(m_input.take(m_ticksPerFrame)); });
    m_report.cost = m_timeline.machine().finishedFrame();
}

vm::Game Session::edited(const cart::Data& data, const lang::Source* source) const {
    vm::Game game = m_game;
    for (size_t at = 0; at < data.size(); ++at)
        game.data[at] = data[at] == m_edited.data[at] ? game.data[at] : data[at];
    if (source)
        game.source = *source;
    return game;
}

void Session::edit(const cart::Data& data, const lang::Source* source) {
    const bool changesCode = source != nullptr;
    m_game = edited(data, source);
    m_edited.data = data;
    m_edited.source = m_game.source;
    begin(m_edited);
    m_transport.edit(m_game, changesCode);
    m_isFaultReported &= !changesCode;
    m_hasUnseenEdit = true;
}

void Session::catchUp() {
    m_transport.catchUp(longestPart);
}

void Session::tick() {
    observe([this] { m_transport.tick(m_input.take(m_ticksPerFrame)); });
    m_report.cost = m_timeline.machine().finishedFrame();
    m_hasUnseenEdit &= !m_report.cost;
    if (m_report.cost)
        m_ticksPerFrame = vm::ticksPerSecond / std::clamp(m_report.cost->rate, 15, vm::ticksPerSecond);
}

State Session::state() const {
    if (m_timeline.machine().state() == vm::Machine::State::Failed)
        return State::Failed;
    if (m_transport.isPaused() || m_isStopped)
        return State::Paused;
    return m_timeline.machine().state() == vm::Machine::State::Ended ? State::Ended : State::Running;
}

Report Session::takeReport() {
    const vm::Machine& machine = m_timeline.machine();
    Frame frame{machine.picture(),       machine.usesDevkit(), machine.wantsPointerLock(), machine.readsKeyboard(),
                machine.spritePalette(), machine.mapView(),    m_transport.ghosts()};
    if (m_isStopped) // shows how far the drawing has got
        console::present(m_timeline.machine().runtime().console, frame.picture);
    if (!m_frame || *m_frame != frame)
        m_report.frame = m_frame = std::make_shared<const Frame>(frame);
    m_report.state = state();
    m_report.progress = {m_timeline.first(), std::max(m_timeline.end(), m_timeline.now()), m_timeline.now(),
                         m_transport.loop(), m_transport.goal()};
    m_report.edit = m_timeline.takeReport();
    if (!std::exchange(m_isFaultReported, m_report.state == State::Failed))
        m_report.fault = machine.fault();
    return std::exchange(m_report, {});
}

} // namespace player
