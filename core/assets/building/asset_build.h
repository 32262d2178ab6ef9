#pragma once

#include "assets/building/asset_include.h"
#include "cart/model/error.h"

#include <stop_token>

/// From a cart's assets to all that is generated for it. It reads no files.
namespace assets {

struct BuildInput {
    struct Source {
        Asset asset;
        /// Null if it could not be read, and `failure` says why.
        AssetContent content;
        cart::Message failure{};
        /// For a world, in place of the content.
        std::shared_ptr<const World> world{};
    };

    std::vector<Source> sources;
    /// Without stored bytes.
    cart::Data data{};
    /// Asked only if an asset wants cart memory.
    std::function<DataAddresses()> addressesInUse;
    /// The functions of worlds that the cart's own code names.
    std::set<std::string> helpers{};
};

struct AssetBuild {
    /// By name. One that has a problem is as it last was without, if it ever was.
    std::map<std::string, SharedAsset> assets;
    std::map<std::string, cart::Error> problems;
    /// Empty unless every asset is there.
    std::optional<AssetInclude> include;
    /// How many had to be read and packed.
    int freshCount = 0;

    /// What `before` has of unchanged assets is used again. If it is stopped, the result is of no use.
    static AssetBuild of(const BuildInput& input, const AssetBuild& before, const std::stop_token& stop = {});
    /// Null if it has never been built.
    SharedAsset find(const std::string& name) const;
    cart::LiveAssets live() const;
};

/// Adds the names of those helpers of worlds that the code has.
void addHelpersNamedIn(std::set<std::string>& helpers, std::string_view code, const std::vector<Asset>& assets);

/// All the bytes that those assets would put into cart memory, in their order. Empty if one has a problem.
std::string bytesForMemory(const BuildInput& input);

} // namespace assets
