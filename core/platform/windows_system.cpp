#ifdef _WIN32

#include "platform/system.h"

#include <windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>

namespace platform {
namespace {

std::filesystem::path knownFolder(REFKNOWNFOLDERID id) {
    wchar_t* name = nullptr;
    const bool isKnown = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name));
    std::filesystem::path folder = isKnown ? name : L"";
    CoTaskMemFree(name);
    return folder;
}

} // namespace

std::filesystem::path programFile() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), path.size()));
    return path;
}

std::filesystem::path sharedFolder() {
    return programFile().parent_path() / "share";
}

std::filesystem::path usersFolder(Purpose purpose) {
    return knownFolder(purpose == Purpose::Data ? FOLDERID_LocalAppData : FOLDERID_RoamingAppData);
}

int processId() {
    return GetCurrentProcessId();
}

bool isOutputATerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode);
}

Utf8Output::Utf8Output() : m_before(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
    for (FILE* const stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

Utf8Output::~Utf8Output() {
    std::fflush(nullptr);
    SetConsoleOutputCP(m_before);
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

std::tm calendarTime(bool isLocal) {
    const std::time_t seconds = std::time(nullptr);
    std::tm time{};
    isLocal ? localtime_s(&time, &seconds) : gmtime_s(&time, &seconds);
    return time;
}

} // namespace platform

#endif
