#include "vm/hosts/cart_paths.h"

#include "cart/model/error.h"
#include "platform/paths.h"
#include "project/folders.h"

#include <algorithm>

namespace vm {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

std::string tidyName(std::string name) {
    std::ranges::replace(name, '\\', '/');
    if (std::ranges::any_of(name, [](uint8_t byte) { return byte < ' '; }))
        throw Error(Message::tr("the cart named a file with control characters"));
    const fs::path path = fs::path(platform::usableName(name)).lexically_normal();
    if (path.has_root_path() || (!path.empty() && *path.begin() == ".."))
        throw Error(Message::tr("%1: a cart cannot use files outside its folders").arg(name));
    return path == "." ? std::string() : path.generic_string();
}

fs::path inside(const fs::path& folder, const fs::path& name) {
    const fs::path root = platform::realPath(folder);
    fs::path real = platform::realPath(root / name);
    if (!project::staysInFolder(root, real))
        throw Error(Message::tr("%1: a cart cannot use files outside its folders").arg(name.string()));
    return real;
}

} // namespace vm
