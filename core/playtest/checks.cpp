#include "playtest/checks.h"

#include "cart/files/files.h"
#include "cart/model/error.h"
#include "playtest/test_player.h"
#include "replay/input_file.h"

#include <algorithm>

namespace playtest {
namespace {

namespace fs = std::filesystem;
using replay::Tick;

constexpr Tick ticksBetweenPictures = vm::ticksPerSecond / 2;

Tick lengthOf(const replay::Recording& recording) {
    return recording.length.value_or(recording.input.end());
}

/// `visit` is called after each tick, and returns false to stop. Gives the error that ended it, if one did.
std::optional<vm::Fault> play(const GameFiles& files, const replay::Recording& recording,
                              const std::function<bool(Tick, const vm::Machine&)>& visit) {
    Sandbox sandbox(files);
    // Carts come from the game as it is now.
    replay::AnswerLog answers = replay::fromInputFile(replay::toInputFile(recording), "").answers;
    replay::ReplayHost host(sandbox, answers);
    vm::Machine machine(host, sandbox.firstGame(), {recording.seed.value_or(0), recording.order}, recording.start);
    machine.setSilent(true);
    for (Tick tick = 0; tick < lengthOf(recording) && !machine.fault(); ++tick) {
        host.beginTick(tick, replay::ReplayHost::Mode::Playback);
        machine.tick(recording.input.at(tick));
        if (!visit(tick + 1, machine))
            break;
    }
    return machine.fault();
}

} // namespace

replay::Recording readCheck(const fs::path& file) {
    replay::Recording check = replay::fromInputFile(cart::readText(file), file.string());
    if (lengthOf(check) > longestCheck)
        throw cart::Error(cart::Message::tr("%1: a check may last an hour at most").arg(file.string()));
    return check;
}

CheckResult runCheck(const GameFiles& files, const replay::Recording& check, const std::function<bool()>& isCancelled) {
    CheckResult result;
    replay::Judge judge(check.expected);
    result.fault = play(files, check, [&](Tick tick, const vm::Machine& machine) {
        result.ticks = tick;
        judge.addTick(machine);
        return !judge.breach() && !(isCancelled && isCancelled());
    });
    result.breach = result.fault ? std::nullopt : judge.breach();
    return result;
}

replay::Recording makeCheck(const GameFiles& files, replay::Recording recording, bool expectsPictures) {
    recording.length = lengthOf(recording);
    std::map<Tick, uint32_t> pictures;
    replay::PictureHash hash;
    Tick stall = 0;
    Tick longestStall = 0;
    play(files, recording, [&](Tick tick, const vm::Machine& machine) {
        stall = replay::isAwaitingFrame(machine) ? stall + 1 : 0;
        longestStall = std::max(longestStall, stall);
        hash.add(machine.picture());
        if (expectsPictures && (tick % ticksBetweenPictures == 0 || tick == recording.length))
            pictures[tick] = std::exchange(hash, {}).value();
        return true;
    });
    recording.expected.pictures = std::move(pictures);
    recording.expected.hang = recording.expected.hang.value_or(std::max(TestPlayer::hangTicks, 2 * longestStall));
    return recording;
}

} // namespace playtest
