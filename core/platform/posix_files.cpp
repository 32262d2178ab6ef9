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

void flushFolder(const std::filesystem::path& folder) {
    if (const int handle = open(folder.c_str(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        fsync(handle);
        close(handle);
    }
}

} // namespace platform

#endif
