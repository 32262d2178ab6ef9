#include "commands.h"

#include "cart/model/error.h"
#include "input_cart.h"
#include "playtest/checks.h"
#include "project/check_files.h"
#include "replay/input_file.h"
#include "report.h"

#include <iostream>

namespace cli {

Exit check(const CheckOptions& options) {
    using cart::Message;
    const InputCart inputCart(options.cart);
    std::vector<std::filesystem::path> paths(options.files.begin(), options.files.end());
    if (paths.empty())
        paths = project::checksOf(options.cart);
    if (paths.empty())
        throw cart::Error(Message::tr("%1 holds no checks").arg(project::checksFolder(options.cart).string()));
    std::vector<replay::Recording> checks(paths.size());
    std::ranges::transform(paths, checks.begin(), playtest::readCheck);
    if (!inputCart.checkComplete())
        return Exit::CartAtFault;

    const playtest::GameFiles files = inputCart.gameFiles(options.dataFolder);
    Exit status = Exit::Done;
    for (size_t at = 0; at < checks.size(); ++at) {
        const std::string name = paths[at].string();
        playtest::CheckResult result = playtest::runCheck(files, checks[at]);
        if (options.accepts && result.breach && result.breach->kind == replay::Breach::Kind::Differs) {
            const replay::Recording renewed = playtest::makeCheck(files, checks[at], true);
            result = playtest::runCheck(files, renewed);
            if (result.hasPassed())
                inputCart.outputGuard().write(paths[at], replay::toInputFile(renewed));
        }
        if (result.hasPassed()) {
            std::cout << printable(Message::tr("%1: passed").arg(name).text()) << '\n';
            continue;
        }
        status = Exit::CartAtFault;
        say(result.fault ? Message::tr("%1: an error in tick %2")
                               .arg(name)
                               .arg(std::max<replay::Tick>(0, result.ticks - 1))
                               .text()
                         : name + ": " + result.breach->message.text());
        if (result.fault)
            report(*result.fault, options.cart);
    }
    return status;
}

} // namespace cli
