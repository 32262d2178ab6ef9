#pragma once

#include "debug/debugger.h"
#include "debug/inspector.h"
#include "past/search.h"
#include "support/test_console.h"

#include <QTest>

/// A cart that has been played, and can be asked about its past.
struct Played {
    Played(std::string_view code, int ticks) : timeline(host, support::gameOf(support::cartOf(code)), {}) {
        play(ticks);
    }

    /// Up to an error.
    void play(int ticks) {
        for (; ticks > 0 && !timeline.machine().fault(); --ticks)
            timeline.play({});
    }

    void finish(past::Search& search, std::optional<past::Moment> present = {}) {
        while (!search.isDone())
            search.work(timeline, present.value_or(past::presentOf(timeline)), {});
    }

    /// Calls `use` while the game is stopped at that moment.
    void stopAt(past::Moment moment, const std::function<void()>& use) {
        bool hasStopped = false;
        debug::Debugger debugger({[&](const debug::Stop&) {
            hasStopped = true;
            use();
        }});
        debugger.stopAt(moment.step, {});
        timeline.seek(moment.tick);
        timeline.machine().setObserver(&debugger);
        timeline.advance();
        timeline.machine().setObserver(nullptr);
        QVERIFY(hasStopped);
    }

    debug::Inspector inspector() { return debug::Inspector(timeline.machine().runtime()); }

    support::MemoryHost host;
    replay::Timeline timeline;
};

inline debug::Breakpoint atLine(int line, std::string condition = {}, std::string log = {}) {
    return {{"test.p8", 0, line, 1}, std::move(condition), std::move(log)};
}
