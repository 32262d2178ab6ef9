#include "project/check_files.h"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/format.h"
#include "cart/model/lines.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <algorithm>

namespace project {

namespace fs = std::filesystem;
using cart::Message;

fs::path checksFolder(const fs::path& cart) {
    fs::path name = cart.stem();
    if (cart::formatOf(name) == cart::Format::P8)
        name = name.stem();
    return cart.parent_path() / "checks" / name;
}

std::vector<fs::path> checksOf(const fs::path& cart) {
    std::vector<fs::path> files;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(checksFolder(cart), absent)) {
        if (cart::lowerCase(entry.path().extension().string()) == checkExtension)
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

void moveChecks(const fs::path& from, const fs::path& to) {
    std::error_code ignored;
    const bool isExport =
        cart::formatOf(from) != cart::Format::P8 && fs::exists(from.parent_path() / from.stem(), ignored);
    if (!cart::isCartName(from) || isExport)
        return;
    const fs::path oldFolder = checksFolder(from);
    const fs::path newFolder = checksFolder(to);
    const std::vector<fs::path> checks = checksOf(from);
    if (checks.empty() || fs::equivalent(oldFolder, newFolder, ignored))
        return;
    if (!checksOf(to).empty())
        throw cart::Error(Message::tr("%1: these checks stay here, since %2 holds others")
                              .arg(oldFolder.string())
                              .arg(newFolder.string()));
    try {
        fs::create_directories(newFolder);
        for (const fs::path& check : checks)
            platform::renameFile(check, newFolder / check.filename());
    } catch (const std::system_error& error) {
        throw cart::unwritable(newFolder, error);
    }
    // Only if they are empty.
    for (const fs::path& folder : {oldFolder, oldFolder.parent_path()}) {
        if (!platform::isLink(folder))
            fs::remove(folder, ignored);
    }
}

} // namespace project
