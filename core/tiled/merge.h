#pragma once

#include "cart/model/message.h"

#include <optional>
#include <string>
#include <vector>

namespace tiled {

struct MergedFile {
    /// Spelled as our side is.
    std::string text;
    /// What both sides have changed differently, such as "layer ground, cell 3,4".
    std::vector<cart::Message> conflicts;
};

/// Takes the changes that both sides made to a map, a tileset or a world: by cell, by object, by property and by map.
/// Empty unless all three texts are files of one such kind.
std::optional<MergedFile> mergeFiles(const std::string& base, const std::string& ours, const std::string& theirs,
                                     bool theirsWin);

} // namespace tiled
