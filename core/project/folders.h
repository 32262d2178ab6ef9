#pragma once

#include <filesystem>

namespace project {

/// Whether the path is the folder or lies below it, as the two are spelled.
bool isInFolder(const std::filesystem::path& folder, const std::filesystem::path& path);

/// The same for a file that is to be written. Both paths are from platform::realPath().
bool staysInFolder(const std::filesystem::path& folder, const std::filesystem::path& path);

} // namespace project
