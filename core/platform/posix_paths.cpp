#ifndef _WIN32

#include "platform/paths.h"

namespace platform {

namespace fs = std::filesystem;

fs::path absolutePath(const fs::path& path) {
    return path.empty() ? fs::current_path() : fs::absolute(path);
}

fs::path normalPath(const fs::path& path) {
    return path.lexically_normal();
}

fs::path realPath(const fs::path& path) {
    if (path.empty())
        return {};
    std::error_code unreadable;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, unreadable), unreadable);
    return unreadable ? fs::path() : real;
}

bool isNullDevice(const fs::path& path) {
    return path == "/dev/null";
}

bool isLink(const fs::path& path) {
    std::error_code absent;
    return fs::is_symlink(path, absent);
}

bool hasOtherNames(const fs::path& file) {
    std::error_code absent;
    return fs::hard_link_count(file, absent) > 1 && !absent;
}

fs::path mirrorOf(const fs::path& real) {
    return real.relative_path();
}

std::string usableName(std::string_view way) {
    return std::string(way);
}

bool isSafeToLookUp(std::string_view) {
    return true;
}

} // namespace platform

#endif
