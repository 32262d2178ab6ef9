#pragma once

#include "player/player.h"

namespace studio {

/// Holds the game still behind a dialog.
class ScopedPause {
public:
    explicit ScopedPause(player::Player& player)
        : m_player(player), m_wasRunning(player.state() == player::State::Running) {
        if (m_wasRunning)
            player.setPaused(true);
    }
    ~ScopedPause() {
        if (m_wasRunning)
            m_player.setPaused(false);
    }
    ScopedPause(const ScopedPause&) = delete;
    ScopedPause& operator=(const ScopedPause&) = delete;

private:
    player::Player& m_player;
    bool m_wasRunning;
};

} // namespace studio
