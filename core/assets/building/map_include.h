#pragma once

#include "assets/packing/packing.h"
#include "assets/worlds/level.h"

namespace assets {

/// An include of one function, `name(address, level, layer)`, that unpacks the layers of some maps.
struct MapInclude {
    /// UTF-8.
    std::string code;
    /// Of the tiles, and of the text that says where they lie.
    int bytes = 0;
    std::vector<cart::Message> remarks;

    /// `layers` chooses and orders them by name; if it is empty, each map gives all its own. Throws cart::Error if the
    /// game would not get each cell as the map has it.
    static MapInclude of(const std::string& name, const std::vector<Level>& maps,
                         const std::vector<std::string>& layers, Packing packing);
};

} // namespace assets
