#include "cart/files.h"
#include "commands.h"
#include "open_cart.h"
#include "replay/input_file.h"
#include "report.h"
#include "ship/packaging.h"
#include "ship/shelf.h"
#include "ship/ship.h"

#include <iostream>

namespace cli {

using cart::Message;

Exit exportGame(const std::filesystem::path& from, const GameExport& options) {
    const OpenCart open(from);
    if (!open.checkComplete())
        return Exit::CartAtFault;
    const ship::Original original{from.filename().string(), open.cart(), open.source(), open.folder(),
                                  options.dataFolder.empty() ? defaultDataFolder() : options.dataFolder};
    ship::Shelf shelf(original);
    ship::Order order = options.order;
    std::vector<std::string> found = shelf.siblings();
    for (const std::string& name : options.without)
        std::erase(found, shelf.take(name).name);
    order.siblings.insert(order.siblings.begin(), found.begin(), found.end());

    ship::Circumstances circumstances;
    circumstances.players = ship::playersFolder(std::filesystem::read_symlink("/proc/self/exe").parent_path());
    circumstances.inputs = {options.input};
    if (!options.input.empty())
        circumstances.play = replay::fromInputFile(cart::readText(options.input), options.input.string());
    const ship::Report report = *ship::run(original, order, circumstances);

    for (const auto& [name, before, after] : report.carts) {
        const Message sizes = Message::tr("%1: %2 -> %3 tokens, %4 -> %5 compressed bytes");
        std::cout << printable(sizes.arg(name)
                                   .arg(before.tokens)
                                   .arg(after.tokens)
                                   .arg(before.compressed)
                                   .arg(after.compressed)
                                   .text())
                  << '\n';
    }
    for (const Message& warning : report.warnings)
        warn(order.out, warning);
    if (!report.rehearsal || report.rehearsal->matching == report.rehearsal->length)
        return Exit::Done;
    say(Message::tr("%1: written, but it differs from its source in tick %2")
            .arg(order.out.string())
            .arg(report.rehearsal->matching)
            .text());
    return Exit::CartAtFault;
}

} // namespace cli
