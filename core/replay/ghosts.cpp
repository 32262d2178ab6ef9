#include "replay/ghosts.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace replay {
namespace {

using cart::layout::side;
using console::Point;
using Shot = Ghosts::Shot;

/// A camera that goes further between two shots has cut to another scene.
constexpr int longestScroll = 32;
constexpr int largestFigure = 24;

Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}

Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

bool isOnScreen(Point pixel) {
    return pixel.x >= 0 && pixel.x < side && pixel.y >= 0 && pixel.y < side;
}

uint8_t colourAt(const Shot& shot, Point pixel) {
    return isOnScreen(pixel) ? shot.picture[pixel.y * side + pixel.x] : noGhost;
}

bool isCommonest(std::span<const Shot> shots, Point place, uint8_t colour) {
    std::array<uint8_t, 32> counts{};
    for (const Shot& shot : shots) {
        if (const uint8_t seen = colourAt(shot, place - shot.camera); seen != noGhost)
            ++counts[seen];
    }
    return counts[colour] == std::ranges::max(counts);
}

bool isSameScene(const Shot& shot, const Shot& other) {
    const Point scroll = shot.camera - other.camera;
    return std::max(std::abs(scroll.x), std::abs(scroll.y)) <= longestScroll;
}

/// Whether the pixels around `pixel` are in `other` too, moved by no more than the camera was.
bool isScenery(const Shot& shot, Point pixel, const Shot& other) {
    constexpr int reach = 1;
    const auto matches = [&](Point shift) {
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const uint8_t here = colourAt(shot, pixel + Point{x, y});
                const uint8_t there = colourAt(other, pixel + Point{x, y} + shift);
                if (here != there && here != noGhost && there != noGhost)
                    return false;
            }
        }
        return true;
    };
    const Point scroll = shot.camera - other.camera;
    for (int y = std::min(0, scroll.y); y <= std::max(0, scroll.y); ++y) {
        for (int x = std::min(0, scroll.x); x <= std::max(0, scroll.x); ++x) {
            if (matches({x, y}))
                return true;
        }
    }
    return false;
}

/// Pixels that touch, if only by a corner.
using Patch = std::vector<Point>;

std::vector<Patch> patchesOf(cart::Picture left, bool isByColour) {
    std::vector<Patch> patches;
    for (int at = 0; at < side * side; ++at) {
        const uint8_t colour = std::exchange(left[at], noGhost);
        if (colour == noGhost)
            continue;
        Patch& patch = patches.emplace_back(1, Point{at % side, at / side});
        for (size_t next = 0; next < patch.size(); ++next) {
            for (int way = 0; way < 9; ++way) {
                const Point pixel = patch[next] + Point{way % 3 - 1, way / 3 - 1};
                const uint8_t there = isOnScreen(pixel) ? left[pixel.y * side + pixel.x] : noGhost;
                if (isByColour ? there == colour : there != noGhost) {
                    left[pixel.y * side + pixel.x] = noGhost;
                    patch.push_back(pixel);
                }
            }
        }
    }
    return patches;
}

void drop(cart::Picture& picture, const Patch& patch) {
    for (const Point pixel : patch)
        picture[pixel.y * side + pixel.x] = noGhost;
}

int spanOf(const Patch& patch) {
    const auto [left, right] = std::ranges::minmax(patch, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(patch, {}, &Point::y);
    return std::max(right.x - left.x, bottom.y - top.y) + 1;
}

void dropLarge(cart::Picture& picture, std::span<const Patch> patches, int longestSpan) {
    for (const Patch& patch : patches) {
        if (spanOf(patch) > longestSpan)
            drop(picture, patch);
    }
}

/// A planet or an airship, with all that is drawn on it. A wider patch may be a figure on the edge of a hill.
void dropBulky(cart::Picture& picture, std::span<const Patch> patches) {
    for (const Patch& patch : patches) {
        const int span = spanOf(patch);
        if (span > largestFigure && span <= 2 * largestFigure && 3 * std::ssize(patch) > span * span)
            drop(picture, patch);
    }
}

/// Stars, snow and rain.
void dropCrowd(cart::Picture& picture, std::span<const Patch> patches) {
    constexpr int crowd = 10;
    const auto isSpeck = [](const Patch& patch) { return patch.size() <= 5; };
    if (std::ranges::count_if(patches, isSpeck) < crowd)
        return;
    for (const Patch& patch : patches | std::views::filter(isSpeck))
        drop(picture, patch);
}

} // namespace

Ghosts::Ghosts(std::span<const Shot> shots) {
    const bool scrolls = std::ranges::adjacent_find(shots, std::not_equal_to(), &Shot::camera) != shots.end();
    for (size_t index = 0; index < shots.size(); ++index) {
        const Shot& shot = shots[index];
        const auto isNear = [&](size_t other) { return other < shots.size() && isSameScene(shot, shots[other]); };
        // With nothing to compare it with, all of it would seem to move.
        if (!isNear(index - 1) && !isNear(index + 1))
            continue;
        cart::Picture moving = shot.picture;
        for (int at = 0; at < side * side; ++at) {
            const Point pixel{at % side, at / side};
            const auto isSceneryIn = [&](size_t other) {
                return scrolls && isNear(other) && isScenery(shot, pixel, shots[other]);
            };
            if (isCommonest(shots, pixel + shot.camera, moving[at]) || isSceneryIn(index - 1) || isSceneryIn(index + 1))
                moving[at] = noGhost;
        }
        dropBulky(moving, patchesOf(moving, false));
        // A hill or a cloud shows what moved only along its edge.
        dropLarge(moving, patchesOf(shot.picture, true), largestFigure);
        const std::vector<Patch> things = patchesOf(moving, false);
        // A figure may be touching another.
        dropLarge(moving, things, largestFigure * 3 / 2);
        dropCrowd(moving, things);
        for (int at = 0; at < side * side; ++at) {
            if (moving[at] != noGhost)
                m_specks.push_back({Point{at % side, at / side} + shot.camera, moving[at]});
        }
    }
}

cart::Picture Ghosts::seenFrom(Point camera) const {
    cart::Picture picture;
    picture.fill(noGhost);
    for (const Speck& speck : m_specks) {
        if (const Point pixel = speck.place - camera; isOnScreen(pixel))
            picture[pixel.y * side + pixel.x] = speck.colour;
    }
    return picture;
}

} // namespace replay
