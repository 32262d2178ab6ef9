#include "tiled/cells.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "platform/system.h"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <charconv>

namespace tiled {
namespace {

constexpr int gzipBits = 16;

z_stream streamBetween(std::string& in, std::string& out) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(in.data());
    stream.avail_in = in.size();
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = out.size();
    return stream;
}

/// It stops at `size` bytes, and gives nothing unless the data holds just that many.
std::string unpacked(std::string packed, const std::string& compression, size_t size) {
    std::string bytes(size, '\0');
    if (compression == "zstd")
        return ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size ? bytes : "";
    z_stream stream = streamBetween(packed, bytes);
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + 2 * gzipBits) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? bytes : "";
}

std::string packed(std::string bytes, const std::string& compression) {
    std::string result(2 * bytes.size() + 256, '\0');
    if (compression == "zstd")
        return result.substr(
            0, ZSTD_compress(result.data(), result.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT));
    z_stream stream = streamBetween(bytes, result);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? gzipBits : 0), 8,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return result.substr(0, stream.total_out);
}

/// Calls `visit` with each number of a CSV text and its digits. False if anything else is in it.
template <typename Visit>
bool forEachNumber(std::string_view text, const Visit& visit) {
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        if (*at == ',' || static_cast<uint8_t>(*at) <= ' ') {
            ++at;
            continue;
        }
        uint32_t id = 0;
        const auto [next, error] = std::from_chars(at, end, id);
        if (error != std::errc())
            return false;
        visit(id, std::string_view(at, next));
        at = next;
    }
    return true;
}

/// Empty if they cannot be read.
TileIds idsIn(const XmlElement& data, size_t count) {
    TileIds ids;
    ids.reserve(count);
    if (data.get("encoding") == "csv")
        return forEachNumber(data.text(), [&](uint32_t id, std::string_view) { ids.push_back(id); }) ? ids : TileIds();
    if (data.get("encoding") != "base64") {
        for (const XmlElement& tile : data.children())
            ids.push_back(static_cast<uint32_t>(std::clamp<double>(tile.number("gid"), 0, UINT32_MAX)));
        return ids;
    }
    std::string bytes = platform::fromBase64(data.text());
    if (const std::string& compression = data.get("compression"); !compression.empty())
        bytes = unpacked(bytes, compression, 4 * count);
    ids.resize(bytes.size() / 4);
    for (size_t at = 0; at < 4 * ids.size(); ++at)
        ids[at / 4] |= uint32_t{static_cast<uint8_t>(bytes[at])} << at % 4 * 8;
    return ids;
}

std::string csvLike(std::string_view model, const TileIds& ids, int width) {
    std::string text;
    const char* copied = model.data();
    size_t count = 0;
    forEachNumber(model, [&](uint32_t id, std::string_view digits) {
        if (count < ids.size() && ids[count] != id) {
            text.append(std::string_view(copied, digits.data() - copied)) += std::to_string(ids[count]);
            copied = digits.data() + digits.size();
        }
        ++count;
    });
    if (count == ids.size())
        return text.append(copied, model.data() + model.size());
    text.clear();
    for (size_t index = 0; index < ids.size(); ++index)
        text.append(index % width == 0 ? "\n" : "").append(std::to_string(ids[index])) +=
            index + 1 < ids.size() ? ',' : '\n';
    return text;
}

std::string base64Like(const XmlElement& data, const TileIds& ids) {
    std::string bytes(4 * ids.size(), '\0');
    for (size_t at = 0; at < bytes.size(); ++at)
        bytes[at] = static_cast<char>(ids[at / 4] >> at % 4 * 8);
    if (const std::string& compression = data.get("compression"); !compression.empty())
        bytes = packed(bytes, compression);
    std::string text = data.text();
    const std::string_view old = cart::trimmed(text);
    return text.replace(old.empty() ? 0 : old.data() - text.data(), old.size(), platform::toBase64(bytes));
}

} // namespace

TileIds idsOf(const XmlElement& layer, size_t count, const std::string& file) {
    const XmlElement* const data = layer.child("data");
    TileIds ids = data ? idsIn(*data, count) : TileIds();
    if (ids.size() != count)
        throw cart::Error(cart::Message::tr("%1:%2: the layer is damaged: it does not hold the map's %3 cells")
                              .arg(file)
                              .arg(layer.line())
                              .arg(count));
    return ids;
}

void setIds(XmlElement& layer, const TileIds& ids, int width) {
    XmlElement& data =
        layer.child("data") ? *layer.child("data") : layer.add(XmlElement("data", {{"encoding", "csv"}}));
    if (data.get("encoding") == "csv")
        return data.setText(csvLike(data.text(), ids, width));
    if (data.get("encoding") == "base64")
        return idsIn(data, ids.size()) == ids ? void() : data.setText(base64Like(data, ids));
    data.children().resize(ids.size(), XmlElement("tile"));
    for (size_t index = 0; XmlElement& tile : data.children()) {
        if (const uint32_t id = ids[index++]; tile.number("gid") != id)
            tile.set("gid", std::to_string(id));
    }
}

} // namespace tiled
