#pragma once

#include "assets/worlds/world.h"
#include "cart/model/live_assets.h"
#include "project/asset_list.h"

#include <array>

namespace assets {

/// Which of a world's layers a cart takes.
struct GameLayers {
    /// From back to front.
    std::vector<std::string> all;
    /// The one that map() and mget() have once a level is entered. Empty if there are none.
    std::string main;

    static GameLayers of(const World& world, const project::Asset& asset);
};

/// Those of a level in memory. The main layer ends with it, so that nothing lies below the level on the map. The level
/// must fit.
std::vector<cart::LiveLevel::Layer> liveLayersOf(const Level& level, const GameLayers& layers);

/// A level as the game gets it. Adds to `remarks` what that leaves out. Throws cart::Error if it cannot be read, or is
/// too large.
cart::LiveLevel liveLevelOf(const World& world, int index, const GameLayers& layers,
                            std::vector<cart::Message>& remarks);
/// The same for all of them.
cart::LiveWorld liveWorldOf(const World& world, const GameLayers& layers, std::vector<cart::Message>& remarks);

/// The indexes of the levels that share the most of its left, right, upper and lower edge; -1 where none does.
std::array<int, 4> neighboursOf(const World& world, int index);

} // namespace assets
