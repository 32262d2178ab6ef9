#pragma once

#include "cart/model/message.h"
#include "cart/pictures/png.h"

namespace assets {

/// A tag of an Aseprite file, in the terms of the sprite editor's animations.
struct ArtAnimation {
    std::string name;
    /// Beats a second.
    int speed = 1;
    /// For each frame: the sprite at its top left, if the artwork lies at the sheet's corner; and its beats.
    std::vector<int> sprites, holds;
    /// At the end it runs back to the start.
    bool bounces = false;

    /// The sprite at each beat of one round.
    std::vector<int> beats() const;
};

/// What a PNG or an Aseprite file shows.
struct Artwork {
    /// Several frames lie in rows of up to 128 pixels, each at the corner of a sprite.
    cart::Image image;
    /// Of one frame, in sprites.
    int frameColumns = 0, frameRows = 0;
    /// A file with several frames and no tags has one, without a name.
    std::vector<ArtAnimation> animations{};
    /// About what was left out.
    std::vector<cart::Message> remarks{};
};

/// By its content. Takes at most `mostFrames` frames, and no more than fit on a sheet. Throws cart::Error.
Artwork readArtwork(std::string_view bytes, const std::string& file, size_t mostFrames = SIZE_MAX);

} // namespace assets
