#include "vm/hosts/cart_paths.h"

#include "cart/model/error.h"

#include <algorithm>

namespace vm {

namespace fs = std::filesystem;
using cart::Error;
using cart::Message;

std::string tidyName(std::string name) {
    std::ranges::replace(name, '\\', '/');
    if (std::ranges::any_of(name, [](uint8_t byte) { return byte < ' '; }))
        throw Error(Message::tr("the cart named a file with control characters"));
    const fs::path path = fs::path(name).lexically_normal();
    if (path.has_root_path() || (!path.empty() && *path.begin() == ".."))
        throw Error(Message::tr("%1: a cart cannot use files outside its folders").arg(name));
    return path == "." ? std::string() : path.generic_string();
}

fs::path inside(const fs::path& folder, const fs::path& name) {
    const fs::path root = fs::weakly_canonical(fs::absolute(folder));
    fs::path real = fs::weakly_canonical(root / name);
    const fs::path way = real.lexically_relative(root);
    bool leaves = way.empty() || *way.begin() == "..";
    // A link that is still in the path leads nowhere yet, and writing through it could make a file anywhere.
    for (fs::path part = real; !leaves && part != root && part.has_relative_path(); part = part.parent_path())
        leaves = fs::is_symlink(part);
    if (leaves)
        throw Error(Message::tr("%1: a cart cannot use files outside its folders").arg(name.string()));
    return real;
}

} // namespace vm
