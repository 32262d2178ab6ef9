#ifdef _WIN32

#include "platform/files.h"
#include "platform/paths.h"
#include "platform/windows_handle.h"

#include <array>
#include <bit>
#include <utility>
#include <vector>

namespace platform {
namespace {

namespace fs = std::filesystem;

void require(bool hasWorked) {
    if (!hasWorked)
        throw lastError();
}

HANDLE handleOf(intptr_t handle) {
    return std::bit_cast<HANDLE>(handle);
}

bool wasInUse() {
    return GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
}

/// Virus scanners, indexers and cloud folders open a file for a moment whenever it changes.
template <class Attempt>
bool patiently(Attempt attempt) {
    for (DWORD milliseconds = 1; !attempt(); milliseconds *= 2) {
        if (!wasInUse() || milliseconds > 256)
            return false;
        Sleep(milliseconds);
    }
    return true;
}

intptr_t opened(const fs::path& path, DWORD access) {
    HANDLE handle = nullptr;
    require(patiently([&] {
        handle = CreateFileW(path.c_str(), access, sharedWithAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                             nullptr);
        return handle != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION;
    }));
    require(handle != INVALID_HANDLE_VALUE);
    return reinterpret_cast<intptr_t>(handle);
}

void writeAll(HANDLE file, std::string_view bytes) {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count))
        require(WriteFile(file, bytes.data(), bytes.size(), &count, nullptr));
}

/// The lock and the room come first, so that another program's lock or a full disk stops it before a byte has changed.
void copyOver(const fs::path& from, const fs::path& to) {
    File source = File::openToRead(from);
    const Handle target(to, GENERIC_WRITE);
    OVERLAPPED start{};
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = source.size();
    require(target.isOpen() &&
            LockFileEx(target.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, MAXDWORD, 0, &start) &&
            SetFileInformationByHandle(target.get(), FileEndOfFileInfo, &end, sizeof end));
    try {
        std::array<char, 1 << 16> block{};
        while (const size_t count = source.read(block))
            writeAll(target.get(), {block.data(), count});
        require(FlushFileBuffers(target.get()));
    } catch (const std::system_error& error) {
        throw PartlyWritten(error.code());
    }
    UnlockFileEx(target.get(), 0, MAXDWORD, 0, &start); // closing would, but in its own time
}

} // namespace

File File::openToRead(const fs::path& path) {
    return File(opened(path, GENERIC_READ));
}

std::optional<File> File::createNew(const fs::path& path) {
    HANDLE handle =
        CreateFileW(path.c_str(), GENERIC_WRITE | WRITE_DAC, sharedWithAll, nullptr, CREATE_NEW, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS)
        return std::nullopt;
    if (handle != INVALID_HANDLE_VALUE)
        return File(reinterpret_cast<intptr_t>(handle));
    // A shared folder may let the user make a file, but not say who may read it.
    HANDLE plain = CreateFileW(path.c_str(), GENERIC_WRITE, sharedWithAll, nullptr, CREATE_NEW, 0, nullptr);
    require(plain != INVALID_HANDLE_VALUE);
    return File(reinterpret_cast<intptr_t>(plain));
}

File::File(File&& other) noexcept : m_handle(std::exchange(other.m_handle, -1)) {}

File::~File() {
    if (m_handle != -1)
        CloseHandle(handleOf(m_handle));
}

fs::file_type File::type() const {
    using enum fs::file_type;
    BY_HANDLE_FILE_INFORMATION info{};
    if (GetFileType(handleOf(m_handle)) != FILE_TYPE_DISK || !GetFileInformationByHandle(handleOf(m_handle), &info))
        return unknown;
    return info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? directory : regular;
}

size_t File::size() const {
    LARGE_INTEGER size{};
    require(GetFileSizeEx(handleOf(m_handle), &size));
    return size.QuadPart;
}

size_t File::read(std::span<char> bytes) {
    DWORD count = 0;
    require(ReadFile(handleOf(m_handle), bytes.data(), bytes.size(), &count, nullptr));
    return count;
}

void File::writeDurably(std::string_view bytes) {
    writeAll(handleOf(m_handle), bytes);
    require(FlushFileBuffers(handleOf(m_handle)));
}

void File::takeAccessOf(const fs::path& other) {
    DWORD size = 0;
    GetFileSecurityW(other.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> access(size);
    if (size > 0 && GetFileSecurityW(other.c_str(), DACL_SECURITY_INFORMATION, access.data(), size, &size))
        SetKernelObjectSecurity(handleOf(m_handle), DACL_SECURITY_INFORMATION, access.data());
}

void requireWritable(const fs::path& file) {
    if (GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_READONLY)
        throw std::system_error(ERROR_ACCESS_DENIED, std::system_category());
    CloseHandle(handleOf(opened(file, GENERIC_WRITE)));
}

fs::path fileBehind(const fs::path& path) {
    if (!isLink(path))
        return absolutePath(path);
    require(Handle(path, 0).isOpen());
    return realPath(path);
}

void renameFile(const fs::path& from, const fs::path& to) {
    require(patiently(
        [&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); }));
}

void replaceFile(const fs::path& with, const fs::path& file) try {
    renameFile(with, file);
} catch (const std::system_error&) {
    // Most programs that keep a file open let others write it, but not take its name.
    if (!Handle(file, GENERIC_WRITE).isOpen())
        throw;
    copyOver(with, file);
    DeleteFileW(with.c_str());
}

} // namespace platform

#endif
