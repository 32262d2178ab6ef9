#pragma once

#include "project/asset_list.h"
#include "ship/export_spec.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace fit {
struct FitReport;
}

/// Commands throw cart::Error for a file that they cannot use.
namespace cli {

enum class Exit { Done = 0, CartAtFault = 1, Unusable = 2 };

/// An empty path means that the option was not given.
struct RunOptions {
    std::filesystem::path cart;
    /// Empty to run until the cart ends.
    std::optional<int64_t> ticks;
    std::optional<int> seed;
    std::filesystem::path input, dataFolder, screenshot, video, wav, stats, profile;
    /// printh() and cstore() write the project's own files.
    bool isTrusted = false;
    /// A percentage.
    std::optional<double> maxCpu;
    /// The variable or field whose writes are listed.
    std::string writes;
    bool stopsOnOverflow = false;
    /// The carts to take as live edits, before each tick.
    std::multimap<int64_t, std::filesystem::path> reloads;
};

struct PlaytestOptions {
    std::filesystem::path cart;
    double seconds = 20;
    std::filesystem::path out, input, dataFolder;
    std::optional<int> seed;
};

struct CheckOptions {
    std::filesystem::path cart;
    /// Empty for all of the cart's checks.
    std::vector<std::string> files;
    std::filesystem::path dataFolder;
    /// Checks that compare pictures take those of the game as it is now.
    bool accepts = false;
};

struct PictureExport {
    enum class Part { Sheet, Map, Label };

    Part part = Part::Sheet;
    int scale = 1;
};

struct SoundExport {
    /// If true, `number` is the pattern where a song starts; otherwise an SFX.
    bool isMusic = false;
    bool isMidi = false;
    int number = 0;
    /// How often a sound that loops for ever is played.
    int turns = 2;
};

struct GameExport {
    ship::ExportSpec spec;
    /// Carts to leave out of those that the code names. The spec's siblings are added to them.
    std::vector<std::string> without;
    std::filesystem::path input, dataFolder;
};

struct FormatOptions {
    bool onlyChecks = false;
    bool withIncludes = false;
};

struct MinifyOptions {
    std::filesystem::path out, map;
    std::vector<std::string> inputs;
    bool renamesFields = false;
    /// "bytes" or "tokens".
    std::string focus = "bytes";
    std::optional<int> maxTokens;
    bool packsAll = false;
    /// Each is NAME=VALUE.
    std::vector<std::string> constants;
};

struct PackOptions {
    /// The sources, and then the include.
    std::vector<std::string> files;
    std::string name;
    project::Packing packing = project::Packing::Small;
    /// Of a table: the columns that are text, whatever they hold.
    std::vector<std::string> textColumns;
    /// Of maps: the names of those to take, in their order. Empty for all.
    std::vector<std::string> layers;
    bool asJson = false;
    /// It may replace a file that it did not generate.
    bool isForced = false;
};

Exit run(const RunOptions& options);
Exit playtest(const PlaytestOptions& options);
Exit check(const CheckOptions& options);
Exit count(const std::filesystem::path& path, bool asJson);
Exit convert(const std::filesystem::path& from, const std::filesystem::path& to, bool isTiny);
Exit merge(const std::filesystem::path& basePath, const std::filesystem::path& ourPath,
           const std::filesystem::path& theirPath);
/// `heading` may be empty.
Exit diff(const std::filesystem::path& before, const std::filesystem::path& after, const std::string& heading);
/// For a path that git has a conflict in, and so gives no versions of. Lists our lines against theirs.
Exit diffUnmerged(const std::string& path);
Exit lint(const std::filesystem::path& path);
Exit pack(const PackOptions& options);
Exit build(const std::filesystem::path& path, bool onlyChecks, bool isForced);
/// False, having said so, if `build` would write anything.
bool checkAssets(const std::filesystem::path& path);
Exit format(const std::filesystem::path& path, const FormatOptions& options);
Exit minify(const std::filesystem::path& path, const MinifyOptions& options);
void showFitting(const std::filesystem::path& out, const fit::FitReport& report);
/// `column` is 0 for all of the line.
Exit locate(const std::filesystem::path& map, int line, int column);
Exit exportPicture(const std::filesystem::path& from, const std::filesystem::path& to, const PictureExport& options);
Exit exportGame(const std::filesystem::path& from, const GameExport& options);
Exit exportSound(const std::filesystem::path& from, const std::filesystem::path& to, const SoundExport& options);

} // namespace cli
