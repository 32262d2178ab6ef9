#include "player/session.h"

#include <algorithm>
#include <utility>

namespace player {
namespace {

/// A long replay is done in parts, so that its progress shows and it can be stopped.
constexpr std::chrono::milliseconds longestPart(40);

vm::Game gameOf(const Launch& launch) {
    return {launch.name, launch.cart.data,
            lang::Source(launch.cart.code, launch.includes ? launch.includes : lang::includesFrom(launch.cartFolder))};
}

replay::Recording recordingOf(const Launch& launch) {
    replay::Recording recording = launch.recording;
    recording.seed = recording.seed.value_or(launch.seed);
    if (const auto& changes = recording.input.changes(); !recording.length && !changes.empty())
        recording.length = changes.rbegin()->first + 1;
    return recording;
}

} // namespace

Session::Session(const Launch& launch)
    : FolderHost(launch.cartFolder, launch.dataFolder), m_edited(gameOf(launch)), m_game(begin(m_edited)),
      m_timeline(*this, m_game, recordingOf(launch)), m_transport(m_timeline) {}

void Session::setPaused(bool paused) {
    m_transport.setPaused(paused);
    m_input.settle();
}

void Session::stepOn() {
    m_input.settle();
    m_transport.stepOn(m_input.take(m_ticksPerFrame));
    m_report.cost = m_timeline.machine().finishedFrame();
}

void Session::edit(const cart::Data& data, std::optional<lang::Source> source) {
    for (size_t at = 0; at < data.size(); ++at)
        m_game.data[at] = data[at] == m_edited.data[at] ? m_game.data[at] : data[at];
    m_edited.data = data;
    if (source)
        m_game.source = m_edited.source = std::move(*source);
    begin(m_edited);
    m_transport.edit(m_game, source.has_value());
    m_isFaultReported &= !source;
    m_hasUnseenEdit = true;
}

void Session::settle() {
    m_transport.settle(longestPart);
}

void Session::tick() {
    m_transport.tick(m_input.take(m_ticksPerFrame));
    m_report.cost = m_timeline.machine().finishedFrame();
    m_hasUnseenEdit &= !m_report.cost;
    if (m_report.cost)
        m_ticksPerFrame = vm::ticksPerSecond / std::clamp(m_report.cost->rate, 15, vm::ticksPerSecond);
}

State Session::state() const {
    if (m_timeline.machine().state() == vm::Machine::State::Failed)
        return State::Failed;
    if (m_transport.isPaused())
        return State::Paused;
    return m_timeline.machine().state() == vm::Machine::State::Ended ? State::Ended : State::Running;
}

Report Session::takeReport() {
    const vm::Machine& machine = m_timeline.machine();
    const Frame frame{machine.picture(),       machine.usesDevkit(), machine.wantsPointerLock(),
                      machine.spritePalette(), machine.mapView(),    m_transport.ghosts()};
    if (!m_frame || *m_frame != frame)
        m_report.frame = m_frame = std::make_shared<const Frame>(frame);
    m_report.state = state();
    m_report.progress = {m_timeline.first(), m_timeline.end(), m_timeline.now(), m_transport.loop(),
                         m_transport.goal()};
    m_report.edit = m_timeline.takeReport();
    if (!std::exchange(m_isFaultReported, m_report.state == State::Failed))
        m_report.fault = machine.fault();
    return std::exchange(m_report, {});
}

} // namespace player
