#pragma once

#include "platform/memory/large_block.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace vm {

/// The memory that Lua lives in. It never moves, and its own bookkeeping is inside it, so bytes() is the whole heap.
class Arena {
public:
    /// Room for the 2 MB that a cart may keep, which take up to four times that here, and for garbage.
    static constexpr size_t capacity = size_t{48} << 20;

    Arena();

    /// Frees everything.
    void clear();
    /// Null if there is no room.
    void* allocate(size_t size) {
        if (size > smallLimit || header().lists[rounded(size) / grain] == 0)
            return allocateAnew(size);
        return m_memory.get() + unlink(header().lists[rounded(size) / grain]);
    }
    void release(void* block, size_t size) {
        addFree(static_cast<std::byte*>(block) - m_memory.get(), rounded(size));
        header().freedSinceMerge = std::min<uint32_t>(header().freedSinceMerge + size, capacity);
    }

    /// Everything up to the last byte in use.
    std::span<const std::byte> bytes() const { return {m_memory.get(), header().top}; }
    /// Takes back what bytes() of this same arena gave.
    void restore(std::span<const std::byte> bytes);

private:
    static constexpr uint32_t grain = 8;
    /// Up to this size each size has a list of free blocks; above it, each power of two has.
    static constexpr uint32_t smallLimit = 512;
    static constexpr int listCount = smallLimit / grain + 24;

    /// Blocks are known by their offsets; 0 is none.
    struct FreeBlock {
        uint32_t next;
        uint32_t size;
    };
    struct Header {
        uint32_t top = sizeof(Header);
        uint32_t freeBytes = 0;
        uint32_t freedSinceMerge = 0;
        /// What is left of the block that small ones are being cut from.
        uint32_t runStart = 0;
        uint32_t runSize = 0;
        uint32_t padding = 0;
        std::array<uint32_t, listCount> lists{};
    };
    static_assert(sizeof(Header) % grain == 0);

    static uint32_t rounded(size_t size) { return (size + grain - 1) & ~(grain - 1); }
    static int listFor(uint32_t size);
    Header& header() const { return *reinterpret_cast<Header*>(m_memory.get()); }
    FreeBlock& blockAt(uint32_t offset) const { return *reinterpret_cast<FreeBlock*>(m_memory.get() + offset); }

    void* allocateAnew(size_t size);
    void addFree(uint32_t offset, uint32_t size);
    uint32_t unlink(uint32_t& link);
    uint32_t cutSmall(uint32_t size);
    uint32_t takeLarge(uint32_t size);
    /// A whole free block of at least that size, from the lists of large ones.
    uint32_t findLarge(uint32_t size);
    /// Joins neighbouring free blocks, so that memory freed in one size can serve another.
    void merge();

    platform::LargeBlock m_memory;
};

} // namespace vm
