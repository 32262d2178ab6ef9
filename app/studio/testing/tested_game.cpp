#include "studio/testing/tested_game.h"

#include "document/project.h"
#include "studio/shell/game_carts.h"

namespace studio {

playtest::GameFiles gameFilesOf(document::OpenCart& first) {
    first.project().finishAssets();
    playtest::GameFiles files{gameOf(first), first.buffer().path().parent_path(), vm::usualDataFolder()};
    for (document::OpenCart* const cart : first.project().carts()) {
        if (const std::string name = nameInGame(first, *cart); !name.empty())
            files.carts.push_back(snapshotInGame(*cart, name));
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
