#ifndef _WIN32

#include "platform/system.h"

#include <csignal>
#include <cstdlib>
#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

namespace platform {
namespace {

/// As the XDG Base Directory Specification has it.
std::filesystem::path ownFolderIn(const char* variable, const char* usual) {
    if (const std::filesystem::path chosen = environmentVariable(variable).value_or(""); chosen.is_absolute())
        return chosen / "Cartwright";
    std::optional<std::string> home = environmentVariable("HOME");
    if (const passwd* const user = home ? nullptr : getpwuid(getuid()))
        home = user->pw_dir;
    return home ? std::filesystem::path(*home) / usual / "Cartwright" : std::filesystem::path();
}

} // namespace

std::filesystem::path programFile() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

std::filesystem::path dataFolder() {
    return ownFolderIn("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path settingsFolder() {
    return ownFolderIn("XDG_CONFIG_HOME", ".config");
}

std::optional<std::string> environmentVariable(const char* name) {
    const char* const value = std::getenv(name);
    return value ? std::optional<std::string>(value) : std::nullopt;
}

int processId() {
    return getpid();
}

bool isOutputATerminal() {
    return isatty(STDOUT_FILENO);
}

void lowerThreadPriority() {
    // On Linux this is for the calling thread alone. Qt's priorities either do nothing there or starve the thread.
    setpriority(PRIO_PROCESS, 0, 10);
}

std::vector<std::string> shellCommand(const std::string& line) {
    return {"/bin/sh", "-c", line};
}

void leadProcessGroup() {
    setpgid(0, 0);
}

void endProcessGroup(int64_t leader) {
    if (leader > 1)
        kill(-static_cast<pid_t>(leader), SIGKILL);
}

std::tm calendarTime(bool isLocal) {
    const std::time_t seconds = std::time(nullptr);
    std::tm time{};
    (isLocal ? localtime_r : gmtime_r)(&seconds, &time);
    return time;
}

} // namespace platform

#endif
