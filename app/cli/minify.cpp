#include "minify/minify.h"

#include "cart/cart_file.h"
#include "cart/cart_image.h"
#include "cart/error.h"
#include "cart/files.h"
#include "cart/p8scii.h"
#include "commands.h"
#include "open_cart.h"
#include "report.h"
#include "ship/name_map.h"
#include "ship/shrinking.h"

#include <iostream>
#include <set>

namespace cli {
namespace {

namespace fs = std::filesystem;
using cart::Message;

void checkOverwrites(const fs::path& path, const OpenCart& open, const MinifyOptions& options) {
    std::set<fs::path> taken{fs::weakly_canonical(fs::absolute(path))};
    for (const lang::Source::Piece& piece : open.source().pieces())
        taken.insert(fs::weakly_canonical(open.folder() / piece.file));
    for (const fs::path& out : {options.out, options.map}) {
        if (!out.empty() && !taken.insert(fs::weakly_canonical(fs::absolute(out))).second)
            throw cart::Error(Message::tr("%1: minify needs this file, and will not write over it").arg(out.string()));
    }
}

} // namespace

Exit minify(const fs::path& path, const MinifyOptions& options) {
    const OpenCart open(path);
    checkOverwrites(path, open, options);
    const lang::Analysis analysis(open.source());
    const minify::Result result =
        minify::run(analysis, {options.renamesFields, !options.map.empty(), ship::constantsOf(options.constants)});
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
        const auto pack = [&after](std::string_view code) {
            std::string packed = cart::packCodeTightly(code);
            after.compressed = static_cast<int>(packed.size());
            return packed;
        };
        const std::string name = options.out.string();
        cart::writeAtomically(options.out, format == cart::Format::Png
                                               ? cart::writePngCart(small, name, pack, &open.cart())
                                               : cart::writeRom(small, name, pack));
    } else {
        cart::save(small, options.out);
        after.compressed = cart::compressedSize(result.text.code);
    }
    if (!options.map.empty())
        cart::writeAtomically(options.map, ship::writeMap(path, open.source(), result));

    const lang::CodeSize before = lang::measure(open.source());
    const auto show = [](const Message& line, int from, int to) { std::cout << line.arg(from).arg(to).text() << '\n'; };
    show(Message::tr("tokens      %1 -> %2"), before.tokens, after.tokens);
    show(Message::tr("characters  %1 -> %2"), before.chars, after.chars);
    show(Message::tr("compressed  %1 -> %2"), before.compressed, after.compressed);
    for (const Message& warning : lang::limitWarnings(after))
        warn(options.out, warning);
    return Exit::Done;
}

Exit locate(const fs::path& map, int line, int column) {
    for (const ship::Place& place : ship::locate(map, line, column))
        std::cout << printable(place.description) << '\n';
    return Exit::Done;
}

} // namespace cli
