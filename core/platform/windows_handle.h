#pragma once

#ifdef _WIN32

#include <windows.h>

#include <filesystem>
#include <system_error>

namespace platform {

constexpr DWORD sharedWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

inline std::system_error lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// A file or folder that exists, opened so that it is in no other program's way.
class Handle {
public:
    Handle(const std::filesystem::path& path, DWORD access, DWORD flags = 0)
        : m_handle(CreateFileW(path.c_str(), access, sharedWithAll, nullptr, OPEN_EXISTING,
                               flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr)) {}
    ~Handle() {
        if (isOpen())
            CloseHandle(m_handle);
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    bool isOpen() const { return m_handle != INVALID_HANDLE_VALUE; }
    HANDLE get() const { return m_handle; }

private:
    HANDLE m_handle;
};

} // namespace platform

#endif
