#pragma once

#include "cart/model/live_assets.h"
#include "console/memory.h"

#include <vector>

namespace vm {

/// Where in memory the game has unpacked its pictures and sound banks, so that an edit of one shows there at once.
class UnpackedBlocks {
public:
    struct Entry {
        /// As in Game: the cart's, and that of one of its blocks.
        std::string cart, name;
        /// Index of the memory's bytes.
        int address = 0;
        /// What lies there.
        std::shared_ptr<const cart::MemoryBlock> block;
    };

    /// It takes the place of any at the same address.
    void note(Entry entry);
    /// After the differences between two start-ups have gone into memory: notes those that were added, and that the
    /// others have what the code has, which may be older than the last stroke.
    void noteStartUp(const UnpackedBlocks& before, const UnpackedBlocks& after);
    /// After memcpy(). Those that were copied whole are there too.
    void noteCopy(int to, int from, int length) {
        if (!m_entries.empty())
            followCopy(to, from, length);
    }
    /// Gives the memory what has changed in that cart's blocks, unless the game has since put something else there.
    /// Returns the addresses of those that changed.
    std::vector<int> follow(const std::string& cart, const cart::LiveAssets& assets, console::Memory& memory);

private:
    void followCopy(int to, int from, int length);

    std::vector<Entry> m_entries;
};

} // namespace vm
