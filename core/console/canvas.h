#pragma once

#include "cart/model/layout.h"
#include "console/lanes.h"
#include "console/memory.h"

#include <algorithm>

namespace console {

/// System cycles of PICO-8's processor: what every drawing call returns.
using Cycles = int;

/// The cost of work that goes `perStep` pixels at a time, at least one step.
constexpr Cycles stepCost(int pixels, int perStep) {
    return 2 * std::max(1, pixels / perStep);
}

struct Point {
    int x = 0, y = 0;

    bool operator==(const Point&) const = default;
};

/// A rectangle of pixels without its right and bottom edges.
struct Box {
    int left = 0, top = 0, right = 0, bottom = 0;

    /// The box that holds both pixels.
    static Box between(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1};
    }

    bool isEmpty() const { return left >= right || top >= bottom; }
    int area() const { return isEmpty() ? 0 : (right - left) * (bottom - top); }
    bool contains(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }

    Box operator&(const Box& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
};

constexpr Box wholeScreen{0, 0, cart::layout::side, cart::layout::side};

inline Point camera(const Memory& memory) {
    return {memory.load<int16_t>(reg::cameraX), memory.load<int16_t>(reg::cameraY)};
}

/// A cart's coordinates as the screen's. Like all of PICO-8's numbers, they wrap at 16 bits.
inline Point onScreen(const Memory& memory, Point point) {
    const Point offset = camera(memory);
    return {static_cast<int16_t>(point.x - offset.x), static_cast<int16_t>(point.y - offset.y)};
}

/// Always within the screen, whatever was poked.
inline Box clipBox(const Memory& memory) {
    const uint8_t* edges = &memory.bytes[reg::clip];
    return {edges[0], edges[1], std::min<int>(edges[2], cart::layout::side),
            std::min<int>(edges[3], cart::layout::side)};
}

/// Whether a pixel lies on a screen or a sheet.
constexpr bool isOnPage(int x, int y) {
    return static_cast<unsigned>(x | y) < cart::layout::side;
}

inline bool isVisible(const Memory& memory, int x, int y) {
    constexpr uint32_t unclipped = 0x80800000;
    return memory.load<uint32_t>(reg::clip) == unclipped ? isOnPage(x, y) : clipBox(memory).contains(x, y);
}

/// A pixel of a screen or sheet.
inline int pixelAt(const uint8_t* page, int x, int y) {
    return page[y * reg::rowSize + (x >> 1)] >> ((x & 1) * 4) & 15;
}

inline void setPixel(uint8_t* page, int x, int y, int colour) {
    uint8_t& pair = page[y * reg::rowSize + (x >> 1)];
    pair ^= (pair ^ (colour & 15) * 0x11) & 15 << ((x & 1) * 4);
}

/// A row of the screen is drawn in four chunks of one vector each.
namespace chunk {

constexpr int of(int x) {
    return static_cast<int>(static_cast<unsigned>(x) / lanes::pixels);
}

/// For even and odd x: a row of set pixels, the byte that holds x, and a row of clear ones.
inline constexpr auto edges = [] {
    std::array<std::array<uint8_t, 2 * reg::rowSize>, 2> rows{};
    for (auto& row : rows)
        std::fill_n(row.begin(), reg::rowSize, 0xff);
    rows[1][reg::rowSize] = 0x0f;
    return rows;
}();

/// The pixels of a chunk from `left` up to `right`, which are in order and within 0-128.
inline Lanes mask(int index, int left, int right) {
    const auto before = [index](int x) {
        return lanes::load(edges[x & 1].data() + reg::rowSize - (x >> 1) + index * lanes::count);
    };
    return before(left) ^ before(right);
}

} // namespace chunk
} // namespace console
