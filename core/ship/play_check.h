#pragma once

#include "bundle/bundle.h"
#include "replay/recording.h"

#include <functional>
#include <set>

namespace ship {

/// What came of playing the source and the shipped game with the same input.
struct PlayCheck {
    /// How many ticks showed the same picture, counted from the start.
    replay::Tick matching = 0;
    replay::Tick length = 0;
    /// Carts that the shipped game asked for and does not have.
    std::set<std::string> missing;
};

/// Ten seconds of buttons pressed at random, the same each time.
replay::Recording madeUpPlay();

/// `goesOn` is told how many ticks are done, and stops the play by returning false.
PlayCheck checkPlay(const bundle::Bundle& source, const bundle::Bundle& shipped, const replay::Recording& play,
                    const std::function<bool(replay::Tick)>& goesOn);

/// The screen three seconds into the game, for a cart without a label.
cart::Picture openingPicture(const bundle::Bundle& game);

} // namespace ship
