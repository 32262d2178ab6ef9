#include "measures.h"

#include "playtest/playtest.h"
#include "playtest/test_player.h"

#include <sys/resource.h>

#include <future>

namespace measures {
namespace {

using Clock = std::chrono::steady_clock;

/// Other buttons five times a second, from the start again after five minutes or when the game is over.
std::pair<std::vector<playtest::Reached>, bool> playBlindly(const playtest::GameFiles& files, unsigned seed,
                                                            std::chrono::seconds searchTime) {
    constexpr replay::Tick longestPlay = replay::Tick{5} * 60 * vm::ticksPerSecond;
    const Clock::time_point end = Clock::now() + searchTime;
    const replay::Recording opening{0, 0, {}, {}};
    playtest::TestPlayer player(files, opening, [] { return false; });
    playtest::CoverageObserver coverage;
    player.machine().setObserver(&coverage);
    std::minstd_rand random(seed);
    bool hasFailed = false;
    while (Clock::now() < end) {
        player.start(static_cast<int>(random() % 0x8000));
        while (!player.isOver() && player.course().now < longestPlay && Clock::now() < end)
            player.play({static_cast<uint16_t>(random() % console::Pause), 12});
        hasFailed |= player.machine().fault().has_value();
    }
    return {coverage.take(), hasFailed};
}

} // namespace

int measurePlaytest(const QString& cart, int seconds) {
    const std::chrono::seconds searchTime(seconds);
    const QTemporaryDir data;
    const player::Launch launch = launchOf(cart, data);
    const playtest::GameFiles files{launch.game, launch.cartFolder, launch.dataFolder};
    playtest::Playtest search(files, {});
    std::this_thread::sleep_for(searchTime);
    search.stop();
    search.wait();
    const playtest::PlaytestReport found = search.report();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);

    std::vector<std::future<std::pair<std::vector<playtest::Reached>, bool>>> plays;
    plays.reserve(search.threads());
    for (unsigned thread = 0; thread < search.threads(); ++thread)
        plays.push_back(std::async(std::launch::async, playBlindly, files, thread + 1, searchTime));
    playtest::Coverage blind;
    bool hasBlindFailed = false;
    for (auto& play : plays) {
        const auto [all, hasFailed] = play.get();
        hasBlindFailed |= hasFailed;
        for (const playtest::Reached& reached : all)
            blind.add(reached);
    }

    const double speed = static_cast<double>(found.ticks) / vm::ticksPerSecond / seconds / search.threads();
    const double megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    std::printf("playtest: %.0f times real time on each core, in %.0f MB, reaching %d of %d lines\n", speed, megabytes,
                found.lines.reached, found.lines.all);
    std::printf("random buttons: %d lines, %s\n", blind.lines().reached, hasBlindFailed ? "an error" : "no error");
    for (const playtest::PlaytestFinding& finding : found.findings)
        std::printf("%s after %lld ticks: %s\n", finding.name().c_str(),
                    static_cast<long long>(*finding.recording.length), finding.cause.message.text().c_str());
    return speed >= 300 && megabytes < 500 ? 0 : 1;
}

} // namespace measures
