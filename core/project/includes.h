#pragma once

#include "cart/files/file_finder.h"
#include "lang/syntax/source.h"

namespace project {

/// The file that an #include line names, in any letter case. Throws cart::Error if it may not be included. An empty
/// folder, that of a cart not saved yet, holds no files.
std::filesystem::path includePath(cart::FileFinder& finder, const std::filesystem::path& folder,
                                  const std::string& name);

/// Reads those files. It is for one job on one thread, as it has one FileFinder.
lang::IncludeReader includesFrom(std::filesystem::path folder);

} // namespace project
