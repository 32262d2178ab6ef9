#include "commands.h"
#include "input_cart.h"
#include "report.h"
#include "ship/game_carts.h"
#include "ship/packaging.h"
#include "ship/ship.h"

#include <iostream>

namespace cli {

using cart::Message;

Exit exportGame(const std::filesystem::path& from, const GameExport& options) {
    const InputCart inputCart(from);
    if (!checkAssets(from) || !inputCart.checkComplete())
        return Exit::CartAtFault;
    const ship::StartCart startCart{from.filename().string(), inputCart.cart(), inputCart.source(), inputCart.folder(),
                                    chooseDataFolder(options.dataFolder)};
    ship::GameCarts gameCarts(startCart);
    ship::ExportSpec spec = options.spec;
    std::vector<std::string> found = gameCarts.siblings();
    for (const std::string& name : options.without)
        std::erase(found, gameCarts.take(name).name);
    spec.siblings.insert(spec.siblings.begin(), found.begin(), found.end());

    ship::ExportContext context;
    context.players = ship::playersFolder();
    context.inputs = {options.input};
    if (!options.input.empty())
        context.play = readRecording(options.input);
    const ship::ExportReport report = *ship::run(startCart, spec, context);

    for (const auto& [name, before, after, fitting] : report.carts) {
        const Message sizes = Message::tr("%1: %2 -> %3 tokens, %4 -> %5 compressed bytes");
        std::cout << printable(sizes.arg(name)
                                   .arg(before.tokens)
                                   .arg(after.tokens)
                                   .arg(before.compressed)
                                   .arg(after.compressed)
                                   .text())
                  << '\n';
        showFitting(spec.out, fitting);
    }
    for (const Message& warning : report.warnings)
        warn(spec.out, warning);
    if (!report.playCheck || report.playCheck->matches())
        return Exit::Done;
    say(Message::tr("%1: written, but it differs from its source in tick %2")
            .arg(spec.out.string())
            .arg(report.playCheck->matching)
            .text());
    return Exit::CartAtFault;
}

} // namespace cli
