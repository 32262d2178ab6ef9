#include "project/folders.h"

#include "platform/paths.h"

namespace project {

namespace fs = std::filesystem;

bool isInFolder(const fs::path& folder, const fs::path& path) {
    const fs::path way = path.lexically_relative(folder);
    return !path.empty() && !way.empty() && *way.begin() != "..";
}

bool staysInFolder(const fs::path& folder, const fs::path& path) {
    bool stays = isInFolder(folder, path);
    // A link that is still in the path leads nowhere yet, and writing through it could make a file anywhere.
    for (fs::path part = path; stays && part != folder && part.has_relative_path(); part = part.parent_path())
        stays = !platform::isLink(part);
    return stays;
}

} // namespace project
