#include "vm/runtime/arena.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

namespace vm {
namespace {

constexpr uint32_t runLength = 4096;
constexpr uint32_t worthMerging = 256 << 10;
constexpr int searchLimit = 8;

} // namespace

Arena::Arena() : m_memory(platform::allocateLarge(capacity)) {
    clear();
}

void Arena::clear() {
    new (m_memory.get()) Header;
}

void* Arena::allocateAnew(size_t size) {
    if (size >= capacity)
        return nullptr;
    const uint32_t needed = rounded(size);
    const uint32_t offset = needed > smallLimit ? takeLarge(needed) : cutSmall(needed);
    return offset != 0 ? m_memory.get() + offset : nullptr;
}

void Arena::restore(std::span<const std::byte> bytes) {
    std::memcpy(m_memory.get(), bytes.data(), bytes.size());
}

int Arena::listFor(uint32_t size) {
    return static_cast<int>(size <= smallLimit ? size / grain : smallLimit / grain + std::bit_width(size / smallLimit));
}

void Arena::addFree(uint32_t offset, uint32_t size) {
    if (size == 0)
        return;
    blockAt(offset) = {std::exchange(header().lists[listFor(size)], offset), size};
    header().freeBytes += size;
}

uint32_t Arena::unlink(uint32_t& link) {
    header().freeBytes -= blockAt(link).size;
    return std::exchange(link, blockAt(link).next);
}

uint32_t Arena::cutSmall(uint32_t size) {
    Header& state = header();
    if (state.runSize < size) {
        addFree(state.runStart, std::exchange(state.runSize, 0));
        if (const uint32_t block = findLarge(smallLimit + grain)) {
            state.runStart = block;
            state.runSize = blockAt(block).size;
        } else {
            state.runStart = takeLarge(runLength);
            if (state.runStart == 0)
                return 0;
            state.runSize = runLength;
        }
    }
    state.runSize -= size;
    return std::exchange(state.runStart, state.runStart + size);
}

uint32_t Arena::takeLarge(uint32_t size) {
    Header& state = header();
    uint32_t block = findLarge(size);
    const bool wasteful = state.freeBytes > std::max(worthMerging, state.top / 2) && state.freedSinceMerge > state.top;
    if (block == 0 && (wasteful || (state.top + size > capacity && state.freedSinceMerge > 0))) {
        merge();
        block = findLarge(size);
    }
    if (block != 0) {
        addFree(block + size, blockAt(block).size - size);
        return block;
    }
    return state.top + size <= capacity ? std::exchange(state.top, state.top + size) : 0;
}

uint32_t Arena::findLarge(uint32_t size) {
    for (int list = listFor(size); list < listCount; ++list) {
        uint32_t* link = &header().lists[list];
        for (int tried = 0; *link != 0 && tried < searchLimit; ++tried, link = &blockAt(*link).next) {
            if (blockAt(*link).size >= size)
                return unlink(*link);
        }
    }
    return 0;
}

void Arena::merge() {
    Header& state = header();
    addFree(state.runStart, std::exchange(state.runSize, 0));
    std::vector<uint32_t> offsets;
    for (uint32_t& list : state.lists) {
        while (list != 0)
            offsets.push_back(unlink(list));
    }
    std::ranges::sort(offsets);
    for (size_t at = 0; at < offsets.size();) {
        const uint32_t start = offsets[at];
        uint32_t end = start;
        for (; at < offsets.size() && offsets[at] == end; ++at)
            end += blockAt(end).size;
        if (end == state.top)
            state.top = start;
        else
            addFree(start, end - start);
    }
    state.freedSinceMerge = 0;
}

} // namespace vm
