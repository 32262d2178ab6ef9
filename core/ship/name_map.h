#pragma once

#include "minify/minify.h"

#include <filesystem>

/// The way back from minified code to its source. docs/minify.md has the format.
namespace ship {

struct SourceLine {
    lang::Position position;
    /// As project::PlaceDescriber gave it when the map was made, with the code that stood there.
    std::string description;
};

/// `folder` is that of the game's first cart.
std::string writeMap(const std::filesystem::path& folder, const lang::Source& source, const minify::Result& result);

/// The lines of the source that a line of minified code came from. A `column` other than 0 narrows them to one.
/// A map does not name its own cart, so `cart` does. Throws cart::Error.
std::vector<SourceLine> locate(const std::filesystem::path& map, const std::string& cart, int line, int column);

} // namespace ship
