#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace tiled {

/// By its ending.
bool isMapName(std::string_view path);
/// The same: a map, a tileset, a template or a world.
bool isTiledName(const std::filesystem::path& path);

/// The text of such a file, with what `change` makes of each path in it. A text that cannot be read stays as it is.
std::string withPaths(const std::string& text, const std::function<std::string(const std::string&)>& change);

/// These two are about paths from one folder, which are spelled with "/". The file that `owner` calls `path`:
std::string pathFrom(const std::string& owner, std::string path);
/// And what `owner` calls that file.
std::string pathWithin(const std::string& owner, const std::string& file);

} // namespace tiled
