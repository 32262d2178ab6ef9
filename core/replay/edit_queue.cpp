#include "replay/edit_queue.h"

namespace replay {

void EditQueue::add(const vm::Game& game, bool changesCode) {
    m_hasPassedAssets |= m_timeline.editAssets(game);
    if (const auto waiting = m_current.games.find(game.name); waiting != m_current.games.end())
        waiting->second.assets = game.assets;
    m_next.games.insert_or_assign(game.name, game);
    m_next.changesCode |= changesCode;
}

void EditQueue::takeStored(const vm::Game& game) {
    m_timeline.takeStored(game);
    for (Turn* const turn : {&m_current, &m_next}) {
        if (const auto waiting = turn->games.find(game.name); waiting != turn->games.end())
            waiting->second = game;
    }
}

EditQueue::Passed EditQueue::pass(Turn& turn) {
    m_ready.clear();
    const Turn passed = std::exchange(turn, {});
    for (const auto& [name, game] : passed.games)
        m_timeline.edit(game);
    return passed.games.empty() ? Passed::Nothing : passed.changesCode ? Passed::Code : Passed::Data;
}

EditQueue::Passed EditQueue::work(vm::Machine::Deadline deadline) {
    if (std::exchange(m_hasPassedAssets, false))
        return Passed::Data;
    if (m_current.games.empty())
        std::swap(m_current, m_next);
    for (const auto& [name, game] : m_current.games) {
        if (!m_ready.contains(name) && !m_timeline.machine().prepareEdit(game, deadline))
            return Passed::Nothing;
        m_ready.insert(name);
    }
    return pass(m_current);
}

void EditQueue::flush() {
    pass(m_current);
    pass(m_next);
}

} // namespace replay
