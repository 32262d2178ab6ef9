#pragma once

#include <initializer_list>

namespace common {

/// The ids of the actions that give the cart an asset, as the menus list them.
inline constexpr std::initializer_list<const char*> newAssetActions{"asset.newPicture", "asset.newTable",
                                                                    "asset.newBank", "asset.newWorld", "asset.addFile"};

} // namespace common
