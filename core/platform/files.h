#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>

namespace platform {

/// What files need beyond std::filesystem. Whatever fails throws std::system_error.

class File {
public:
    /// Never waits, even for a pipe.
    static File openToRead(const std::filesystem::path& path);
    /// With the permissions that the user's new files get. Empty if the name is taken.
    static std::optional<File> createNew(const std::filesystem::path& path);

    File(File&& other) noexcept;
    ~File();

    /// Of what was opened, whatever the path leads to by now: regular, directory or unknown.
    std::filesystem::file_type type() const;
    size_t size() const;
    /// How many bytes there were; 0 at the end.
    size_t read(std::span<char> bytes);
    /// Returns once they are on the disk.
    void writeDurably(std::string_view bytes);
    /// Takes the owner and permissions of that file, as far as the system allows.
    void takeAccessOf(const std::filesystem::path& other);

private:
    explicit File(intptr_t handle) : m_handle(handle) {}

    intptr_t m_handle;
};

/// A file holds neither its old bytes nor all of the new.
struct PartlyWritten : std::system_error {
    using system_error::system_error;
};

/// Throws unless the user may write that file, and it is not marked read-only.
void requireWritable(const std::filesystem::path& file);

/// The absolute path that writing to this one changes. Unlike realPath(), it also follows a link to a file that does
/// not exist yet.
std::filesystem::path fileBehind(const std::filesystem::path& path);

/// It outlasts a power cut, where the system can. It waits a moment for a file that another program has in use.
void renameFile(const std::filesystem::path& from, const std::filesystem::path& to);
/// As renameFile(). But Windows keeps the name of a file that another program holds open, so then its bytes are written
/// over, and `with` is deleted only once they are on the disk. Only that can throw PartlyWritten.
void replaceFile(const std::filesystem::path& with, const std::filesystem::path& file);

} // namespace platform
