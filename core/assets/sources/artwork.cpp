#include "assets/sources/artwork.h"

#include "assets/sources/aseprite.h"
#include "cart/model/error.h"
#include "cart/pictures/pictures.h"
#include "project/asset_list.h"

#include <algorithm>
#include <cmath>

namespace assets {
namespace {

using cart::spriteSide;
using cart::spritesPerRow;

// As the sprite editor has them.
constexpr int fastestBeat = 60;
constexpr int longestHold = 16;
constexpr int longestAnimation = 64;
constexpr size_t mostAnimations = 64;

/// The slowest beat that comes as close to the durations as any.
void setTiming(ArtAnimation& animation, const std::vector<int>& milliseconds) {
    double leastError = INFINITY;
    for (int speed = 1; speed <= fastestBeat; ++speed) {
        std::vector<int> holds;
        double error = 0;
        for (const int duration : milliseconds) {
            holds.push_back(std::clamp((duration * speed + 500) / 1000, 1, longestHold));
            error += std::abs(holds.back() * 1000.0 / speed - duration);
        }
        if (error < leastError - 0.5 * static_cast<double>(holds.size())) {
            leastError = error;
            animation.speed = speed;
            animation.holds = std::move(holds);
        }
    }
}

Artwork artworkOf(const AsepriteFile& file, size_t mostFrames) {
    Artwork art{{}, (file.width + spriteSide - 1) / spriteSide, (file.height + spriteSide - 1) / spriteSide};
    const int across = std::max(1, spritesPerRow / art.frameColumns);
    const size_t room = std::max(1, spritesPerRow / art.frameColumns * (spritesPerRow / art.frameRows));
    std::vector<cart::Image> frames = drawFrames(file, std::min(room, mostFrames));
    const auto count = static_cast<int>(frames.size());
    if (std::min(file.frames.size(), mostFrames) > room)
        art.remarks.push_back(cart::Message::tr("%1: a sheet has room for %2 of its %3 frames")
                                  .arg(file.name)
                                  .arg(room)
                                  .arg(file.frames.size()));
    if (count == 1) {
        art.image = std::move(frames.front());
    } else {
        art.image = {std::min(count, across) * art.frameColumns * spriteSide,
                     (count + across - 1) / across * art.frameRows * spriteSide,
                     {}};
        art.image.pixels.resize(static_cast<size_t>(art.image.width) * art.image.height);
    }
    const auto spriteOf = [&](int frame) {
        return frame / across * art.frameRows * spritesPerRow + frame % across * art.frameColumns;
    };
    for (int frame = 0; frame < count && count > 1; ++frame) {
        const int left = spriteOf(frame) % spritesPerRow * spriteSide;
        const int top = spriteOf(frame) / spritesPerRow * spriteSide;
        for (int y = 0; y < file.height; ++y)
            std::copy_n(&frames[frame].pixels[y * file.width], file.width,
                        &art.image.pixels[(top + y) * art.image.width + left]);
    }

    std::vector<AsepriteFile::Tag> tags = file.tags;
    if (tags.empty() && count > 1)
        tags.push_back({"", 0, std::min(count, longestAnimation) - 1});
    for (const AsepriteFile::Tag& tag : tags) {
        if (tag.last >= count || tag.last - tag.first >= longestAnimation || art.animations.size() == mostAnimations) {
            if (mostFrames > 1 && art.remarks.size() < mostAnimations)
                art.remarks.push_back(
                    cart::Message::tr("%1: there is no room for the tag \"%2\"").arg(file.name).arg(tag.name));
            continue;
        }
        ArtAnimation& animation = art.animations.emplace_back(ArtAnimation{tag.name, 1, {}, {}, tag.bounces});
        std::vector<int> milliseconds;
        for (int step = 0; step <= tag.last - tag.first; ++step) {
            const int frame = tag.isReversed ? tag.last - step : tag.first + step;
            animation.sprites.push_back(spriteOf(frame));
            milliseconds.push_back(file.frames[frame].milliseconds);
        }
        setTiming(animation, milliseconds);
    }
    return art;
}

} // namespace

std::vector<int> ArtAnimation::beats() const {
    const auto count = static_cast<int>(sprites.size());
    std::vector<int> all;
    for (int place = 0; place < (bounces ? std::max(2 * count - 2, count) : count); ++place) {
        const int frame = place < count ? place : 2 * count - 2 - place;
        all.insert(all.end(), holds[frame], sprites[frame]);
    }
    return all;
}

Artwork readArtwork(std::string_view bytes, const std::string& file, size_t mostFrames) {
    if (isAseprite(bytes) || (project::isAsepriteName(file) && !bytes.starts_with(cart::pngSignature)))
        return artworkOf(readAseprite(bytes, file), mostFrames);
    return {cart::decodePng(bytes, file)};
}

} // namespace assets
