#ifdef _WIN32

#include "platform/system.h"

#include <windows.h>

namespace platform {

std::filesystem::path programFile() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), path.size()));
    return path;
}

} // namespace platform

#endif
