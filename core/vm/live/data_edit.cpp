#include "vm/live/data_edit.h"

#include "vm/live/edit_report.h"

#include <algorithm>
#include <utility>

namespace vm {
namespace {

namespace layout = cart::layout;
namespace reg = console::reg;

int partAt(int address) {
    if (address >= layout::dataSize)
        return EditReport::Memory;
    if (address < layout::map)
        return EditReport::Sprites;
    if (address < layout::music)
        return address < layout::flags ? EditReport::Map : EditReport::Flags;
    return address < layout::sfx ? EditReport::Music : EditReport::Sounds;
}

/// For the level that the start-up has entered, where the game still is. Says whether it is different.
bool mergeFirstLevel(Runtime& runtime, const StartUp& before, const StartUp& after) {
    const cart::LiveLevel* const old = before.level.things.get();
    const cart::LiveLevel* const fresh = after.level.things.get();
    const auto take = [&](int address, int size) {
        std::copy_n(&after.state.console.memory.bytes[address], size, &runtime.console.memory.bytes[address]);
    };
    if (old && fresh && old->name == fresh->name && lieAlike(*old, *fresh)) {
        // A stroke has gone ahead, but the start-up may make something else of its tile, such as an enemy.
        for (size_t index = 0; index < fresh->layers.size(); ++index) {
            const cart::LiveLevel::Layer& layer = fresh->layers[index];
            for (int cell = 0; cell < std::ssize(layer.cells); ++cell)
                take(256 * layer.page + cell, layer.cells[cell] == old->layers[index].cells[cell] ? 0 : 1);
        }
    } else if (const int first = after.level.firstAddress(); first < console::Memory::size) {
        take(first, console::Memory::size - first);
    }
    EnteredLevel& level = runtime.level;
    level.count = after.level.count;
    level.world = after.level.world;
    level.tiles = level.things = after.level.things;
    if (!level.tables) {
        level.tables = std::make_shared<const EnteredLevel::Tables>();
        level.hasLookedForCopies = true;
    }
    return fresh && (!old || *old != *fresh);
}

class MemoryMerge {
public:
    MemoryMerge(const StartUp& before, const StartUp& after, console::Memory& live)
        : m_oldRom(*before.conditions.data), m_newRom(*after.conditions.data), m_old(before.state.console.memory.bytes),
          m_new(after.state.console.memory.bytes), m_live(live.bytes) {}

    /// From `end` on, and in the map's registers unless it has all memory, the game stays as it is.
    int run(int end) {
        for (int address = 0; address < end;) {
            const int length = lengthOfValueAt(address);
            const bool isKept = end < console::Memory::size && (address == reg::mapPage || address == reg::mapWidth);
            if (!isKept && !holdsTheSame(m_old, m_new, address, length))
                merge(address, length);
            else if (address < layout::dataSize && m_oldRom[address] != m_newRom[address])
                mergeOverwritten(address);
            address += length;
        }
        return m_parts;
    }

private:
    using Bytes = std::array<uint8_t, console::Memory::size>;

    static bool isSaved(int address) { return address >= reg::cartData && address < reg::cartData + reg::cartDataSize; }

    static int lengthOfValueAt(int address) {
        if (address == reg::randomHigh || address == reg::buttons)
            return 8;
        return isSaved(address) ? 4 : address == reg::cameraX || address == reg::cameraY ? 2 : 1;
    }

    static bool holdsTheSame(const Bytes& a, const Bytes& b, int address, int length) {
        return length == 1 ? a[address] == b[address] : std::equal(&a[address], &a[address] + length, &b[address]);
    }

    void merge(int address, int length) {
        const bool isScreen = address >= reg::screen && address < reg::screen + reg::pageSize;
        if (address < layout::sharedMap || isScreen)
            return mergePixels(address, isScreen);
        // The player's saves, and the random numbers that play has drawn, are not the edit's to take back.
        const bool isPlays = isSaved(address) || address == reg::randomHigh;
        if (address == reg::buttons || (isPlays && !holdsTheSame(m_old, m_live, address, length)))
            return;
        std::copy_n(&m_new[address], length, &m_live[address]);
        m_parts |= address == reg::randomHigh ? 0 : partAt(address);
    }

    /// A byte has two. What play has drawn on the screen lies over what the start-up drew.
    void mergePixels(int address, bool isScreen) {
        for (const int mask : {0x0f, 0xf0}) {
            if (((m_old[address] ^ m_new[address]) & mask) &&
                !(isScreen && ((m_old[address] ^ m_live[address]) & mask))) {
                m_live[address] = (m_live[address] & ~mask) | (m_new[address] & mask);
                m_parts |= partAt(address);
            }
        }
    }

    /// The byte was edited, but both start-ups leave the same there, as when a tile becomes an enemy.
    void mergeOverwritten(int address) {
        uint8_t& byte = m_live[address];
        if (byte == m_newRom[address])
            byte = m_new[address]; // it was put there while the start-up could not be run
        else if (byte == m_oldRom[address] && byte != m_old[address])
            byte = m_newRom[address]; // play has called reload()
    }

    const cart::Data& m_oldRom;
    const cart::Data& m_newRom;
    const Bytes& m_old;
    const Bytes& m_new;
    Bytes& m_live;
    int m_parts = 0;
};

} // namespace

int patchData(const cart::Data& before, const cart::Data& after, cart::Data& rom, console::Memory* ram) {
    int parts = 0;
    for (int address = 0; address < layout::dataSize; ++address) {
        if (before[address] == after[address] || rom[address] == after[address])
            continue;
        parts |= partAt(address);
        rom[address] = after[address];
        if (ram)
            ram->bytes[address] = after[address];
    }
    return parts;
}

int patchBorrowed(Runtime& runtime, const std::string& cart, const std::shared_ptr<const cart::Data>& edited,
                  const StartUp* startUp) {
    int parts = 0;
    for (BorrowedData& borrowed : runtime.borrowed) {
        if (borrowed.cart != cart)
            continue;
        const auto before = std::exchange(borrowed.editedData, edited);
        if (startUp && std::ranges::any_of(startUp->borrowed, [&](const BorrowedData& early) {
                return early.cart == cart && early.to == borrowed.to && early.from == borrowed.from &&
                       early.length == borrowed.length;
            }))
            continue;
        for (int at = 0; at < std::min(borrowed.length, layout::dataSize - borrowed.from); ++at) {
            const int from = borrowed.from + at;
            uint8_t& byte = runtime.console.memory.bytes[(borrowed.to + at) & 0xffff];
            if ((*before)[from] != (*edited)[from] && byte == (*before)[from]) {
                byte = (*edited)[from];
                parts |= partAt(from);
            }
        }
    }
    return parts;
}

int patchUnpacked(Runtime& runtime, const Game& game) {
    int parts = 0;
    for (const int address : runtime.unpacked.follow(game.name, game.assets, runtime.console.memory))
        parts |= address == layout::music ? EditReport::Sounds : EditReport::Pictures;
    if (game.name == runtime.program->game().name && runtime.level.followTiles(game.assets, runtime.console.memory))
        parts |= EditReport::Level;
    return parts;
}

int mergeConsole(Runtime& runtime, const StartUp& before, const StartUp& after) {
    const ByteState& old = before.state;
    const ByteState& fresh = after.state;
    // The memory of a level that play has entered is not the start-up's to change.
    const bool isInFirstLevel = runtime.level.count == before.level.count;
    const int levels =
        std::min({before.level.firstAddress(), after.level.firstAddress(), runtime.level.firstAddress()});
    int parts = MemoryMerge(before, after, runtime.console.memory).run(isInFirstLevel ? console::Memory::size : levels);
    if (isInFirstLevel)
        parts = mergeFirstLevel(runtime, before, after) ? (parts & ~EditReport::Memory) | EditReport::Level : parts;
    runtime.unpacked.noteStartUp(before.unpacked, after.unpacked);
    if (old.console.tlinePrecision != fresh.console.tlinePrecision)
        runtime.console.tlinePrecision = fresh.console.tlinePrecision;
    if (runtime.menu.applyDifference(old.menu, fresh.menu))
        parts |= EditReport::Menu;
    if (old.pacer.targetRate() != fresh.pacer.targetRate())
        runtime.pacer.setTargetRate(fresh.pacer.targetRate());
    // Music that play has moved on to goes on.
    if (old.lastMusic != fresh.lastMusic && runtime.lastMusic == old.lastMusic) {
        const MusicCall wanted = runtime.lastMusic = fresh.lastMusic;
        runtime.audio.music(runtime.console.memory.bytes, wanted.pattern, wanted.fade, wanted.channels);
        parts |= EditReport::Music;
    }
    if (after.saveSlot.isOpen() && !runtime.saveSlot.isOpen()) {
        runtime.saveSlot = after.saveSlot;
        runtime.saveSlot.capture(runtime.console.memory);
        runtime.saveSlot.markSaved();
    }
    return parts;
}

} // namespace vm
