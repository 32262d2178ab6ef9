#include "ship/name_map.h"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/p8scii.h"
#include "project/place_describer.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace ship {
namespace {

using cart::Message;
using nlohmann::json;

constexpr int mapFormat = 1;
constexpr size_t longestExcerpt = 60;

} // namespace

std::string writeMap(const std::filesystem::path& folder, const lang::Source& source, const minify::Result& result) {
    project::PlaceDescriber describer(folder, source.file());
    const std::string_view code = source.text();
    json lines = json::array({json::array()});
    int column = 1;
    int lastLine = 0;
    size_t addedLines = 0;
    for (size_t at = 0; at < result.text.code.size(); ++at, ++column) {
        const uint32_t origin = result.text.origins[at];
        if (result.text.code[at] == '\n') {
            lines.push_back(json::array());
            column = lastLine = 0;
        } else if (origin >= code.size()) {
            addedLines = lines.size();
        } else if (const int line = source.expandedLine(origin); std::exchange(lastLine, line) != line) {
            const lang::Position place = source.position(origin);
            const std::string text =
                cart::toUtf8(code.substr(origin, std::min(code.find('\n', origin) - origin, longestExcerpt)));
            lines.back().push_back({column, describer.describe(place, text),
                                    place.file == source.file() ? "" : place.file, place.tab, place.line,
                                    place.column});
        }
    }
    json names = json::object();
    for (const auto& [now, before] : result.names)
        names[now] = cart::toUtf8(before);
    const json map{{"format", mapFormat}, {"lines", lines}, {"names", names}, {"added", addedLines}};
    return map.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

std::vector<SourceLine> locate(const std::filesystem::path& map, const std::string& cart, int line, int column) try {
    const json content = json::parse(cart::readText(map));
    if (content.at("format") != mapFormat)
        throw cart::Error(Message::tr("%1: the map is from another version of Cartwright").arg(map.string()));
    const json& lines = content.at("lines");
    if (line < 1 || line > std::ssize(lines))
        throw cart::Error(Message::tr("%1: the minified code has lines 1 to %2").arg(map.string()).arg(lines.size()));
    if (const int added = content.value("added", 0); line <= added && lines.at(line - 1).empty()) {
        throw cart::Error(
            Message::tr("Line %1 is in the code that runs packed functions. Go down the lines that the error "
                        "lists, and give the first that is past %2.")
                .arg(line)
                .arg(added));
    }
    std::vector<SourceLine> places;
    for (const json& entry : lines.at(line - 1)) {
        if (column > 0 && entry.at(0) > column)
            break;
        if (column > 0)
            places.clear();
        const std::string file = entry.at(2);
        places.push_back({{file.empty() ? cart : file, entry.at(3), entry.at(4), entry.at(5)}, entry.at(1)});
    }
    return places;
} catch (const json::exception&) {
    throw cart::Error(Message::tr("%1: this is not a map that minify wrote").arg(map.string()));
}

} // namespace ship
