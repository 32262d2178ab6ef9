#pragma once

#include "cart/model/error.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

/// Each of these throws cart::Error if it fails.
namespace cart {

constexpr size_t maxFileSize = 16 << 20;

/// What to throw when the system refuses a write.
Error unwritable(const std::filesystem::path& path, const std::system_error& cause);

/// Refuses anything but a regular file of at most maxFileSize bytes.
std::string readFile(const std::filesystem::path& path);

/// As readFile(), without a byte order mark and with LF line ends.
std::string readText(const std::filesystem::path& path);
/// The same of bytes that were read from that path.
std::string textIn(std::string_view bytes, const std::filesystem::path& path);
/// LF, CRLF, or CR in a text that has no LF: the first line's.
std::string_view lineEndOf(std::string_view bytes);

/// A file's next bytes, whole and on the disk, but not yet in its place. Whatever can stop a write, such as a full
/// disk or a read-only file, stops the making of this; so several files can be checked before any is changed.
class PendingFile {
public:
    /// A program is made executable too.
    PendingFile(std::filesystem::path path, std::string_view bytes, bool isProgram = false);
    /// Leaves no trace, unless commit() has worked.
    ~PendingFile();
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;

    /// The file holds either its old bytes or all the new ones, even after a power cut. It keeps its permissions, and
    /// a symbolic link keeps pointing to it. But see platform::replaceFile(): if that leaves the file partly written,
    /// the new bytes stay beside it, and the error says where.
    void commit();

private:
    void discard();

    std::filesystem::path m_path, m_target, m_temporary;
};

/// Makes a PendingFile and commits it.
void writeAtomically(const std::filesystem::path& path, std::string_view bytes, bool isProgram = false);

} // namespace cart
