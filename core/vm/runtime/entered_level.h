#pragma once

#include "cart/model/live_assets.h"
#include "console/canvas.h"
#include "console/console.h"

#include <array>

namespace vm {

/// The level that a world's generated function has last entered, so that edits of it can show at once.
struct EnteredLevel {
    /// Tables go by their serial numbers.
    struct Tables {
        uint32_t level = 0, list = 0;
        /// By the ids of the entities: their own, and those that the game has made at their places.
        std::map<int, uint32_t> entities;
        std::multimap<int, uint32_t> copies;
    };
    /// How many tables are watched, of which the one that moves is taken for the player's.
    static constexpr int watchedCount = 3;

    /// Of the cart's calls that have entered a level.
    int count = 0;
    /// Of the last of them.
    int64_t tick = 0;
    /// One of them has been led to Runtime::levelStart.
    bool hasStarted = false;
    std::string world{};
    /// What its tables have. Null if no level has been entered.
    std::shared_ptr<const cart::LiveLevel> things{};
    /// What the memory has, which may be a stroke ahead. This and all below are set once it is unpacked.
    std::shared_ptr<const cart::LiveLevel> tiles{};
    std::shared_ptr<const Tables> tables{};
    /// Of the last object that was made for it.
    uint32_t lastSerial = 0;
    /// The id of the player's entity: 0 for none, and -1 for one that was made for the start.
    int player = 0;
    console::Point playerMiddle{};
    bool hasLookedForCopies = false;
    /// Where the watched tables were in the last frame, and then the screen.
    std::array<std::optional<console::Point>, watchedCount + 1> places{};

    /// The lowest address of its layers; past the end of memory if there are none.
    int firstAddress() const;
    /// As in LevelStep; 0 unless the map's registers lead to it.
    uint32_t keyOnMap(const console::Memory& memory) const;
    /// It as another version of its world has it, even under another name. Null if that does not.
    std::shared_ptr<const cart::LiveLevel> versionIn(const cart::LiveAssets& assets) const;
    /// Writes the cells that are different there, unless its layers now lie otherwise. Says whether there were any.
    bool followTiles(const cart::LiveAssets& assets, console::Memory& memory);
};

/// Whether the two have the same layers in the same places.
bool lieAlike(const cart::LiveLevel& one, const cart::LiveLevel& other);

} // namespace vm
