#include "measures.h"

#include "player/session.h"

#include <sys/resource.h>

#include <random>

namespace measures {

int measureHistory(const QString& cart) {
    constexpr replay::Tick length = replay::Tick{5} * 60 * vm::ticksPerSecond;
    const QTemporaryDir data;
    player::Session session(launchOf(cart, data));
    replay::Timeline& timeline = session.timeline();
    std::mt19937 random(1);
    for (console::Input input; timeline.end() < length; timeline.play(input)) {
        if (random() % 10 == 0)
            input.buttons[0] = random() % 64;
    }
    std::vector<double> times;
    for (int round = 0; round < 100; ++round) {
        QElapsedTimer timer;
        timer.start();
        timeline.seek(static_cast<replay::Tick>(random() % length));
        times.push_back(millisecondsOf(timer));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double megabytes = static_cast<double>(timeline.bytes()) / 1e6;
    std::printf("five minutes of history: %.1f MB, in a process of %.0f MB\n", megabytes,
                static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
    const bool isWhole = timeline.first() == 0 && timeline.machine().state() == vm::Machine::State::Running;
    return report("seek", times) < 50 && megabytes < 200 && isWhole ? 0 : 1;
}

} // namespace measures
