#include "panels/project/folder_listing.h"

#include "platform/paths.h"

#include <algorithm>
#include <deque>

namespace projecttree {

FolderListing FolderListing::of(const std::filesystem::path& folder, const std::stop_token& stop) {
    namespace fs = std::filesystem;
    FolderListing listing;
    size_t folders = 0;
    for (std::deque<std::string> waiting{""}; !waiting.empty() && !listing.isCut && !stop.stop_requested();
         waiting.pop_front()) {
        std::error_code unreadable;
        for (fs::directory_iterator entry(folder / waiting.front(), unreadable);
             entry != fs::directory_iterator() && !listing.isCut; entry.increment(unreadable)) {
            const std::string name = entry->path().filename().string();
            if (name.starts_with('.') || name == "node_modules" || name == "__pycache__")
                continue;
            const bool isFolder = entry->is_directory(unreadable);
            listing.isCut = (isFolder ? ++folders : listing.files.size() + 1) > mostFiles;
            if (!isFolder && !listing.isCut)
                listing.files.push_back(waiting.front() + name);
            else if (isFolder && !platform::isLink(entry->path()))
                waiting.push_back(waiting.front() + name + '/');
        }
    }
    std::ranges::sort(listing.files);
    return listing;
}

} // namespace projecttree
