#pragma once

#include <string>

namespace cart {

/// Rows of bytes that lie in memory as those of the sprite sheet do: a picture, or a bank of sounds.
struct MemoryBlock {
    /// From the start of one row to that of the next.
    static constexpr int stride = 64;

    /// In bytes, and at most the stride.
    int width = 0;
    std::string bytes;

    int height() const { return width == 0 ? 0 : static_cast<int>(bytes.size()) / width; }
    /// Where one of the bytes lies, from the block's address.
    int offsetOf(size_t index) const { return static_cast<int>(index / width * stride + index % width); }
    /// From its address to the end of its last row.
    int extent() const { return bytes.empty() ? 0 : offsetOf(bytes.size() - 1) + 1; }
    bool operator==(const MemoryBlock&) const = default;
};

} // namespace cart
