#include "vm/runtime/unpacked_blocks.h"

#include <algorithm>
#include <utility>

namespace vm {
namespace {

constexpr size_t mostUnpacked = 64;

uint8_t& byteOf(console::Memory& memory, int address, int offset) {
    return memory.bytes[(address + offset) % console::Memory::size];
}

/// The game may have drawn over a part of it.
bool isMostlyThere(const UnpackedBlocks::Entry& entry, console::Memory& memory) {
    // Of the bytes that are 0, and of the others.
    std::array<int, 2> lead{};
    for (size_t index = 0; index < entry.block->bytes.size(); ++index) {
        const auto byte = static_cast<uint8_t>(entry.block->bytes[index]);
        lead[byte == 0 ? 0 : 1] += byteOf(memory, entry.address, entry.block->offsetOf(index)) == byte ? 1 : -1;
    }
    return lead[0] + lead[1] > 0 && lead[1] >= 0;
}

} // namespace

void UnpackedBlocks::note(Entry entry) {
    std::erase_if(m_entries, [&](const Entry& earlier) { return earlier.address == entry.address; });
    if (m_entries.size() == mostUnpacked)
        m_entries.erase(m_entries.begin());
    m_entries.push_back(std::move(entry));
}

void UnpackedBlocks::noteStartUp(const UnpackedBlocks& before, const UnpackedBlocks& after) {
    for (const Entry& entry : after.m_entries) {
        const auto isIt = [&](const Entry& old) { return old.address == entry.address && old.name == entry.name; };
        if (std::ranges::none_of(before.m_entries, isIt) || std::ranges::any_of(m_entries, isIt))
            note(entry);
    }
}

void UnpackedBlocks::followCopy(int to, int from, int length) {
    const auto liesIn = [length](const Entry& entry, int start) {
        return entry.address >= start && entry.address + entry.block->extent() <= start + length;
    };
    std::vector<Entry> copies;
    for (const Entry& entry : m_entries) {
        if (liesIn(entry, from))
            copies.emplace_back(entry).address += to - from;
    }
    std::erase_if(m_entries, [&](const Entry& entry) { return liesIn(entry, to); });
    for (Entry& copy : copies)
        note(std::move(copy));
}

std::vector<int> UnpackedBlocks::follow(const std::string& cart, const cart::LiveAssets& assets,
                                        console::Memory& memory) {
    std::vector<int> changed;
    for (Entry& entry : m_entries) {
        const auto now = assets.blocks.find(entry.name);
        if (entry.cart != cart || now == assets.blocks.end() || *now->second == *entry.block ||
            !isMostlyThere(entry, memory))
            continue;
        const cart::MemoryBlock& before = *entry.block;
        const cart::MemoryBlock& after = *now->second;
        for (size_t index = 0; index < after.bytes.size(); ++index) {
            uint8_t& byte = byteOf(memory, entry.address, after.offsetOf(index));
            const size_t x = index % after.width;
            const size_t oldIndex = index / after.width * before.width + x;
            const bool isNew = std::cmp_greater_equal(x, before.width) || oldIndex >= before.bytes.size();
            for (const int pixel : {0x0f, 0xf0}) {
                if (isNew || ((after.bytes[index] ^ before.bytes[oldIndex]) & pixel) != 0)
                    byte = (byte & ~pixel) | (after.bytes[index] & pixel);
            }
        }
        entry.block = now->second;
        changed.push_back(entry.address);
    }
    return changed;
}

} // namespace vm
