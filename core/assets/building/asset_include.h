#pragma once

#include "assets/building/cart_memory.h"
#include "assets/building/prepared_asset.h"

/// The include that is generated from a cart's assets.
namespace assets {

/// What one asset takes of the cart.
struct AssetShare {
    std::string name;
    /// Without the decoder.
    int tokens = 0;
    /// Those of its bytes that are in the code.
    int bytesInCode = 0;
    std::vector<BlankStretch> memory;
    /// Its lines of the include, from 0.
    int firstLine = 0, lineCount = 0;
};

struct AssetInclude {
    /// UTF-8.
    std::string code;
    StoredData stored;
    /// All bytes that were meant for cart memory.
    std::string wantedInMemory;
    std::vector<AssetShare> shares;
    int tokens = 0;

    const AssetShare* find(std::string_view name) const;
};

/// The same arguments always give the same bytes. `helpers` are as in BuildInput.
AssetInclude includeFor(const std::vector<SharedAsset>& assets, const std::vector<BlankStretch>& room,
                        const std::set<std::string>& helpers = {});
/// One function, `name(address, number)`, for several pictures. The numbers count from 1.
std::string includeForAll(const std::string& name, const std::vector<SharedAsset>& pictures);

/// Of code that is P8SCII, and needs nothing else.
std::string includeOf(const std::string& body);

/// Of the functions that its tags become, in their order. They are P8SCII, and differ from each other.
std::vector<std::string> animationNames(const PreparedAsset& asset);

/// What a packing would cost an asset.
struct PackingCost {
    /// It is as in PackedBlock.
    Packing packing = Packing::None;
    int bytes = 0, cycles = 0;
    int tokens = 0, decoderTokens = 0;
};
PackingCost costOf(const PreparedAsset& asset, Packing packing);

/// Whether that is an include of ours to the letter, or is blank, so that nothing is lost when it is replaced.
bool isUntouchedInclude(std::string_view code);
/// Whether its first line says that it is in a later format.
bool isFromNewerRelease(std::string_view code);

} // namespace assets
