#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

/// Commands throw cart::Error for a file that they cannot use.
namespace cli {

enum class Exit { Done = 0, CartAtFault = 1, Unusable = 2 };

/// An empty path means that the option was not given.
struct RunOptions {
    std::filesystem::path cart;
    /// Empty to run until the cart ends.
    std::optional<int64_t> ticks;
    int seed = 0;
    std::filesystem::path input, dataFolder, screenshot, video, wav, stats;
};

Exit run(const RunOptions& options);
Exit count(const std::filesystem::path& path, bool asJson);
Exit convert(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace cli
