#pragma once

#include <filesystem>
#include <string>

/// Keeps the names that a cart uses within its folders. These throw cart::Error for one that leads out.
namespace vm {

/// A cart's name for a file, in its shortest form, such as "levels/two.p8". Empty for the folder itself.
/// What the system cannot have in a name is escaped, so that it leads to an ordinary file everywhere.
std::string tidyName(std::string name);

/// Where a tidy name really leads. Symbolic links are followed only if they stay within the folder.
std::filesystem::path inside(const std::filesystem::path& folder, const std::filesystem::path& name);

} // namespace vm
