#pragma once

#include "cart/pictures/png.h"

#include <array>
#include <map>

/// Aseprite's files, after the specification that is published with it.
namespace assets {

struct AsepriteFile {
    struct Layer {
        enum class Type { Image, Group, Tilemap };

        std::string name;
        Type type = Type::Image;
        /// Index of its group, or -1.
        int parent = -1;
        /// It and its groups are visible, and it is no reference.
        bool isShown = false;
        bool isBackground = false;
        int blendMode = 0;
        int opacity = 255;
        uint32_t tileset = 0;
    };

    /// What one layer has in one frame.
    struct Cel {
        int x = 0, y = 0, opacity = 255, zIndex = 0;
        /// In pixels, or in tiles.
        int width = 0, height = 0;
        bool isCompressed = false, hasTiles = false;
        /// The bits of a tile: its number, and its flips across, down and along the diagonal.
        std::array<uint32_t, 4> tileBits{};
        std::string_view data;
    };

    struct Frame {
        int milliseconds = 0;
        /// By layer.
        std::map<int, Cel> cels;
        /// Index of `palettes`.
        size_t palette = 0;
    };

    struct Tileset {
        int count = 0, width = 0, height = 0;
        /// Compressed. Empty if the tiles are in another file.
        std::string_view data;
    };

    struct Tag {
        std::string name;
        int first = 0, last = 0;
        bool isReversed = false, bounces = false;
    };

    /// For messages.
    std::string name;
    int width = 0, height = 0;
    /// 1 for indexed, 2 for grey and 4 for RGBA.
    int bytesPerPixel = 0;
    uint8_t transparentIndex = 0;
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::vector<std::array<cart::Rgba, 256>> palettes{{}};
    std::map<uint32_t, Tileset> tilesets;
    std::vector<Tag> tags;
};

bool isAseprite(std::string_view bytes);
/// The result points into `bytes`. Throws cart::Error if the file is damaged, or wider or higher than maxImageSide.
AsepriteFile readAseprite(std::string_view bytes, const std::string& name);

/// The first `count` frames, each with its visible layers flattened. Throws cart::Error if the pixels are damaged or
/// too many, or naming what cannot be drawn.
std::vector<cart::Image> drawFrames(const AsepriteFile& file, size_t count);

} // namespace assets
