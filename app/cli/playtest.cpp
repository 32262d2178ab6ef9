#include "playtest/playtest.h"
#include "commands.h"

#include "cart/model/error.h"
#include "input_cart.h"
#include "project/place_describer.h"
#include "replay/input_file.h"
#include "report.h"

#include <iostream>

namespace cli {
namespace {

namespace fs = std::filesystem;
using cart::Message;

Message noteOf(const playtest::PlaytestFinding& finding) {
    if (finding.needsOrder)
        return Message::tr("%1 (with another order of pairs)").arg(finding.cause.message);
    return finding.needsSeed ? Message::tr("%1 (with seed %2)").arg(finding.cause.message).arg(*finding.recording.seed)
                             : finding.cause.message;
}

/// An earlier playtest's file of that name is replaced.
fs::path fileFor(const playtest::PlaytestFinding& finding, const fs::path& folder, std::map<std::string, int>& uses) {
    const int use = ++uses[finding.name()];
    return folder / (finding.name() + (use > 1 ? '-' + std::to_string(use) : "") + ".txt");
}

} // namespace

Exit playtest(const PlaytestOptions& options) {
    const InputCart inputCart(options.cart);
    replay::Recording opening;
    if (!options.input.empty())
        opening = readRecording(options.input);
    opening.seed = options.seed ? options.seed : opening.seed;
    if (!inputCart.checkComplete())
        return Exit::CartAtFault;
    inputCart.checkSize();
    const playtest::GameFiles files = inputCart.gameFiles(options.dataFolder);
    if (const vm::Program program(files.game); program.fault()) {
        report(*program.fault(), options.cart);
        return Exit::CartAtFault;
    }
    if (!options.out.empty())
        fs::create_directories(options.out);

    playtest::Playtest search(files, std::move(opening));
    std::this_thread::sleep_for(std::chrono::duration<double>(options.seconds));
    search.stop();
    search.wait();
    const playtest::PlaytestReport found = search.report();
    if (found.breakdown)
        throw cart::Error(Message::tr("the playtest has broken down: %1").arg(*found.breakdown));

    project::OutputGuard guard = inputCart.outputGuard();
    guard.protect(options.input);
    std::map<std::string, int> uses;
    for (const playtest::PlaytestFinding& finding : found.findings) {
        project::PlaceDescriber describer(options.cart.parent_path(), finding.cause.place.cart);
        say(describer.describe(finding.cause.place.position, noteOf(finding).text()));
        if (options.out.empty())
            continue;
        const fs::path file = fileFor(finding, options.out, uses);
        guard.write(file, replay::toInputFile(finding.recording));
        say("  " + Message::tr("%1 shows it in %2 ticks").arg(file.string()).arg(*finding.recording.length).text());
    }
    std::cout << Message::tr("faults: %1; lines reached: %2 of %3; seconds played: %4; cores: %5")
                     .arg(found.findings.size())
                     .arg(found.lines.reached)
                     .arg(found.lines.all)
                     .arg(found.ticks / vm::ticksPerSecond)
                     .arg(search.threads())
                     .text()
              << '\n';
    return found.findings.empty() ? Exit::Done : Exit::CartAtFault;
}

} // namespace cli
