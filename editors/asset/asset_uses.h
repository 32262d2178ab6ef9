#pragma once

#include "canvas/context.h"
#include "project/asset_list.h"

namespace asset {

/// A way to use an asset in the code.
struct AssetUse {
    QString text;
    /// As the menu shows it.
    QString code;
    std::function<void()> insert;
};

/// For an asset of the cart in front. The likeliest comes first.
std::vector<AssetUse> usesOf(const canvas::ArtContext& context, const project::Asset& asset);

} // namespace asset
