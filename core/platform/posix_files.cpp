#ifndef _WIN32

#include "platform/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>
#include <tuple>
#include <unistd.h>
#include <utility>

namespace platform {
namespace {

template <typename Result>
Result checked(Result result) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

struct stat statusOf(intptr_t handle) {
    struct stat status{};
    checked(fstat(handle, &status));
    return status;
}

} // namespace

File File::openToRead(const std::filesystem::path& path) {
    return File(checked(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)));
}

std::optional<File> File::createNew(const std::filesystem::path& path) {
    const int handle = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (handle < 0 && errno == EEXIST)
        return std::nullopt;
    return File(checked(handle));
}

File::File(File&& other) noexcept : m_handle(std::exchange(other.m_handle, -1)) {}

File::~File() {
    if (m_handle >= 0)
        close(m_handle);
}

std::filesystem::file_type File::type() const {
    using enum std::filesystem::file_type;
    const mode_t mode = statusOf(m_handle).st_mode;
    return S_ISREG(mode) ? regular : S_ISDIR(mode) ? directory : unknown;
}

size_t File::size() const {
    return statusOf(m_handle).st_size;
}

size_t File::read(std::span<char> bytes) {
    return checked(::read(m_handle, bytes.data(), bytes.size()));
}

void File::writeDurably(std::string_view bytes) {
    while (!bytes.empty())
        bytes.remove_prefix(checked(write(m_handle, bytes.data(), bytes.size())));
#ifdef F_FULLFSYNC
    // On macOS, fsync() leaves the bytes in the drive's cache. Not every file system has this.
    if (fcntl(m_handle, F_FULLFSYNC) == 0)
        return;
#endif
    checked(fsync(m_handle));
}

void File::takeAccessOf(const std::filesystem::path& other) {
    struct stat status{};
    checked(stat(other.c_str(), &status));
    // Only root may keep another user's ownership, and some file systems have no permissions.
    std::ignore = fchown(m_handle, status.st_uid, status.st_gid);
    fchmod(m_handle, status.st_mode & ALLPERMS);
}

void requireWritable(const std::filesystem::path& file) {
    using enum std::filesystem::perms;
    checked(access(file.c_str(), W_OK));
    // access() overlooks this for root.
    if ((std::filesystem::status(file).permissions() & (owner_write | group_write | others_write)) == none)
        throw std::system_error(EACCES, std::generic_category());
}

std::filesystem::path fileBehind(const std::filesystem::path& path) {
    constexpr int maxLinks = 40;
    std::filesystem::path file = std::filesystem::absolute(path);
    for (int links = 0; std::filesystem::is_symlink(file); ++links) {
        if (links == maxLinks)
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        file = file.parent_path() / std::filesystem::read_symlink(file);
    }
    return file;
}

void renameFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::rename(from, to);
    if (const int folder = open(to.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

void replaceFile(const std::filesystem::path& with, const std::filesystem::path& file) {
    renameFile(with, file);
}

} // namespace platform

#endif
