#include "studio/testing/tested_game.h"

#include "document/project.h"
#include "project/folders.h"

namespace studio {
namespace {

/// Empty for one that the game cannot load.
std::string nameInGame(document::OpenCart& first, document::OpenCart& cart) {
    const std::filesystem::path folder = first.buffer().path().parent_path();
    if (folder.empty())
        return &cart == &first ? first.buffer().name() : "";
    const bool isInReach = project::isInFolder(folder, cart.buffer().path());
    return isInReach ? cart.buffer().path().lexically_relative(folder).generic_string() : "";
}

} // namespace

playtest::GameFiles gameFilesOf(document::OpenCart& first) {
    first.project().finishAssets();
    playtest::GameFiles files{{nameInGame(first, first),
                               first.buffer().builtData(),
                               *first.source(),
                               {},
                               first.assets().live(),
                               first.assets().packedAssets()},
                              first.buffer().path().parent_path(),
                              vm::usualDataFolder()};
    for (document::OpenCart* const cart : first.project().carts()) {
        if (const std::string name = nameInGame(first, *cart); !name.empty())
            files.carts.push_back({name, cart->snapshot(), cart->buffer().builtData(), cart->assets().live()});
    }
    return files;
}

document::OpenCart* cartOfGame(document::OpenCart& first, const std::string& name) {
    for (document::OpenCart* const cart : first.project().carts()) {
        if (nameInGame(first, *cart) == name)
            return cart;
    }
    return nullptr;
}

} // namespace studio
