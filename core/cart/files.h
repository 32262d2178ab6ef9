#pragma once

#include <filesystem>
#include <string>
#include <string_view>

/// Each of these throws cart::Error if it fails.
namespace cart {

constexpr size_t maxFileSize = 16 << 20;

/// Refuses anything but a regular file of at most maxFileSize bytes.
std::string readFile(const std::filesystem::path& path);

/// As readFile(), without a byte order mark and with LF line ends.
std::string readText(const std::filesystem::path& path);

/// The file holds either its old bytes or all the new ones, even after a power cut. It keeps its permissions, and a
/// symbolic link keeps pointing to it. A file that is read-only is refused. A program is made executable too.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes, bool isProgram = false);

} // namespace cart
