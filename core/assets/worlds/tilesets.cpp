#include "assets/worlds/tilesets.h"

#include "cart/model/error.h"
#include "tiled/references.h"

#include <algorithm>

namespace assets {
namespace {

using cart::Message;

constexpr size_t mostParts = 64;

Message tooManyParts(const std::string& file) {
    return Message::tr("%1: it has more than %2 tilesets and templates").arg(file).arg(mostParts);
}

/// Nothing if it can be the sheet. One that could not be read is taken to be.
std::optional<Message> misfitOf(const tiled::XmlElement& tileset, const std::string& file) {
    const int width = tileset.whole("tilewidth", cart::spriteSide);
    const int height = tileset.whole("tileheight", cart::spriteSide);
    if (width != cart::spriteSide || height != cart::spriteSide)
        return Message::tr("%1: the tiles are %2x%3 pixels; a cart's are 8x8").arg(file).arg(width).arg(height);
    if (const int columns = tileset.whole("columns", cart::spritesPerRow); columns != cart::spritesPerRow)
        return Message::tr("%1: the tileset is %2 tiles wide; the sprite sheet is 16").arg(file).arg(columns);
    return std::nullopt;
}

} // namespace

tiled::XmlElement readPart(const std::string& path, const TextReader& reader, Level& level) {
    if (!level.parts.contains(path) && level.parts.size() == mostParts)
        throw cart::Error(tooManyParts(level.path));
    try {
        SharedText& text = level.parts[path];
        text = reader(path);
        return tiled::XmlElement::read(*text, path);
    } catch (const cart::Error&) {
        return {};
    }
}

Tilesets::Tilesets(const tiled::XmlElement& owner, const std::string& path, const TextReader& reader, Level& level) {
    for (const tiled::XmlElement& use : owner.children()) {
        if (use.name() != "tileset")
            continue;
        if (m_all.size() == mostParts)
            throw cart::Error(tooManyParts(path));
        const std::string file = use.has("source") ? tiled::pathFrom(path, use.get("source")) : "";
        m_all.push_back({{static_cast<uint32_t>(std::clamp(use.whole("firstgid"), 1, 1 << 27)), ~tiled::flipBits},
                         file,
                         file.empty() ? use : readPart(file, reader, level)});
    }
    std::ranges::stable_sort(m_all, {}, [](const Tileset& tileset) { return tileset.range.first; });
    for (size_t index = 0; index < m_all.size(); ++index) {
        Tileset& tileset = m_all[index];
        if (index + 1 < m_all.size())
            tileset.range.end = m_all[index + 1].range.first;
        for (const tiled::XmlElement& tile : tileset.element.children()) {
            if (tile.name() == "tile")
                tileset.tiles[tile.whole("id")] = &tile;
        }
        const std::optional<Message> misfit = misfitOf(tileset.element, path);
        if (!misfit && m_sheet.first == 0)
            m_sheet = {tileset.range.first, std::min(tileset.range.end, tileset.range.first + cart::spriteCount)};
        else if (!m_misfit && tileset.element.get("columns") != "0") // or it is a collection of pictures
            m_misfit = misfit;
    }
    if (m_sheet.first != 0)
        m_misfit.reset();
}

const Tilesets::Tileset* Tilesets::of(uint32_t id) const {
    const auto found =
        std::ranges::find_if(m_all, [id](const Tileset& one) { return id >= one.range.first && id < one.range.end; });
    return found == m_all.end() ? nullptr : &*found;
}

} // namespace assets
