#include "studio/shell/game_carts.h"

#include "project/folders.h"

namespace studio {

std::string nameInGame(const document::OpenCart& first, const document::OpenCart& cart) {
    const std::filesystem::path folder = first.buffer().path().parent_path();
    const std::filesystem::path& path = cart.buffer().path();
    if (&cart == &first)
        return folder.empty() ? first.buffer().name() : path.filename().string();
    return !folder.empty() && project::isInFolder(folder, path) ? path.lexically_relative(folder).generic_string() : "";
}

vm::Game gameOf(document::OpenCart& first) {
    return {nameInGame(first, first), first.buffer().builtData(),   *first.source(), {},
            first.assets().live(),    first.assets().packedAssets()};
}

project::CartSnapshot snapshotInGame(document::OpenCart& cart, const std::string& name) {
    return {name, cart.snapshot(), cart.buffer().builtData(), cart.assets().live()};
}

} // namespace studio
