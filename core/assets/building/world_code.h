#pragma once

#include "assets/building/packed_layers.h"
#include "assets/worlds/live_world.h"

#include <array>
#include <set>

/// A world as the Lua that enters its levels. docs/worlds.md describes that.
namespace assets {

struct LevelCost {
    /// Of its tiles; and the characters of its fields and entities.
    int tileBytes = 0, textBytes = 0;
    /// Of entering it.
    int cycles = 0;
};

/// One world, packed. It never changes.
class PackedWorld {
public:
    /// What follows a world's name in those of the functions that it has only if the code names them.
    static constexpr std::array<std::string_view, 2> helperEndings{"_layer", "_draw"};

    /// A world without entities has the code for them only if the game names this, so that their fields are known.
    static constexpr std::string_view entitiesField = ".entities";

    /// What is unchanged since `before`, which may be null, is used again. Throws cart::Error.
    PackedWorld(const World& world, const project::Asset& asset, const PackedWorld* before);

    const std::shared_ptr<const cart::LiveWorld>& live() const { return m_live; }
    const PackedLayers& tiles() const { return m_tiles; }
    /// One for each level.
    const std::vector<LevelCost>& costs() const { return m_costs; }
    /// About what the game does not get.
    const std::vector<cart::Message>& leftOut() const { return m_leftOut; }
    /// P8SCII. `bytes` is an expression for those of its tiles, and `helpers` has the names that the code uses.
    std::string code(const std::string& bytes, const std::set<std::string>& helpers) const;

private:
    class Records;

    void spell(const Records& records, const std::string& file);
    std::string tablesCode(bool isNamed) const;
    std::string helpersCode(const std::set<std::string>& helpers) const;

    std::string m_name;
    GameLayers m_layers;
    std::shared_ptr<const cart::LiveWorld> m_live;
    PackedLayers m_tiles;
    std::vector<LevelCost> m_costs;
    std::vector<cart::Message> m_leftOut;
    /// Arguments of split(): the levels' records and what parts them; and what parts rows, and cells.
    std::string m_records, m_rowArgument, m_cellArgument;
    std::string m_levelKeys, m_tableKeys;
    bool m_hasTables = false, m_hasPoints = false;
};

/// One function, `name(address, level, layer)`. `counts` says how many of the layers each level has.
/// `indexBytes` gets the size of the text that says where they lie.
std::string layersFunction(const std::string& name, const PackedLayers& layers, const std::vector<int>& counts,
                           int& indexBytes);

} // namespace assets
