#include "player/session.h"

#include <algorithm>
#include <utility>

namespace player {
namespace {

vm::Game gameOf(const Launch& launch) {
    return {launch.name, launch.cart.data, lang::Source(launch.cart.code, lang::includesFrom(launch.cartFolder))};
}

} // namespace

Session::Session(const Launch& launch)
    : FolderHost(launch.cartFolder, launch.dataFolder), m_machine(*this, begin(gameOf(launch)), launch.seed) {}

void Session::setPaused(bool paused) {
    m_paused = paused;
    m_input.settle();
}

Report Session::tick() {
    m_machine.tick(m_input.take(m_ticksPerFrame));

    m_report.cost = m_machine.finishedFrame();
    if (m_report.cost)
        m_ticksPerFrame = vm::ticksPerSecond / std::clamp(m_report.cost->rate, 15, vm::ticksPerSecond);

    const Frame frame{m_machine.picture(), m_machine.usesDevkit(), m_machine.wantsPointerLock()};
    if (!m_frame || *m_frame != frame)
        m_report.frame = m_frame = std::make_shared<const Frame>(frame);

    if (m_state != m_machine.state()) {
        m_state = m_machine.state();
        m_report.ended = m_state == vm::Machine::State::Ended;
        m_report.fault = m_machine.fault();
    }
    return std::exchange(m_report, {});
}

} // namespace player
