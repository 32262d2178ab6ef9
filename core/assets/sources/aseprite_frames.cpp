#include "assets/sources/aseprite.h"
#include "cart/model/error.h"

#include <algorithm>
#include <zlib.h>

namespace assets {
namespace {

using cart::Error;
using cart::Message;
using cart::Rgba;

Message nameOfBlendMode(int mode) {
    constexpr std::array names{"Normal",     "Multiply",    "Screen",     "Overlay",    "Darken",
                               "Lighten",    "Color Dodge", "Color Burn", "Hard Light", "Soft Light",
                               "Difference", "Exclusion",   "Hue",        "Saturation", "Color",
                               "Luminosity", "Addition",    "Subtract",   "Divide"};
    return Message::verbatim(mode < std::ssize(names) ? names[mode] : std::to_string(mode));
}

Rgba laidOver(Rgba beneath, Rgba pixel, int opacity) {
    const int alpha = (pixel.alpha * opacity + 127) / 255;
    if (alpha == 0)
        return beneath;
    const int total = alpha + (beneath.alpha * (255 - alpha) + 127) / 255;
    const auto mixed = [&](int under, int over) {
        return static_cast<uint8_t>(under + (over - under) * alpha / total);
    };
    return {mixed(beneath.red, pixel.red), mixed(beneath.green, pixel.green), mixed(beneath.blue, pixel.blue),
            static_cast<uint8_t>(total)};
}

class FramePainter {
public:
    explicit FramePainter(const AsepriteFile& file) : m_file(file) {}

    cart::Image draw(const AsepriteFile::Frame& frame) {
        spend(int64_t{m_file.width} * m_file.height);
        m_image = {m_file.width, m_file.height, std::vector<Rgba>(static_cast<size_t>(m_file.width) * m_file.height)};
        m_palette = &m_file.palettes[frame.palette];
        std::vector<std::tuple<int, int, int>> order;
        for (const auto& [layer, cel] : frame.cels) {
            if (m_file.layers[layer].isShown)
                order.emplace_back(layer + cel.zIndex, cel.zIndex, layer);
        }
        std::ranges::sort(order);
        for (const auto& [place, zIndex, layer] : order) {
            m_layer = &m_file.layers[layer];
            requirePlain(layer);
            const AsepriteFile::Cel& cel = frame.cels.at(layer);
            m_opacity = cel.opacity * m_layer->opacity / 255;
            cel.hasTiles ? drawTiles(cel) : drawPixels(cel);
        }
        return std::move(m_image);
    }

private:
    /// Of all that is unpacked and drawn, so that a small file cannot take long.
    static constexpr int64_t mostPixels = 48 << 20;

    void spend(int64_t pixels) {
        m_spent += pixels + 1;
        if (m_spent > mostPixels)
            throw Error(Message::tr("%1: its layers have more than %2 million pixels to draw")
                            .arg(m_file.name)
                            .arg(mostPixels >> 20));
    }

    Error damaged() const {
        return Error(Message::tr("%1: the pixels of the layer \"%2\" are damaged").arg(m_file.name).arg(m_layer->name));
    }

    void requirePlain(int index) {
        for (; index >= 0; index = m_file.layers[index].parent) {
            const AsepriteFile::Layer& layer = m_file.layers[index];
            spend(0);
            if (layer.blendMode != 0)
                throw Error(
                    Message::tr("%1: the layer \"%2\" has the blend mode %3, and only Normal can be drawn here. "
                                "Merge it down, or hide it")
                        .arg(m_file.name)
                        .arg(layer.name)
                        .arg(nameOfBlendMode(layer.blendMode)));
            if (layer.type == AsepriteFile::Layer::Type::Group && layer.opacity != 255)
                throw Error(Message::tr("%1: the group \"%2\" has an opacity of its own, which cannot be drawn here. "
                                        "Flatten it")
                                .arg(m_file.name)
                                .arg(layer.name));
        }
    }

    std::string unpacked(std::string_view data, bool isCompressed, int64_t count, int bytesEach) {
        spend(count);
        std::string bytes(count * bytesEach, '\0');
        uLongf size = bytes.size();
        if (!isCompressed)
            size = data.copy(bytes.data(), size);
        else if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(data.data()),
                            data.size()) != Z_OK)
            throw damaged();
        if (size != bytes.size())
            throw damaged();
        return bytes;
    }

    void plot(int64_t x, int64_t y, const std::string& pixels, int64_t index) {
        if (x < 0 || y < 0 || x >= m_image.width || y >= m_image.height)
            return;
        const auto* const bytes = reinterpret_cast<const uint8_t*>(&pixels[index * m_file.bytesPerPixel]);
        Rgba pixel;
        if (m_file.bytesPerPixel == 4)
            pixel = {bytes[0], bytes[1], bytes[2], bytes[3]};
        else if (m_file.bytesPerPixel == 2)
            pixel = {bytes[0], bytes[0], bytes[0], bytes[1]};
        else if (bytes[0] != m_file.transparentIndex || m_layer->isBackground)
            pixel = (*m_palette)[bytes[0]];
        Rgba& target = m_image.pixels[y * m_image.width + x];
        target = laidOver(target, pixel, m_opacity);
    }

    void drawPixels(const AsepriteFile::Cel& cel) {
        const int64_t count = int64_t{cel.width} * cel.height;
        const std::string pixels = unpacked(cel.data, cel.isCompressed, count, m_file.bytesPerPixel);
        for (int64_t index = 0; index < count; ++index)
            plot(cel.x + index % cel.width, cel.y + index / cel.width, pixels, index);
    }

    void drawTiles(const AsepriteFile::Cel& cel) {
        const auto found = m_file.tilesets.find(m_layer->tileset);
        if (found == m_file.tilesets.end() || found->second.data.empty())
            throw Error(Message::tr("%1: the tiles of the layer \"%2\" are in another file, which is not read")
                            .arg(m_file.name)
                            .arg(m_layer->name));
        const AsepriteFile::Tileset& set = found->second;
        const int64_t area = int64_t{set.width} * set.height;
        const int64_t count = int64_t{cel.width} * cel.height;
        const std::string pixels = unpacked(set.data, true, area * set.count, m_file.bytesPerPixel);
        const std::string tiles = unpacked(cel.data, true, count, 4);
        for (int64_t place = 0; place < count; ++place) {
            uint32_t tile = 0;
            for (int byte = 3; byte >= 0; --byte)
                tile = tile << 8 | static_cast<uint8_t>(tiles[4 * place + byte]);
            const int64_t number = tile & cel.tileBits[0];
            if (number == 0 || number >= set.count)
                continue;
            spend(area);
            for (int64_t index = 0; index < area; ++index) {
                int64_t x = index % set.width;
                int64_t y = index / set.width;
                if (tile & cel.tileBits[3])
                    std::swap(x, y);
                x = tile & cel.tileBits[1] ? set.width - 1 - x : x;
                y = tile & cel.tileBits[2] ? set.height - 1 - y : y;
                plot(cel.x + place % cel.width * set.width + x, cel.y + place / cel.width * set.height + y, pixels,
                     number * area + index);
            }
        }
    }

    const AsepriteFile& m_file;
    int64_t m_spent = 0;
    cart::Image m_image;
    const std::array<Rgba, 256>* m_palette = nullptr;
    const AsepriteFile::Layer* m_layer = nullptr;
    int m_opacity = 0;
};

} // namespace

std::vector<cart::Image> drawFrames(const AsepriteFile& file, size_t count) {
    FramePainter painter(file);
    std::vector<cart::Image> images;
    for (size_t index = 0; index < std::min(count, file.frames.size()); ++index)
        images.push_back(painter.draw(file.frames[index]));
    return images;
}

} // namespace assets
