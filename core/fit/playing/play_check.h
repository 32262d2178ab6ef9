#pragma once

#include "fit/playing/bundle_player.h"

#include <functional>

namespace fit {

/// Shares of a frame. A cart's first frame does not count.
struct CpuFigures {
    double peak = 0, sum = 0;
    int frames = 0;

    double mean() const { return frames == 0 ? 0 : sum / frames; }
    void add(const CpuFigures& more);
};

/// What a game has shown in one play, for another version of it to be held to.
struct PlayTrace {
    struct Moment {
        uint32_t picture = 0;
        vm::Machine::State state = vm::Machine::State::Running;
        /// Of the frame that the tick has finished, or 0.
        int rate = 0;
        bool isStarting = false;
        /// What t() counts.
        int64_t clock = 0;
    };

    /// One after each tick.
    std::vector<Moment> moments;
    CpuFigures cpu;
};

/// What came of playing a second version with the same input. A start-up is not compared, and may take another time:
/// the game's own frames are. One that takes several ticks may take fewer.
struct PlayCheck {
    /// How many ticks showed the same picture, counted from the start.
    replay::Tick matching = 0;
    replay::Tick length = 0;
    /// How many ticks later the first frame came, at most.
    replay::Tick delay = 0;
    /// It has dropped a frame that the first version did not.
    bool isSlower = false;
    CpuFigures cpuBefore, cpuAfter;
    /// Carts that it asked for and does not have.
    std::set<std::string> missing;

    bool matches() const { return matching == length; }
    /// As though that play came after this one.
    void add(const PlayCheck& next);
};

/// Is told how many ticks are done, and stops the play by returning false.
using PlayProgress = std::function<bool(replay::Tick)>;

/// Ten seconds of buttons pressed at random, the same each time.
replay::Recording madeUpPlay();
replay::Tick lengthOf(const replay::Recording& play);

/// `player` has not played yet. `goesOn` comes after each tick.
PlayTrace tracePlay(BundlePlayer& player, const replay::Recording& play, const PlayProgress& goesOn);
PlayCheck checkPlay(const PlayTrace& model, const bundle::Bundle& copy, const replay::Recording& play,
                    const PlayProgress& goesOn);

/// The screen three seconds into the game, for a cart without a label.
cart::Picture openingPicture(const bundle::Bundle& game);

} // namespace fit
