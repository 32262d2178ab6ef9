#include "cart/compression/compress.h"
#include "cart/files/cart_file.h"
#include "cart/files/cart_image.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "cart/model/p8scii.h"
#include "commands.h"
#include "input_cart.h"
#include "report.h"
#include "ship/game_carts.h"
#include "ship/name_map.h"
#include "ship/shrinking.h"

#include <iostream>

namespace cli {

namespace fs = std::filesystem;
using cart::Message;

namespace {

/// The cart with those that it loads, and the plays that are known of it.
fit::FitSubject subjectOf(const fs::path& path, const InputCart& inputCart, const lang::Analysis& analysis,
                          const MinifyOptions& options) {
    fit::FitSubject subject{analysis, {}, 0, ship::keptPlays(path), inputCart.folder()};
    const std::string name = path.filename().string();
    subject.game.carts.push_back(ship::memberOf({name, inputCart.cart().data, inputCart.source()}));
    ship::GameCarts carts({name, inputCart.cart(), inputCart.source(), inputCart.folder(), {}});
    for (const std::string& sibling : carts.siblings())
        subject.game.carts.push_back(ship::memberOf(carts.take(sibling)));
    for (const std::string& input : options.inputs)
        subject.plays.push_back(readRecording(input));
    return subject;
}

std::string bytesOf(const InputCart& inputCart, const fit::Fitted& fitted, const fs::path& out) {
    cart::Cart small = inputCart.cart();
    small.code = cart::toUtf8(fitted.code.text.code);
    small.data = fitted.data;
    small.notes.clear();
    small.origin.reset();
    small.version = std::max(small.version, cart::currentVersion);
    const auto pack = [&fitted](std::string_view) { return fitted.compressed; };
    if (cart::formatOf(out) == cart::Format::Png)
        return cart::writePngCart(small, out.string(), pack, &inputCart.cart());
    return cart::formatOf(out) == cart::Format::Rom ? cart::writeRom(small, out.string(), pack)
                                                    : cart::encode(small, out);
}

} // namespace

Exit minify(const fs::path& path, const MinifyOptions& options) {
    const InputCart inputCart(path);
    if (inputCart.hasAssets() && !checkAssets(path))
        return Exit::CartAtFault;
    project::OutputGuard guard = inputCart.outputGuard();
    for (const std::string& input : options.inputs)
        guard.protect(input);
    guard.claim(options.out, project::OutputGuard::Kind::Cart);
    if (!options.map.empty())
        guard.claim(options.map);
    const bool isText = cart::formatOf(options.out) == cart::Format::P8;
    const lang::Analysis analysis(inputCart.source());
    const fit::Fitted fitted = fit::fitCart(
        subjectOf(path, inputCart, analysis, options),
        {.minifying = {options.renamesFields, !options.map.empty(), ship::constantsOf(options.constants), isText},
         .focusesOnTokens = options.focus == "tokens",
         .maxTokens = options.maxTokens.value_or(lang::pico8Limits.tokens),
         .mayPack = options.maxTokens.has_value(),
         .packsAll = options.packsAll,
         .limitsBytes = !isText});
    if (const std::optional<lang::Diagnostic>& refusal = fitted.code.refusal) {
        say(describe(path, refusal->position, refusal->message.text()));
        return refusal->position.line == 0 && analysis.isWhole() ? Exit::Unusable : Exit::CartAtFault;
    }
    const lang::CodeSize before = lang::measure(inputCart.source());
    if (fitted.size.tokens > options.maxTokens.value_or(INT32_MAX)) {
        throw cart::Error(Message::tr("%1: the code is %2 tokens over %3. %4")
                              .arg(path.string())
                              .arg(fitted.size.tokens - *options.maxTokens)
                              .arg(*options.maxTokens)
                              .arg(ship::tokenAdvice(before, fitted.report)),
                          cart::Error::Kind::CartAtFault);
    }

    cart::PendingFile out(options.out, bytesOf(inputCart, fitted, options.out));
    if (!options.map.empty())
        cart::writeAtomically(options.map, ship::writeMap(path.parent_path(), inputCart.source(), fitted.code));
    out.commit();

    lang::CodeSize after = fitted.size;
    after.compressed = isText ? cart::compressedSize(fitted.code.text.code) : after.compressed;
    const auto show = [](const Message& line, int from, int to) { std::cout << line.arg(from).arg(to).text() << '\n'; };
    show(Message::tr("tokens      %1 -> %2"), before.tokens, after.tokens);
    show(Message::tr("characters  %1 -> %2"), before.chars, after.chars);
    show(Message::tr("compressed  %1 -> %2"), before.compressed, after.compressed);
    showFitting(options.out, fitted.report);
    for (const Message& warning : lang::limitWarnings(after))
        warn(options.out, warning);
    return Exit::Done;
}

void showFitting(const fs::path& out, const fit::FitReport& report) {
    for (const Message& line : fit::describe(report))
        std::cout << printable(line.text()) << '\n';
    if (const std::optional<Message> doubt = fit::doubtAbout(report))
        warn(out, *doubt);
}

Exit locate(const fs::path& map, int line, int column) {
    for (const ship::SourceLine& place : ship::locate(map, {}, line, column))
        std::cout << printable(place.description) << '\n';
    return Exit::Done;
}

} // namespace cli
