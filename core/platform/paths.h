#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace platform {

/// These stand in for their kin in std::filesystem, which on Windows knows no links and no network paths. A path made
/// from a std::string takes it as UTF-8 on every system.

std::filesystem::path absolutePath(const std::filesystem::path& path);
/// Without `.` and `..`, going by its spelling alone.
std::filesystem::path normalPath(const std::filesystem::path& path);
/// Absolute, and with no links, `.` or `..` as far as it exists. On Windows, that part has the disk's own spelling.
/// Empty if it cannot be told.
std::filesystem::path realPath(const std::filesystem::path& path);

/// Whether it stands for no file at all, as git passes it to a driver.
bool isNullDevice(const std::filesystem::path& path);
/// Whether it is a symbolic link or a junction, even one that leads nowhere.
bool isLink(const std::filesystem::path& path);
/// Whether the file has another name too: a hard link.
bool hasOtherNames(const std::filesystem::path& file);

/// A relative path that stands for that real one within a folder of ours, and for no other.
std::filesystem::path mirrorOf(const std::filesystem::path& real);

/// A way with `/` between its parts, with %XX for whatever Windows forbids there or gives another meaning: `:` and `?`,
/// a dot at the end, or the first letter of a device such as `con.txt`.
std::string windowsName(std::string_view way);
/// windowsName() on Windows. Other systems take any name.
std::string usableName(std::string_view way);
/// Whether a stranger's path may be looked up. On Windows it could name a device, or another computer, to which the
/// system would offer the user's credentials.
bool isSafeToLookUp(std::string_view path);

} // namespace platform
