#pragma once

#include "playtest/notebook.h"
#include "playtest/sandbox.h"

#include <atomic>
#include <thread>

/// Plays a game on all cores, in search of faults. docs/playtest.md says how.
namespace playtest {

/// How far it has got.
struct PlaytestReport {
    /// In the order in which they were found.
    std::vector<PlaytestFinding> findings;
    LineCoverage lines;
    MapViews views;
    /// All that has been played.
    int64_t ticks = 0;
    int variants = 0;
    /// What the exception said that has ended the search: a fault of ours, and not of the game.
    std::optional<std::string> breakdown;
    /// Where in a world's levels it has been.
    std::vector<vm::LevelStep> steps{};
};

class Playtest {
public:
    /// Starts at once. Each play begins with `opening`, as far as its length; with its seed, or else 0.
    Playtest(GameFiles files, replay::Recording opening, unsigned threads = std::thread::hardware_concurrency());
    /// Stops, and waits for that.
    ~Playtest();
    Playtest(const Playtest&) = delete;
    Playtest& operator=(const Playtest&) = delete;

    /// It ends as soon as what it has found is written down.
    void stop() { m_isCancelled = true; }
    bool isRunning() const { return m_running > 0; }
    void wait();
    unsigned threads() const { return m_threads.size(); }
    PlaytestReport report();

private:
    void explore(uint32_t seed, size_t bytes);

    GameFiles m_files;
    replay::Recording m_opening;
    Notebook m_notebook;
    std::optional<std::string> m_breakdown;
    std::atomic<bool> m_isCancelled = false;
    std::atomic<unsigned> m_running = 0;
    std::vector<std::thread> m_threads;
};

} // namespace playtest
