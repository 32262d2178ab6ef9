#include "playtest/tour.h"

#include "playtest/coverage.h"
#include "playtest/test_player.h"
#include "vm/runtime/pacer.h"

namespace playtest {
namespace {

constexpr replay::Tick longestTour = replay::Tick{60} * vm::ticksPerSecond, burstTicks = 90;
/// For the whole search, so that a heavy game gets a shorter tour.
constexpr int64_t mostCycles = 40 * vm::Pacer::cyclesPerSecond;
constexpr int triesPerBurst = 3;

} // namespace

replay::Recording makeTour(const GameFiles& files, const std::function<bool()>& isCancelled) {
    const replay::Recording opening{.seed = 0, .length = 0, .input = {}, .answers = {}};
    TestPlayer player(files, opening, isCancelled);
    CoverageObserver coverage;
    player.machine().setObserver(&coverage);
    player.start(0);
    MoveMaker maker(1);
    Moves moves;
    int64_t cycles = 0;
    while (player.course().now < longestTour && cycles < mostCycles && !player.isOver() && !isCancelled()) {
        const TestPlayer::State before = player.save();
        const size_t kept = moves.size();
        for (int tries = 1;; ++tries) {
            const int64_t cyclesBefore = player.machine().cycles();
            maker.changeStyle(player.machine());
            while (player.course().now < before.course.now + burstTicks && !player.isOver())
                player.play(moves.emplace_back(maker.next(player.course().frameTicks)));
            cycles += std::max<int64_t>(0, player.machine().cycles() - cyclesBefore);
            if ((!coverage.take().empty() && !player.isOver()) || tries == triesPerBurst)
                break;
            player.restore(before);
            moves.resize(kept);
        }
    }
    player.machine().setObserver(nullptr);
    return player.record(0, moves);
}

} // namespace playtest
