#include "assets/building/asset_build.h"

#include "assets/building/checksum.h"

#include <algorithm>

namespace assets {

AssetBuild AssetBuild::of(const BuildInput& input, const AssetBuild& before, const std::stop_token& stop) {
    AssetBuild build;
    std::vector<SharedAsset> all;
    for (const auto& [asset, content, failure, world] : input.sources) {
        if (stop.stop_requested())
            return build;
        const SharedAsset known = before.find(asset.name);
        SharedAsset prepared = known && known->asset.kind == asset.kind ? known : nullptr;
        try {
            if (!content && !world)
                throw cart::Error(failure);
            if (!prepared || prepared->asset != asset ||
                (world ? prepared->world != world : *prepared->content != *content)) {
                ++build.freshCount;
                prepared = std::make_shared<const PreparedAsset>(world ? PreparedAsset::of(asset, world, prepared.get())
                                                                       : PreparedAsset::of(asset, content));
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
        includeFor(all, wantsMemory ? unusedMemory(input.data, input.addressesInUse()) : std::vector<BlankStretch>(),
                   input.helpers);
    return build;
}

SharedAsset AssetBuild::find(const std::string& name) const {
    const auto found = assets.find(name);
    return found == assets.end() ? nullptr : found->second;
}

cart::LiveAssets AssetBuild::live() const {
    cart::LiveAssets all;
    for (const auto& [name, prepared] : assets) {
        if (prepared->block)
            all.blocks[name] = prepared->block;
        else if (prepared->packedWorld)
            all.worlds[name] = prepared->packedWorld->live();
        else
            all.tables = checksumOf(std::to_string(all.tables) + prepared->asset.key() + prepared->asset.note() +
                                    *prepared->content);
    }
    return all;
}

void addHelpersNamedIn(std::set<std::string>& helpers, std::string_view code, const std::vector<Asset>& assets) {
    for (const Asset& asset : assets) {
        for (const std::string_view ending : PackedWorld::helperEndings) {
            if (const std::string name = asset.name + std::string(ending);
                asset.kind == AssetKind::World && code.find(name) != std::string_view::npos)
                helpers.insert(name);
        }
        if (asset.kind == AssetKind::World && code.find(PackedWorld::entitiesField) != std::string_view::npos)
            helpers.emplace(PackedWorld::entitiesField);
    }
}

std::string bytesForMemory(const BuildInput& input) {
    const AssetBuild build = AssetBuild::of({input.sources, {}, [] { return DataAddresses(); }}, {});
    return build.include ? build.include->wantedInMemory : "";
}

} // namespace assets
