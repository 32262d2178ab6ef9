#include "minify/minify.h"

#include "cart/cart_file.h"
#include "cart/cart_image.h"
#include "cart/error.h"
#include "cart/files.h"
#include "cart/p8scii.h"
#include "commands.h"
#include "open_cart.h"
#include "report.h"

#include <nlohmann/json.hpp>

#include <iostream>
#include <set>
#include <utility>

namespace cli {
namespace {

namespace fs = std::filesystem;
using cart::Message;
using nlohmann::json;

constexpr int mapFormat = 1;

minify::Options optionsOf(const MinifyOptions& given) {
    minify::Options options{given.renamesFields, !given.map.empty(), {}};
    for (const std::string& constant : given.constants) {
        const std::string text = cart::toP8scii(constant);
        const size_t sign = text.find('=');
        if (sign == std::string::npos)
            throw cart::Error(
                Message::tr("--const %1: expected a name and a value, such as debug=false").arg(constant));
        options.constants[text.substr(0, sign)] = text.substr(sign + 1);
    }
    return options;
}

void checkOverwrites(const fs::path& path, const OpenCart& open, const MinifyOptions& options) {
    std::set<fs::path> taken{fs::weakly_canonical(fs::absolute(path))};
    for (const lang::Source::Piece& piece : open.source().pieces())
        taken.insert(fs::weakly_canonical(open.folder() / piece.file));
    for (const fs::path& out : {options.out, options.map}) {
        if (!out.empty() && !taken.insert(fs::weakly_canonical(fs::absolute(out))).second)
            throw cart::Error(Message::tr("%1: minify needs this file, and will not write over it").arg(out.string()));
    }
}

/// For each line of the result, the columns at which it goes on to another line of the source, and that line.
std::string mapOf(const fs::path& path, const lang::Source& source, const minify::Result& result) {
    Describer describer(path);
    json lines = json::array({json::array()});
    int column = 1;
    int lastLine = 0;
    for (size_t at = 0; at < result.text.code.size(); ++at, ++column) {
        const uint32_t origin = result.text.origins[at];
        if (result.text.code[at] == '\n') {
            lines.push_back(json::array());
            column = lastLine = 0;
        } else if (const int line = source.expandedLine(origin); std::exchange(lastLine, line) != line) {
            const std::string_view code = source.text();
            const std::string text =
                cart::toUtf8(code.substr(origin, std::min<size_t>(code.find('\n', origin) - origin, 60)));
            lines.back().push_back({column, describer.describe(source.position(origin), text)});
        }
    }
    json names = json::object();
    for (const auto& [now, before] : result.names)
        names[now] = cart::toUtf8(before);
    return json{{"format", mapFormat}, {"lines", lines}, {"names", names}}.dump(-1, ' ', false,
                                                                                json::error_handler_t::replace) +
           '\n';
}

} // namespace

Exit minify(const fs::path& path, const MinifyOptions& options) {
    const OpenCart open(path);
    checkOverwrites(path, open, options);
    const lang::Analysis analysis(open.source());
    const minify::Result result = minify::run(analysis, optionsOf(options));
    if (result.refusal) {
        say(describe(path, result.refusal->position, result.refusal->message.text()));
        return result.refusal->position.line == 0 && analysis.isWhole() ? Exit::Unusable : Exit::CartAtFault;
    }

    cart::Cart small = open.cart();
    small.code = cart::toUtf8(result.text.code);
    small.notes.clear();
    small.origin.reset();
    small.version = std::max(small.version, cart::currentVersion);
    lang::CodeSize after{lang::countTokens(result.text.code), static_cast<int>(result.text.code.size()), 0};
    const auto format = cart::formatOf(options.out);
    if (format == cart::Format::Png || format == cart::Format::Rom) {
        const auto write = format == cart::Format::Png ? cart::writePngCart : cart::writeRom;
        const auto pack = [&after](std::string_view code) {
            std::string packed = cart::packCodeTightly(code);
            after.compressed = static_cast<int>(packed.size());
            return packed;
        };
        cart::writeAtomically(options.out, write(small, options.out.string(), pack));
    } else {
        cart::save(small, options.out);
        after.compressed = cart::compressedSize(result.text.code);
    }
    if (!options.map.empty())
        cart::writeAtomically(options.map, mapOf(path, open.source(), result));

    const lang::CodeSize before = lang::measure(open.source());
    const auto show = [](const Message& line, int from, int to) { std::cout << line.arg(from).arg(to).text() << '\n'; };
    show(Message::tr("tokens      %1 -> %2"), before.tokens, after.tokens);
    show(Message::tr("characters  %1 -> %2"), before.chars, after.chars);
    show(Message::tr("compressed  %1 -> %2"), before.compressed, after.compressed);
    for (const Message& warning : lang::limitWarnings(after))
        warn(options.out, warning);
    return Exit::Done;
}

Exit locate(const fs::path& map, int line, int column) try {
    const json content = json::parse(cart::readText(map));
    if (content.at("format") != mapFormat)
        throw cart::Error(Message::tr("%1: the map is from another version of Cartwright").arg(map.string()));
    const json& lines = content.at("lines");
    if (line < 1 || line > std::ssize(lines))
        throw cart::Error(Message::tr("%1: the minified code has lines 1 to %2").arg(map.string()).arg(lines.size()));
    std::vector<std::string> places;
    for (const json& entry : lines.at(line - 1)) {
        if (column > 0 && entry.at(0) > column)
            break;
        if (column > 0)
            places.clear();
        places.push_back(entry.at(1));
    }
    for (const std::string& place : places)
        std::cout << printable(place) << '\n';
    return Exit::Done;
} catch (const json::exception&) {
    throw cart::Error(Message::tr("%1: this is not a map that minify wrote").arg(map.string()));
}

} // namespace cli
