#pragma once

#include "playtest/notebook.h"
#include "playtest/test_player.h"

#include <chrono>
#include <list>

namespace playtest {

/// One thread's part of a playtest: again and again it goes to a state of the archive, and plays on at random.
class Explorer {
public:
    struct Setup {
        const GameFiles& files;
        /// It has a seed and a length.
        const replay::Recording& opening;
        Notebook& notebook;
        std::function<bool()> isCancelled;
        /// For its snapshots.
        size_t bytes;
        uint32_t seed;
    };

    explicit Explorer(const Setup& setup);

    /// One burst of play.
    void work();

private:
    using Clock = std::chrono::steady_clock;
    using NodeId = Archive::NodeId;

    vm::Seed firstSeed() const { return {*m_setup.opening.seed, m_setup.opening.order}; }
    /// These two put the player at the end of m_way.
    void goTo(NodeId node);
    void goToVariant(NodeId node);
    /// Plays a way again, from a snapshot or from the start.
    void begin(const Archive::Way& way);
    void keepSnapshot(NodeId node);
    void playBurst(int length);
    /// Plays it, and reports what goes wrong. False if the burst must end.
    bool play(const Move& move);
    /// Offers the state to the archive. True if it is kept.
    bool offer(std::span<const Feature> features);
    /// False if the burst must end.
    bool profileSlowFrame(replay::Tick end);
    bool isKnown(const Cause& cause);
    void report(const Cause& cause);
    /// To the player's state: from the start, or from the nearest snapshot.
    Archive::Way wholeWay(bool mayUseSnapshot);

    Setup m_setup;
    TestPlayer m_player;
    CoverageObserver m_coverage;
    Novelty m_novelty;
    MoveMaker m_maker;
    std::minstd_rand m_random;

    /// The one that was used last comes first.
    std::list<std::pair<NodeId, TestPlayer::State>> m_snapshots;
    std::unordered_map<NodeId, decltype(m_snapshots)::iterator> m_snapshotOf;
    size_t m_bytes = 0;

    /// To the player's state, from the last node on the way.
    Archive::Way m_way;
    /// Instructions that have run since the last offer().
    std::vector<Reached> m_reached;
    std::pair<int, int> m_lastView{INT32_MIN, 0};
    int64_t m_ticks = 0;
    /// What other seeds, near the start and far from it, and profiles have taken of the time so far.
    Clock::time_point m_start = Clock::now();
    Clock::duration m_nearTime{}, m_farTime{}, m_profileTime{};
};

} // namespace playtest
