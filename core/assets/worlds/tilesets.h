#pragma once

#include "assets/worlds/level.h"

namespace assets {

/// The tilesets of a map or a template, and what each tile number means there.
class Tilesets {
public:
    struct Tileset {
        TileRange range;
        /// Empty for one within the map.
        std::string path;
        /// It has no name if the file could not be read.
        tiled::XmlElement element;
        std::map<uint32_t, const tiled::XmlElement*> tiles{};
    };

    /// What it reads is noted in `level`. Throws cart::Error if there are too many.
    Tilesets(const tiled::XmlElement& owner, const std::string& path, const TextReader& reader, Level& level);
    Tilesets(const Tilesets&) = delete;
    Tilesets& operator=(const Tilesets&) = delete;

    const std::vector<Tileset>& all() const { return m_all; }
    /// The first that is cut as the sprite sheet is.
    TileRange sheet() const { return m_sheet; }
    /// Null for a number that is in none.
    const Tileset* of(uint32_t id) const;
    /// Why none is the sheet, if one was meant to be.
    const std::optional<cart::Message>& misfit() const { return m_misfit; }

private:
    std::vector<Tileset> m_all;
    TileRange m_sheet;
    std::optional<cart::Message> m_misfit;
};

/// Of a file that a level refers to, which is noted in its parts. It has no name if it cannot be read.
tiled::XmlElement readPart(const std::string& path, const TextReader& reader, Level& level);

} // namespace assets
