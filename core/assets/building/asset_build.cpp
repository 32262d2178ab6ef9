#include "assets/building/asset_build.h"

#include <algorithm>

namespace assets {

AssetBuild AssetBuild::of(const BuildInput& input, const AssetBuild& before, const std::stop_token& stop) {
    AssetBuild build;
    std::vector<SharedAsset> all;
    for (const auto& [asset, content, failure] : input.sources) {
        if (stop.stop_requested())
            return build;
        const SharedAsset known = before.find(asset.name);
        SharedAsset prepared = known && known->asset.kind == asset.kind ? known : nullptr;
        try {
            if (!content)
                throw cart::Error(failure);
            if (!prepared || prepared->asset != asset || *prepared->content != *content) {
                ++build.freshCount;
                prepared = std::make_shared<const PreparedAsset>(PreparedAsset::of(asset, content));
            }
        } catch (const cart::Error& error) {
            build.problems.emplace(asset.name, error);
        }
        if (prepared)
            all.push_back(build.assets[asset.name] = prepared);
    }
    if (all.size() < input.sources.size())
        return build;
    const bool wantsMemory = std::ranges::any_of(all, [](const SharedAsset& one) { return one->asset.isInMemory; });
    build.include =
        includeFor(all, wantsMemory ? unusedMemory(input.data, input.addressesInUse()) : std::vector<BlankStretch>());
    return build;
}

SharedAsset AssetBuild::find(const std::string& name) const {
    const auto found = assets.find(name);
    return found == assets.end() ? nullptr : found->second;
}

cart::NamedBlocks AssetBuild::blocks() const {
    cart::NamedBlocks all;
    for (const auto& [name, prepared] : assets) {
        if (prepared->block)
            all[name] = prepared->block;
    }
    return all;
}

std::string bytesForMemory(const BuildInput& input) {
    const AssetBuild build = AssetBuild::of({input.sources, {}, [] { return DataAddresses(); }}, {});
    return build.include ? build.include->wantedInMemory : "";
}

} // namespace assets
