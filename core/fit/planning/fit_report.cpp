#include "fit/planning/fit_report.h"

#include <cmath>

namespace fit {
namespace {

using cart::Message;

long percent(double share) {
    return std::lround(100 * share);
}

Message startUpCost(replay::Tick delay) {
    if (delay <= 0)
        return Message::tr("The game starts as soon as before.");
    return Message::tr("The game starts %1 ms later.").arg(delay * 1000 / vm::ticksPerSecond);
}

} // namespace

std::string listOf(std::span<const CodePart> parts) {
    constexpr size_t shown = 3;
    std::string list;
    for (const CodePart& part : parts.first(std::min(shown, parts.size()))) {
        list += (list.empty() ? "" : ", ") + part.name + " (" + std::to_string(part.tokens) + ')';
    }
    return list;
}

std::vector<Message> describe(const FitReport& report) {
    std::vector<Message> lines;
    if (report.tokensSaved > 0)
        lines.push_back(Message::tr("Saying the same in fewer words saved %1 tokens.").arg(report.tokensSaved));
    if (!report.packed.empty()) {
        const Message gain =
            report.tokensPacked > 0
                ? Message::tr(
                      "Packing the least busy code into a string saved %1 tokens, after %2 for the code that runs it.")
                : Message::tr("Packing added %1 tokens, since the code that runs packed functions takes %2.");
        lines.push_back(Message::tr("%1 Parts packed: %2, the largest being %3.")
                            .arg(gain.arg(std::abs(report.tokensPacked)).arg(report.interpreterTokens))
                            .arg(report.packed.size())
                            .arg(listOf(report.packed)));
    }
    if (const auto unseen = std::ranges::count(report.packed, false, &CodePart::hasRun); unseen > 0 && report.check) {
        lines.push_back(
            Message::tr("Packed parts that never ran in the plays: %1. Packed code is about eight times slower, so "
                        "play those scenes, or keep a function as it is with --$no-pack.")
                .arg(unseen));
    }
    if (report.stringsMoved > 0) {
        lines.push_back(
            Message::tr("%1 bytes of text went into blank sprites, map or sounds, which are blank again once "
                        "the game has started.")
                .arg(report.bytesMoved));
    }
    if (report.check) {
        const PlayCheck& check = *report.check;
        lines.push_back(Message::tr("In %6 seconds of play, CPU goes from %1% to %2% on average, and from %3% to %4% "
                                    "in the busiest frame. %5")
                            .arg(percent(check.cpuBefore.mean()))
                            .arg(percent(check.cpuAfter.mean()))
                            .arg(percent(check.cpuBefore.peak))
                            .arg(percent(check.cpuAfter.peak))
                            .arg(startUpCost(check.delay))
                            .arg(check.length / vm::ticksPerSecond));
    }
    if (report.bytesAdded > 0)
        lines.push_back(Message::tr("It takes %1 compressed bytes more than minifying alone.").arg(report.bytesAdded));
    return lines;
}

std::optional<Message> doubtAbout(const FitReport& report) {
    if (!report.check || (report.check->matches() && !report.check->isSlower))
        return std::nullopt;
    if (report.check->isSlower)
        return Message::tr(
            "The game drops frames that it did not before. Keep its busiest functions as they are with --$no-pack.");
    return Message::tr(
        "The game shows other frames than before in one of the plays. That happens if it shows its CPU or "
        "memory, drops frames already, or relies on the order of pairs().");
}

} // namespace fit
