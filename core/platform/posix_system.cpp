#ifndef _WIN32

#include "platform/system.h"

#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <pthread/qos.h>
#endif

namespace platform {

#ifdef __APPLE__

constexpr const char* dataWay = "Library/Application Support";
constexpr const char* settingsWay = "Library/Preferences";
constexpr const char* sharedWay = "Resources";

std::filesystem::path programFile() {
    uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.c_str());
}

void lowerThreadPriority() {
    pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
}

#else

constexpr const char* dataWay = ".local/share";
constexpr const char* settingsWay = ".config";
constexpr const char* sharedWay = "share/cartwright";

std::filesystem::path programFile() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

void lowerThreadPriority() {
    // On Linux this is for the calling thread alone. Qt's priorities either do nothing there or starve the thread.
    setpriority(PRIO_PROCESS, 0, 10);
}

#endif

std::filesystem::path sharedFolder() {
    return programFile().parent_path().parent_path() / sharedWay;
}

std::filesystem::path usersFolder(Purpose purpose) {
    std::optional<std::string> home = environmentVariable("HOME");
    if (const passwd* const user = home ? nullptr : getpwuid(getuid()))
        home = user->pw_dir;
    return home ? std::filesystem::path(*home) / (purpose == Purpose::Data ? dataWay : settingsWay) : "";
}

int processId() {
    return getpid();
}

bool isOutputATerminal() {
    return isatty(STDOUT_FILENO);
}

Utf8Output::Utf8Output() = default;
Utf8Output::~Utf8Output() = default;

std::tm calendarTime(bool isLocal) {
    const std::time_t seconds = std::time(nullptr);
    std::tm time{};
    (isLocal ? localtime_r : gmtime_r)(&seconds, &time);
    return time;
}

} // namespace platform

#endif
