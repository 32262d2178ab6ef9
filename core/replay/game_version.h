#pragma once

#include "replay/compressed_bytes.h"
#include "vm/runtime/game.h"

#include <map>

namespace replay {

/// A cart at one point of its editing, as its author has it. Versions share the part that is the same.
struct CartVersion {
    std::shared_ptr<const lang::Source> source;
    std::shared_ptr<const CompressedBytes> data;
    /// From 1. No two versions of a run have the same.
    int number = 0;
    /// As the game itself last wrote it or its includes, if it has.
    std::shared_ptr<const CartVersion> written{};
    cart::LiveAssets assets{}, packedAssets{};

    vm::Game game(const std::string& name) const;
    bool operator==(const CartVersion&) const = default;
};

/// The first cart, and the others that have been edited during the run, by name.
using GameVersion = std::map<std::string, CartVersion>;

} // namespace replay
