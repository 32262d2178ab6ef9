#pragma once

#include "lang/syntax/edits.h"

#include <filesystem>

/// Keeps what code says of a file true when that file is renamed. It goes by the disk as it is before the move. Edits
/// are of the bytes of `code`, which is UTF-8.
namespace project {

struct FileMove {
    /// That of the game's first cart. All three are absolute.
    std::filesystem::path folder, from, to;
};

/// For the code of the file at `path`: its #include lines, and the strings that name a cart. For one of Tiled's
/// files, its paths.
std::vector<lang::TextEdit> editsForMove(const FileMove& move, const std::filesystem::path& path,
                                         const std::string& code);

/// A string that `code` may build the cart's old name from as it runs, which no edit can follow. Empty if there is
/// none.
std::string startOfOldName(const FileMove& move, const std::string& code);

/// Whether it can stand in an #include line and in any string as it is, on every system.
bool isPlainFileName(std::string_view name);

} // namespace project
