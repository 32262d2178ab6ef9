#include "map/tmx.h"

#include "cart/model/error.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

namespace map {
namespace {

using canvas::Block;
using cart::Message;

constexpr uint32_t flipBits = 0xf0000000;
constexpr int maxGroupDepth = 32;

/// These two stop at `size` bytes, and give nothing unless the data holds exactly that many.
QByteArray inflated(QByteArray packed, size_t size) {
    QByteArray bytes(size, 0);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = size;
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    const bool isWhole = inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                         stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? bytes : QByteArray();
}

QByteArray unpackedZstd(const QByteArray& packed, size_t size) {
    QByteArray bytes(size, 0);
    return ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size ? bytes : QByteArray();
}

class Reader {
public:
    Reader(std::string_view text, std::string file)
        : m_xml(QByteArray(text.data(), text.size())), m_file(std::move(file)) {}

    Block read() {
        if (!m_xml.readNextStartElement() || m_xml.name() != u"map")
            fail(Message::tr("%1: this is not a Tiled map in the TMX format"));
        readSize();
        readLayers(0);
        checkXml();
        if (!m_hasLayer)
            fail(Message::tr("%1: the map has no visible tile layer"));
        return m_tiles;
    }

private:
    Message about(const Message& message) const { return message.arg(m_file); }
    [[noreturn]] void fail(const Message& message) const { throw cart::Error(about(message)); }
    QString text(const char* attribute) const {
        return m_xml.attributes().value(QLatin1StringView(attribute)).toString();
    }
    int number(const char* attribute) const { return text(attribute).toInt(); }

    void checkXml() const {
        if (m_xml.hasError())
            throw cart::Error(about(Message::tr("%1:%2: the XML is damaged: %3"))
                                  .arg(m_xml.lineNumber())
                                  .arg(m_xml.errorString().toStdString()));
    }

    void checkTileSize() const {
        if (number("tilewidth") != cart::spriteSide || number("tileheight") != cart::spriteSide)
            throw cart::Error(about(Message::tr("%1: the tiles are %2x%3 pixels; a cart's are 8x8"))
                                  .arg(number("tilewidth"))
                                  .arg(number("tileheight")));
    }

    void readSize() {
        if (text("orientation") != "orthogonal")
            fail(Message::tr("%1: the map is not orthogonal, as a cart's is"));
        if (number("infinite"))
            fail(Message::tr("%1: the map is infinite; turn that off in Tiled's map properties"));
        const QSize size(number("width"), number("height"));
        if (size.isEmpty() || size.width() > cart::mapWidth || size.height() > cart::mapHeight)
            throw cart::Error(about(Message::tr("%1: the map is %2x%3 cells; a cart holds from 1x1 to 128x64"))
                                  .arg(size.width())
                                  .arg(size.height()));
        checkTileSize();
        m_tiles = Block(size.width(), size.height());
    }

    void readLayers(int depth) {
        if (depth > maxGroupDepth)
            fail(Message::tr("%1: the groups of layers are nested more than 32 deep"));
        while (m_xml.readNextStartElement()) {
            const bool isVisible = text("visible") != "0";
            if (m_xml.name() == u"tileset")
                readTileset();
            else if (m_xml.name() == u"group" && isVisible)
                readLayers(depth + 1);
            else if (m_xml.name() == u"layer" && isVisible)
                readLayer();
            else
                m_xml.skipCurrentElement();
        }
    }

    /// The first tileset is the sheet. One in a file of its own is not opened.
    void readTileset() {
        if (m_firstId == 0) {
            m_firstId = std::max(text("firstgid").toUInt(), 1U);
            if (text("source").isEmpty())
                checkTileSize();
            if (const int columns = number("columns"); columns != 0 && columns != cart::spritesPerRow)
                throw cart::Error(
                    about(Message::tr("%1: the tileset is %2 tiles wide; the sprite sheet is 16")).arg(columns));
        } else {
            m_endId = std::min(m_endId, text("firstgid").toUInt());
        }
        m_xml.skipCurrentElement();
    }

    void readLayer() {
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() != u"data") {
                m_xml.skipCurrentElement();
                continue;
            }
            const std::vector<uint32_t> ids = readIds();
            checkXml();
            if (ids.size() != m_tiles.values.size())
                throw cart::Error(about(Message::tr("%1:%2: the layer is damaged: it does not hold the map's %3 cells"))
                                      .arg(m_xml.lineNumber())
                                      .arg(m_tiles.values.size()));
            for (size_t index = 0; index < ids.size(); ++index)
                place(index, ids[index]);
            m_hasLayer = true;
        }
    }

    /// Empty if they cannot be read.
    std::vector<uint32_t> readIds() {
        const QString encoding = text("encoding");
        if (encoding == "csv")
            return readCsv();
        if (encoding == "base64")
            return readBase64();
        std::vector<uint32_t> ids;
        for (; m_xml.readNextStartElement(); m_xml.skipCurrentElement())
            ids.push_back(text("gid").toUInt());
        return ids;
    }

    std::vector<uint32_t> readCsv() {
        const QString fields = m_xml.readElementText().trimmed();
        std::vector<uint32_t> ids;
        for (const QStringView field : fields.tokenize(u',', Qt::SkipEmptyParts)) {
            bool isNumber = false;
            ids.push_back(field.trimmed().toUInt(&isNumber));
            if (!isNumber || ids.size() > m_tiles.values.size())
                return {};
        }
        return ids;
    }

    std::vector<uint32_t> readBase64() {
        const QString compression = text("compression");
        const size_t size = m_tiles.values.size() * sizeof(uint32_t);
        QByteArray bytes = QByteArray::fromBase64(m_xml.readElementText().toLatin1());
        if (!compression.isEmpty())
            bytes = compression == "zstd" ? unpackedZstd(bytes, size) : inflated(bytes, size);
        std::vector<uint32_t> ids(bytes.size() / sizeof(uint32_t));
        if (!ids.empty())
            qFromLittleEndian<uint32_t>(bytes.constData(), ids.size(), ids.data());
        return ids;
    }

    void place(size_t index, uint32_t id) {
        if (id == 0)
            return;
        const uint32_t first = std::max(m_firstId, 1U);
        if (id >= first && id < m_endId && id - first < cart::spriteCount) {
            m_tiles.values[index] = id - first;
            return;
        }
        const Message cause =
            id & flipBits ? Message::tr("%1: the tile at %2,%3 is flipped or rotated, which a cart's map cannot hold")
                          : Message::tr("%1: the tile at %2,%3 is not among the first tileset's first 256");
        throw cart::Error(about(cause).arg(index % m_tiles.width).arg(index / m_tiles.width));
    }

    QXmlStreamReader m_xml;
    std::string m_file;
    Block m_tiles;
    uint32_t m_firstId = 0;
    /// Where the second tileset starts.
    uint32_t m_endId = UINT32_MAX;
    bool m_hasLayer = false;
};

} // namespace

std::string toTmx(const Block& tiles, const QString& sheetName) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto open = [&xml](const char* name, std::initializer_list<std::pair<const char*, QString>> attributes) {
        xml.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            xml.writeAttribute(key, value);
    };
    const QString width = QString::number(tiles.width);
    const QString height = QString::number(tiles.height);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    open("map", {{"version", "1.10"},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"width", width},
                 {"height", height},
                 {"tilewidth", "8"},
                 {"tileheight", "8"},
                 {"infinite", "0"},
                 {"backgroundcolor", "#000000"},
                 {"nextlayerid", "2"},
                 {"nextobjectid", "1"}});
    open("tileset", {{"firstgid", "1"},
                     {"name", "sprites"},
                     {"tilewidth", "8"},
                     {"tileheight", "8"},
                     {"tilecount", "256"},
                     {"columns", "16"}});
    open("image", {{"source", sheetName}, {"trans", "000000"}, {"width", "128"}, {"height", "128"}});
    xml.writeEndElement();
    xml.writeEndElement();
    open("layer", {{"id", "1"}, {"name", "map"}, {"width", width}, {"height", height}});
    open("data", {{"encoding", "csv"}});
    QString rows;
    for (size_t index = 0; index < tiles.values.size(); ++index) {
        const int tile = tiles.values[index];
        rows += (index % tiles.width ? "" : "\n") + QString::number(tile ? tile + 1 : 0) + ',';
    }
    xml.writeCharacters(rows.chopped(1) + '\n');
    xml.writeEndDocument();
    return bytes.toStdString();
}

Block fromTmx(std::string_view text, const std::string& file) {
    return Reader(text, file).read();
}

} // namespace map
