#pragma once

#include "playtest/archive.h"
#include "playtest/coverage.h"
#include "playtest/finding.h"

#include <mutex>
#include <set>

namespace playtest {

/// By cart: the map's cells that have been at the top left of the screen.
using MapViews = std::map<std::string, std::set<std::pair<int, int>>>;

/// All that the explorers of one playtest share. It is used only under its mutex.
struct Notebook {
    static constexpr size_t mostFindings = 50;

    std::mutex mutex;
    Archive archive;
    Coverage coverage;
    /// Those that are still being written down too, each with the ticks of the shortest play that has shown it.
    std::vector<std::pair<Cause, replay::Tick>> causes;
    std::vector<PlaytestFinding> findings;
    MapViews views;
    std::set<vm::LevelStep> steps;
    int64_t ticks = 0;
    /// How many other seeds and orders have been tried.
    int variants = 0;
};

} // namespace playtest
