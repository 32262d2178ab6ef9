#pragma once

#include "replay/timeline.h"

namespace replay {

/// Holds edits back until a timeline has done the slow part of taking them, so that the game can go on meanwhile.
/// Those that come in that time wait for the next turn, and only the last of each cart counts.
class EditQueue {
public:
    /// What has been passed on.
    enum class Passed { Nothing, Data, Code };

    explicit EditQueue(Timeline& timeline) : m_timeline(timeline) {}

    bool isEmpty() const { return m_current.games.empty() && m_next.games.empty(); }
    void add(const vm::Game& game, bool changesCode);
    /// As Timeline::takeStored(), for a cart that has all edits so far. One that is still waiting must not undo it.
    void takeStored(const vm::Game& game);

    /// Works until the deadline at most, and passes on one turn's edits if they are ready.
    Passed work(vm::Machine::Deadline deadline);
    /// Passes on all of them, ready or not.
    void flush();

private:
    struct Turn {
        std::map<std::string, vm::Game> games;
        bool changesCode = false;
    };

    Passed pass(Turn& turn);

    Timeline& m_timeline;
    Turn m_current, m_next;
    /// The carts of the current turn that are ready.
    std::set<std::string> m_ready;
    /// Strokes in a picture or a level wait for nothing.
    bool m_hasPassedAssets = false;
};

} // namespace replay
