#include "assets/sources/aseprite.h"
#include "cart/model/error.h"

namespace assets {
namespace {

using cart::Error;
using cart::Message;

/// Little-endian fields, which throw if the bytes end early.
class Fields {
public:
    Fields(std::string_view bytes, const std::string& file) : m_bytes(bytes), m_file(file) {}

    void require(bool holds) const {
        if (!holds)
            throw Error(Message::tr("%1: the Aseprite file is damaged, or not all there").arg(m_file));
    }
    std::string_view take(size_t count) {
        require(count <= m_bytes.size());
        const std::string_view taken = m_bytes.substr(0, count);
        m_bytes.remove_prefix(count);
        return taken;
    }
    std::string_view rest() { return take(m_bytes.size()); }
    uint8_t byte() { return take(1)[0]; }
    uint16_t word() {
        const int low = byte();
        return low | byte() << 8;
    }
    int signedWord() { return static_cast<int16_t>(word()); }
    uint32_t doubleWord() {
        const uint32_t low = word();
        return low | uint32_t{word()} << 16;
    }
    std::string text() { return std::string(take(word())); }
    /// A frame or a chunk, which starts with its size.
    Fields part() {
        const uint32_t size = doubleWord();
        require(size >= 4);
        return {take(size - 4), m_file};
    }

private:
    std::string_view m_bytes;
    const std::string& m_file;
};

class AsepriteReader {
public:
    AsepriteFile read(std::string_view bytes, const std::string& name) {
        m_file.name = name;
        Fields all(bytes, name);
        const int frameCount = readHeader({all.take(128), name});
        for (int index = 0; index < frameCount; ++index)
            readFrame(all.part());
        for (const AsepriteFile::Tag& tag : m_file.tags)
            all.require(tag.first <= tag.last);
        std::erase_if(m_file.tags, [&](const AsepriteFile::Tag& tag) { return tag.first >= frameCount; });
        for (AsepriteFile::Tag& tag : m_file.tags)
            tag.last = std::min(tag.last, frameCount - 1);
        return std::move(m_file);
    }

private:
    static constexpr size_t mostPalettes = 1024;

    int readHeader(Fields header) {
        header.take(6);
        const int frameCount = header.word();
        m_file.width = header.word();
        m_file.height = header.word();
        const int depth = header.word();
        m_flags = header.doubleWord();
        m_milliseconds = header.word();
        header.take(8);
        m_file.transparentIndex = header.byte();
        m_file.bytesPerPixel = depth / 8;
        header.require(frameCount > 0 && m_file.width > 0 && m_file.height > 0 &&
                       (depth == 8 || depth == 16 || depth == 32));
        if (std::max(m_file.width, m_file.height) > cart::maxImageSide)
            throw Error(Message::tr("%1: the picture is wider or higher than %2 pixels")
                            .arg(m_file.name)
                            .arg(cart::maxImageSide));
        return frameCount;
    }

    void readFrame(Fields frame) {
        frame.require(frame.word() == 0xf1fa);
        const uint32_t oldCount = frame.word();
        const int milliseconds = frame.word();
        frame.take(2);
        const uint32_t count = frame.doubleWord();
        m_file.frames.push_back({milliseconds > 0 ? milliseconds : m_milliseconds, {}, m_file.palettes.size() - 1});
        for (uint32_t index = 0; index < (count > 0 ? count : oldCount); ++index) {
            Fields chunk = frame.part();
            switch (chunk.word()) {
            case 0x0004: readOldPalette(chunk, 255); break;
            case 0x0011: readOldPalette(chunk, 63); break;
            case 0x2004: readLayer(chunk); break;
            case 0x2005: readCel(chunk); break;
            case 0x2018: readTags(chunk); break;
            case 0x2019: readPalette(chunk); break;
            case 0x2023: readTileset(chunk); break;
            default: break; // the others change no pixel
            }
        }
    }

    /// That of this frame and those after it.
    std::array<cart::Rgba, 256>& paletteToChange() {
        const size_t frames = m_file.frames.size();
        if (frames > 1 && m_file.frames[frames - 2].palette == m_file.frames.back().palette &&
            m_file.palettes.size() < mostPalettes) {
            m_file.palettes.push_back(m_file.palettes.back());
            ++m_file.frames.back().palette;
        }
        return m_file.palettes.back();
    }

    void readOldPalette(Fields& chunk, int brightest) {
        if (m_hasNewPalette)
            return;
        auto& palette = paletteToChange();
        const auto channel = [&] { return static_cast<uint8_t>(chunk.byte() * 255 / brightest); };
        size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            for (int count = (chunk.byte() + 255) % 256 + 1; count > 0; --count)
                palette[index++ % palette.size()] = {channel(), channel(), channel(), 255};
        }
    }

    void readPalette(Fields& chunk) {
        m_hasNewPalette = true;
        auto& palette = paletteToChange();
        chunk.take(4);
        const uint32_t first = chunk.doubleWord();
        const uint32_t last = chunk.doubleWord();
        chunk.take(8);
        for (uint32_t index = first; index <= last && index < palette.size(); ++index) {
            const bool hasName = chunk.word() & 1;
            palette[index] = {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            if (hasName)
                chunk.text();
        }
    }

    void readLayer(Fields& chunk) {
        using Type = AsepriteFile::Layer::Type;
        const int flags = chunk.word();
        const int type = chunk.word();
        const size_t level = chunk.word();
        chunk.take(4);
        const int blendMode = chunk.word();
        const int opacity = chunk.byte();
        chunk.take(3);
        chunk.require(level <= m_groups.size());
        m_groups.resize(level);
        AsepriteFile::Layer layer{chunk.text(), static_cast<Type>(type), level > 0 ? m_groups.back() : -1};
        layer.isShown = (flags & 0x41) == 1 && (layer.parent < 0 || m_file.layers[layer.parent].isShown);
        if (type > static_cast<int>(Type::Tilemap) && layer.isShown)
            throw Error(Message::tr("%1: the layer \"%2\" is of a kind that cannot be drawn here. Hide it")
                            .arg(m_file.name)
                            .arg(layer.name));
        layer.isBackground = flags & 8;
        if (layer.type != Type::Group || (m_flags & 2)) {
            layer.blendMode = blendMode;
            layer.opacity = m_flags & 1 ? opacity : 255;
        }
        if (layer.type == Type::Tilemap)
            layer.tileset = chunk.doubleWord();
        m_groups.push_back(static_cast<int>(m_file.layers.size()));
        m_file.layers.push_back(std::move(layer));
    }

    void readCel(Fields& chunk) {
        const int layer = chunk.word();
        AsepriteFile::Cel cel;
        cel.x = chunk.signedWord();
        cel.y = chunk.signedWord();
        cel.opacity = chunk.byte();
        const int type = chunk.word();
        const int zIndex = chunk.signedWord();
        chunk.take(5);
        chunk.require(layer < std::ssize(m_file.layers) && type <= 3);
        if (type == 1) {
            const size_t frame = chunk.word();
            chunk.require(frame < m_file.frames.size() && m_file.frames[frame].cels.contains(layer));
            cel = m_file.frames[frame].cels[layer];
        } else {
            cel.width = chunk.word();
            cel.height = chunk.word();
            cel.isCompressed = type != 0;
            cel.hasTiles = type == 3;
            if (cel.hasTiles) {
                chunk.require(chunk.word() == 32);
                for (uint32_t& bits : cel.tileBits)
                    bits = chunk.doubleWord();
                chunk.take(10);
            }
            cel.data = chunk.rest();
        }
        cel.zIndex = zIndex;
        m_file.frames.back().cels[layer] = cel;
    }

    void readTags(Fields& chunk) {
        const int count = chunk.word();
        chunk.take(8);
        for (int index = 0; index < count; ++index) {
            const int first = chunk.word();
            const int last = chunk.word();
            const int direction = chunk.byte();
            chunk.take(12);
            m_file.tags.push_back({chunk.text(), first, last, direction % 2 == 1, direction >= 2});
        }
    }

    void readTileset(Fields& chunk) {
        AsepriteFile::Tileset& tileset = m_file.tilesets[chunk.doubleWord()];
        const uint32_t flags = chunk.doubleWord();
        tileset = {};
        const uint32_t count = chunk.doubleWord();
        chunk.require(count <= UINT16_MAX);
        tileset.count = static_cast<int>(count);
        tileset.width = chunk.word();
        tileset.height = chunk.word();
        chunk.take(16);
        chunk.text();
        chunk.take(flags & 1 ? 8 : 0); // which other file it is from
        if (flags & 2)
            tileset.data = chunk.take(chunk.doubleWord());
    }

    AsepriteFile m_file;
    uint32_t m_flags = 0;
    /// For frames that have no duration of their own.
    int m_milliseconds = 0;
    bool m_hasNewPalette = false;
    /// The last layer of each level.
    std::vector<int> m_groups;
};

} // namespace

bool isAseprite(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xe0\xa5";
}

AsepriteFile readAseprite(std::string_view bytes, const std::string& name) {
    if (!isAseprite(bytes))
        throw Error(Message::tr("%1: this is not an Aseprite file").arg(name));
    return AsepriteReader().read(bytes, name);
}

} // namespace assets
