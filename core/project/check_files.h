#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

/// Where the recordings that are kept as a cart's checks lie.
namespace project {

constexpr std::string_view checkExtension = ".input";

/// "checks/game" for "game.p8", beside it.
std::filesystem::path checksFolder(const std::filesystem::path& cart);
/// Sorted by name.
std::vector<std::filesystem::path> checksOf(const std::filesystem::path& cart);
/// For a file that has been renamed. Checks stay with a .p8 that shares them with its export. Throws cart::Error,
/// rather than mix them with others.
void moveChecks(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace project
