#pragma once

#include "cart/files/file_finder.h"
#include "lang/syntax/source.h"

namespace project {

/// The file that an #include line names, in any letter case. Throws cart::Error if it may not be included. An empty
/// folder, that of a cart not saved yet, holds no files.
std::filesystem::path includePath(cart::FileFinder& finder, const std::filesystem::path& folder,
                                  const std::string& name);

/// What lang::Position calls a file that was found from `folder`, that of the game's first cart.
std::string nameIn(const std::filesystem::path& folder, const std::filesystem::path& file);

/// With blanks in their place, so that one file can be parsed by itself.
std::string withoutIncludeLines(std::string code);

/// Whether the file's first line says that a program made it.
bool isGenerated(std::string_view code);

/// The code of the cart of that name in `folder`, with its includes as they are on disk.
lang::Source withIncludes(const std::filesystem::path& folder, const std::string& name, std::string_view code);

} // namespace project
