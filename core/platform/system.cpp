#include "platform/system.h"

#include <cstdlib>

namespace platform {

std::filesystem::path ownFolder(Purpose purpose) {
    // As the XDG Base Directory Specification has it. Other systems honour it too, so that a studio can be kept apart.
    const char* const variable = purpose == Purpose::Data ? "XDG_DATA_HOME" : "XDG_CONFIG_HOME";
    const std::filesystem::path chosen = environmentVariable(variable).value_or("");
    const std::filesystem::path folder = chosen.has_root_directory() ? chosen : usersFolder(purpose);
    return folder.empty() ? folder : folder / "Cartwright";
}

std::optional<std::string> environmentVariable(const char* name) {
    const char* const value = std::getenv(name);
    return value ? std::optional<std::string>(value) : std::nullopt;
}

} // namespace platform
