#pragma once

#include <string>
#include <vector>

namespace tiled {

/// A .world file: which maps there are, and where they lie.
struct WorldFile {
    static constexpr size_t mostMaps = 1000;

    struct Map {
        /// From the file's folder.
        std::string path;
        /// In pixels.
        int x = 0, y = 0, width = 0, height = 0;
    };

    std::vector<Map> maps;
    /// It also takes in maps by a pattern for their names.
    bool hasPatterns = false;

    /// Throws cart::Error.
    static WorldFile read(std::string_view text, const std::string& file);
    /// All else that `model` has stays. That was read before, or is empty.
    std::string write(std::string_view model) const;
};

} // namespace tiled
