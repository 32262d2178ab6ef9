#pragma once

#include <string>
#include <vector>
#include <zlib.h>

namespace support {

/// Makes Aseprite files, chunk by chunk.
class AsepriteWriter {
public:
    struct Layer {
        std::string name = "layer";
        /// 1 is visible, 8 the background and 64 a reference.
        int flags = 1;
        /// 1 is a group and 2 a tilemap.
        int type = 0;
        int level = 0, blendMode = 0, opacity = 255;
    };

    /// `depth` is 8, 16 or 32.
    AsepriteWriter(int width, int height, int depth) : m_width(width), m_height(height), m_depth(depth) { frame(); }

    /// The chunks after it belong to a new frame.
    AsepriteWriter& frame(int milliseconds = 100) {
        m_frames.push_back({milliseconds, 0, {}});
        return *this;
    }
    AsepriteWriter& layer(const Layer& one) {
        return chunk(0x2004, word(one.flags) + word(one.type) + word(one.level) + zeros(4) + word(one.blendMode) +
                                 static_cast<char>(one.opacity) + zeros(3) + text(one.name) +
                                 zeros(one.type == 2 ? 4 : 0));
    }
    /// One that is as wide as the file, unless `width` says otherwise.
    AsepriteWriter& cel(int layer, const std::string& pixels, int x = 0, int y = 0, int width = 0, int zIndex = 0) {
        width = width > 0 ? width : m_width;
        const int height = static_cast<int>(pixels.size()) / (m_depth / 8) / width;
        return chunk(0x2005, celStart(layer, x, y, 2, zIndex) + word(width) + word(height) + compressed(pixels));
    }
    AsepriteWriter& linkedCel(int layer, int frame) { return chunk(0x2005, celStart(layer, 0, 0, 1, 0) + word(frame)); }
    /// One row. Bit 31 of a tile flips it across.
    AsepriteWriter& tileCel(int layer, const std::vector<uint32_t>& tiles) {
        std::string bytes;
        for (const uint32_t tile : tiles)
            bytes += doubleWord(tile);
        return chunk(0x2005, celStart(layer, 0, 0, 3, 0) + word(tiles.size()) + word(1) + word(32) +
                                 doubleWord(0x1fffffff) + doubleWord(1U << 31) + doubleWord(1U << 30) +
                                 doubleWord(1U << 29) + zeros(10) + compressed(bytes));
    }
    /// Tiles of one row each. Without pixels, they are in another file.
    AsepriteWriter& tileset(int count, int width, const std::string& pixels) {
        return chunk(0x2023,
                     zeros(4) + doubleWord(pixels.empty() ? 5 : 6) + doubleWord(count) + word(width) + word(1) +
                         zeros(16) + text("tiles") +
                         (pixels.empty() ? zeros(8) : doubleWord(compressed(pixels).size()) + compressed(pixels)));
    }
    /// 0xRRGGBB.
    AsepriteWriter& palette(const std::vector<uint32_t>& colours) {
        std::string entries;
        for (const uint32_t rgb : colours)
            entries += zeros(2) + opaque(rgb);
        return chunk(0x2019,
                     doubleWord(colours.size()) + zeros(4) + doubleWord(colours.size() - 1) + zeros(8) + entries);
    }
    AsepriteWriter& tag(const std::string& name, int first, int last, int direction = 0) {
        return chunk(0x2018, word(1) + zeros(8) + word(first) + word(last) + static_cast<char>(direction) + zeros(12) +
                                 text(name));
    }

    std::string bytes() const {
        std::string body;
        for (const Frame& one : m_frames)
            body += doubleWord(16 + one.chunks.size()) + word(0xf1fa) + word(one.count) + word(one.milliseconds) +
                    zeros(6) + one.chunks;
        std::string header = doubleWord(128 + body.size()) + word(0xa5e0) + word(m_frames.size()) + word(m_width) +
                             word(m_height) + word(m_depth) + doubleWord(3);
        header.resize(128);
        return header + body;
    }

    /// A pixel of a file with 32 bits.
    static std::string opaque(uint32_t rgb) {
        return {static_cast<char>(rgb >> 16), static_cast<char>(rgb >> 8), static_cast<char>(rgb), '\xff'};
    }

private:
    struct Frame {
        int milliseconds, count;
        std::string chunks;
    };

    static std::string zeros(size_t count) { return std::string().append(count, '\0'); }
    static std::string word(size_t value) { return {static_cast<char>(value), static_cast<char>(value >> 8)}; }
    static std::string doubleWord(size_t value) { return word(value) + word(value >> 16); }
    static std::string text(const std::string& letters) { return word(letters.size()) + letters; }
    static std::string celStart(int layer, int x, int y, int type, int zIndex) {
        return word(layer) + word(x) + word(y) + '\xff' + word(type) + word(zIndex) + zeros(5);
    }
    static std::string compressed(const std::string& plain) {
        uLongf size = compressBound(plain.size());
        std::string packed = zeros(size);
        compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(plain.data()),
                 plain.size());
        return packed.substr(0, size);
    }
    AsepriteWriter& chunk(int type, const std::string& data) {
        m_frames.back().chunks += doubleWord(6 + data.size()) + word(type) + data;
        ++m_frames.back().count;
        return *this;
    }

    int m_width, m_height, m_depth;
    std::vector<Frame> m_frames;
};

} // namespace support
