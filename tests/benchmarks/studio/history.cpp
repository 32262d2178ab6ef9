#include "measures.h"

#include "past/log_search.h"
#include "past/origin_search.h"
#include "player/requests.h"
#include "player/session.h"

#include <sys/resource.h>

#include <random>
#include <ranges>

namespace measures {

namespace {

constexpr replay::Tick length = replay::Tick{5} * 60 * vm::ticksPerSecond;

void playAtRandom(replay::Timeline& timeline, std::mt19937& random) {
    for (console::Input input; timeline.end() < length; timeline.play(input)) {
        if (random() % 10 == 0)
            input.buttons[0] = random() % 64;
    }
}

double millisecondsFor(past::Search& search, player::Session& session) {
    QElapsedTimer timer;
    timer.start();
    while (!search.isDone())
        search.work(session.timeline(), session.present(),
                    std::chrono::steady_clock::now() + std::chrono::milliseconds(40));
    return millisecondsOf(timer);
}

/// The last of those that ran most often in the last frame; or with `runs`, that often.
lang::Position busiestLine(player::Session& session, int64_t runs = INT64_MAX) {
    const past::LineValues values = past::lineValuesOf(session.timeline(), session.present());
    return std::ranges::max(std::views::reverse(values.lines), {},
                            [&](const auto& line) { return line.runs <= runs ? line.runs : 0; })
        .position;
}

} // namespace

int measureCondition(const QString& cart) {
    const QTemporaryDir data;
    player::Session session(launchOf(cart, data));
    for (int tick = 0; tick < vm::ticksPerSecond; ++tick)
        session.tick();
    session.debugger().setTraps({{}, {{busiestLine(session), "x==-1 and abs(y)>#\"abc\""}}});
    std::vector<double> times;
    for (int frame = 0; frame < 100; ++frame) {
        QElapsedTimer timer;
        timer.start();
        session.tick();
        session.tick();
        times.push_back(millisecondsOf(timer));
    }
    return report("a frame with a condition", times) < 1000.0 / 30 ? 0 : 1;
}

int measurePast(const QString& cart) {
    const QTemporaryDir data;
    std::vector<double> steps;
    QElapsedTimer timer;
    player::Session session(launchOf(cart, data), [&] {
        steps.push_back(millisecondsOf(timer));
        timer.start();
        if (steps.size() % 10 == 0)
            session.finishTick();
        else
            player::request::StepBack{debug::Debugger::Step::Over}.run(session);
    });
    std::mt19937 random(1);
    playAtRandom(session.timeline(), random);

    std::vector<double> writes;
    const auto globals = session.inspector().variables({.open = {{debug::group::globals}}}).back().children;
    for (const debug::Variable& global : globals) {
        if (global.kind == debug::Variable::Kind::Function || global.expression.empty())
            continue;
        past::OriginSearch search(past::Expression{global.expression});
        writes.push_back(millisecondsFor(search, session));
    }
    past::LogSearch log({{}, {{busiestLine(session, 1), "", "t()"}}});
    const double logTime = millisecondsFor(log, session);
    std::printf("a log point over all of it: %.0f ms for %lld rows\n", logTime, static_cast<long long>(log.count()));

    for (int round = 0; round < 10; ++round) {
        session.timeline().seek(static_cast<replay::Tick>(random() % length));
        timer.start();
        player::request::StepBack{debug::Debugger::Step::Over}.run(session);
    }
    const bool stepsAreQuick = report("a step back", steps) < 50;
    return report("the origin of each global", writes) < 1000 && stepsAreQuick && logTime < 3000 ? 0 : 1;
}

int measureHistory(const QString& cart) {
    const QTemporaryDir data;
    player::Session session(launchOf(cart, data));
    replay::Timeline& timeline = session.timeline();
    std::mt19937 random(1);
    playAtRandom(timeline, random);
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
