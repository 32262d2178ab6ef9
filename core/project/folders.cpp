#include "project/folders.h"

namespace project {

namespace fs = std::filesystem;

bool isInFolder(const fs::path& folder, const fs::path& path) {
    const fs::path way = path.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

bool staysInFolder(const fs::path& folder, const fs::path& path) {
    bool stays = isInFolder(folder, path);
    // A link that is still in the path leads nowhere yet, and writing through it could make a file anywhere.
    for (fs::path part = path; stays && part != folder && part.has_relative_path(); part = part.parent_path()) {
        std::error_code absent;
        const fs::file_status status = fs::symlink_status(part, absent);
        stays = fs::status_known(status) && !fs::is_symlink(status);
    }
    return stays;
}

} // namespace project
