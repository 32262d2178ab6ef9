#include "replay/judge.h"

#include <cmath>
#include <cstring>
#include <utility>

namespace replay {

using cart::Message;

void PictureHash::add(const cart::Picture& picture) {
    for (size_t at = 0; at < picture.size(); at += sizeof(uint64_t)) {
        uint64_t word = 0;
        std::memcpy(&word, &picture[at], sizeof word);
        m_state = ((m_state ^ m_state >> 29) + word + 1) * 0x9e3779b97f4a7c15;
    }
}

bool isAwaitingFrame(const vm::Machine& machine) {
    const std::optional<vm::FrameCost> frame = machine.finishedFrame();
    return machine.state() == vm::Machine::State::Running && !(frame && frame->isWhole) && !machine.isMenuOpen() &&
           !machine.events().hasLoaded;
}

void Judge::addTick(const vm::Machine& machine) {
    ++m_now;
    if (m_breach)
        return;
    if (!isAwaitingFrame(machine))
        m_lastFrame = m_now;
    const std::optional<vm::FrameCost> frame = machine.finishedFrame();
    if (m_expected.hang && m_now - m_lastFrame >= *m_expected.hang)
        m_breach = {Breach::Kind::Hang, m_now,
                    Message::tr("the game hangs: it has finished no frame since tick %1").arg(m_lastFrame)};
    if (m_expected.maxCpu && frame && !frame->isFirst && 100 * frame->cpu > *m_expected.maxCpu)
        m_breach = {Breach::Kind::Slow, m_now,
                    Message::tr("the frame that ends in tick %1 takes %2% of the CPU")
                        .arg(m_now - 1)
                        .arg(std::lround(std::ceil(100 * frame->cpu)))};

    const auto next = m_expected.pictures.lower_bound(m_now);
    if (next == m_expected.pictures.end())
        return;
    m_pictures.add(machine.picture());
    if (next->first != m_now)
        return;
    if (std::exchange(m_pictures, {}).value() != next->second && !m_breach)
        m_breach = {Breach::Kind::Differs, m_now,
                    Message::tr("the picture is not as it was recorded, between ticks %1 and %2")
                        .arg(m_lastPictures)
                        .arg(m_now - 1)};
    m_lastPictures = m_now;
}

} // namespace replay
