#pragma once

#include "cart/model/fixed.h"
#include "cart/model/memory_block.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// A cart's assets as its generated code hands them to the game, so that edits can follow them there. Text is P8SCII.
namespace cart {

struct LevelPoint {
    fixed::Raw x = 0, y = 0;

    bool operator==(const LevelPoint&) const = default;
};

/// To another entity of the level.
struct EntityLink {
    int id = 0;

    bool operator==(const EntityLink&) const = default;
};

using LevelValue = std::variant<fixed::Raw, bool, std::string, LevelPoint, std::vector<LevelPoint>, EntityLink>;
using LevelFields = std::map<std::string, LevelValue>;

struct LiveLevel {
    struct Layer {
        std::string name;
        /// Its address, over 256.
        int page = 0;
        /// With zeros to the end of its last page.
        std::string cells;

        bool operator==(const Layer&) const = default;
    };
    struct Entity {
        /// As in the level's file.
        int id = 0;
        LevelFields fields;

        bool operator==(const Entity&) const = default;
    };

    std::string name;
    int width = 0;
    /// From back to front.
    std::vector<Layer> layers;
    LevelFields fields;
    std::vector<Entity> entities;

    /// About what it takes of the studio's memory.
    size_t bytes() const {
        return (layers.empty() ? 0 : layers.size() * layers[0].cells.size()) + 1024 * entities.size();
    }
    bool operator==(const LiveLevel&) const = default;
};

struct LiveWorld {
    /// That of the generated function which gives a table its fields.
    static constexpr std::string_view fillerName = "fill_table";

    std::vector<std::shared_ptr<const LiveLevel>> levels;
    /// A new entity of the kind that the player starts as, at 0,0. Empty if there is no such kind.
    LevelFields player;

    /// Null if there is none.
    std::shared_ptr<const LiveLevel> find(std::string_view name) const {
        for (const auto& level : levels) {
            if (level->name == name)
                return level;
        }
        return nullptr;
    }
};

/// Each by the name of its function. What has not changed keeps its pointer.
struct LiveAssets {
    std::map<std::string, std::shared_ptr<const MemoryBlock>> blocks;
    std::map<std::string, std::shared_ptr<const LiveWorld>> worlds;
    /// A checksum of the code of its tables.
    uint32_t tables = 0;

    bool isEmpty() const { return blocks.empty() && worlds.empty(); }
    bool operator==(const LiveAssets&) const = default;
};

/// A pixel of a level.
struct LevelPlace {
    std::string world, level;
    int x = 0, y = 0;

    bool operator==(const LevelPlace&) const = default;
};

} // namespace cart
