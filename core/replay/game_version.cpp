#include "replay/game_version.h"

#include <cstring>

namespace replay {

vm::Game CartVersion::game(const std::string& name) const {
    vm::Game game{name, {}, *source, {}, assets, packedAssets};
    std::memcpy(game.data.data(), data->unpack().data(), game.data.size());
    return game;
}

} // namespace replay
