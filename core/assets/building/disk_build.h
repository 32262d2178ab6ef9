#pragma once

#include "cart/model/error.h"

#include <filesystem>
#include <vector>

/// Building from the files as they are on disk, and into them.
namespace assets {

struct DiskBuildOptions {
    /// Writes nothing.
    bool onlyChecks = false;
    /// Also replaces what was edited by hand.
    bool isForced = false;
};

struct DiskBuild {
    /// Those that were written, or would be.
    std::vector<std::filesystem::path> changed;
    /// A cart that has one is left as it is, and so is its include.
    std::vector<cart::Error> problems;
    std::vector<cart::Message> remarks;
    /// Whether forcing would get past one of the problems.
    bool hasHandEdits = false;
};

/// For that cart and those that belong with it.
DiskBuild buildOnDisk(const std::filesystem::path& cart, const DiskBuildOptions& options);

} // namespace assets
