#include "minify/minify.h"

#include "cart/files/cart_file.h"
#include "cart/files/cart_image.h"
#include "cart/files/files.h"
#include "cart/model/p8scii.h"
#include "commands.h"
#include "input_cart.h"
#include "report.h"
#include "ship/name_map.h"
#include "ship/shrinking.h"

#include <iostream>

namespace cli {

namespace fs = std::filesystem;
using cart::Message;

Exit minify(const fs::path& path, const MinifyOptions& options) {
    const InputCart open(path);
    if (open.hasAssets() && !checkAssets(path))
        return Exit::CartAtFault;
    project::OutputGuard guard = open.outputGuard();
    guard.claim(options.out, project::OutputGuard::Kind::Cart);
    if (!options.map.empty())
        guard.claim(options.map);
    const auto format = cart::formatOf(options.out);
    const lang::Analysis analysis(open.source());
    const minify::Result result =
        minify::run(analysis, {options.renamesFields, !options.map.empty(), ship::constantsOf(options.constants),
                               format == cart::Format::P8});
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
    std::string bytes;
    if (format == cart::Format::Png || format == cart::Format::Rom) {
        const auto pack = [&after](std::string_view code) {
            std::string packed = cart::packCodeTightly(code);
            after.compressed = static_cast<int>(packed.size());
            return packed;
        };
        const std::string name = options.out.string();
        bytes = format == cart::Format::Png ? cart::writePngCart(small, name, pack, &open.cart())
                                            : cart::writeRom(small, name, pack);
    } else {
        bytes = cart::encode(small, options.out);
        after.compressed = cart::compressedSize(result.text.code);
    }
    cart::PendingFile out(options.out, bytes);
    if (!options.map.empty())
        cart::writeAtomically(options.map, ship::writeMap(path.parent_path(), open.source(), result));
    out.commit();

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
    for (const ship::SourceLine& place : ship::locate(map, {}, line, column))
        std::cout << printable(place.description) << '\n';
    return Exit::Done;
}

} // namespace cli
