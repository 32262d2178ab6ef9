#pragma once

#include "playtest/notebook.h"
#include "playtest/snapshot_cache.h"

#include <chrono>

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
    /// Whether the time that some kind of work has taken so far is under its share.
    bool isDue(Clock::duration taken, int percent) const;
    /// Goes on with one long play of random buttons, which gets where many short ones do not.
    void roam(NodeId node);
    /// These two put the player at the end of m_way.
    void goTo(NodeId node);
    void goToVariant(NodeId node);
    /// Plays a way again, from a snapshot or from the start.
    void begin(const Archive::Way& way);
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

    SnapshotCache m_snapshots;

    /// To the player's state, from the last node on the way.
    Archive::Way m_way;
    /// Instructions that have run since the last offer().
    std::vector<Reached> m_reached;
    std::pair<int, int> m_lastView{INT32_MIN, 0};
    int64_t m_ticks = 0;
    /// Where roam() has left off.
    std::optional<std::pair<TestPlayer::State, Archive::Way>> m_roamer;
    replay::Tick m_roamerEnd = 0;
    /// What other seeds, near the start and far from it, roaming and profiles have taken of the time so far.
    Clock::time_point m_start = Clock::now();
    Clock::duration m_nearTime{}, m_farTime{}, m_roamTime{}, m_profileTime{};
};

} // namespace playtest
