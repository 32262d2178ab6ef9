#pragma once

#include "document/open_cart.h"
#include "project/cart_snapshot.h"
#include "vm/runtime/game.h"

namespace studio {

/// As in vm::Game, for a game that starts with `first`. Empty for a cart that it cannot load.
std::string nameInGame(const document::OpenCart& first, const document::OpenCart& cart);

/// These two are of the cart as it is now, saved or not. Project::finishAssets() comes first.
vm::Game gameOf(document::OpenCart& first);
project::CartSnapshot snapshotInGame(document::OpenCart& cart, const std::string& name);

} // namespace studio
