#pragma once

#include "vm/machine/driver.h"

#include <deque>

namespace vm {

/// Runs start-ups on a machine of its own, where they print, play and write nothing. It remembers the last few.
class StartUpRunner {
public:
    /// `host` is asked only what the record has no answer to.
    explicit StartUpRunner(Host& host) : m_driver(host) {}

    /// The start of `record` under those conditions, up to the loop or for `mostTicks`. Null if it is not done by the
    /// deadline; the next call with the same arguments goes on with it.
    std::shared_ptr<const StartUp> run(const std::shared_ptr<const StartRecord>& record,
                                       const StartConditions& conditions, const MainLoop& loop, int mostTicks,
                                       Machine::Deadline deadline);

private:
    struct Run {
        std::shared_ptr<const StartRecord> record;
        std::shared_ptr<StartUp> startUp;
    };

    bool isUnderWay(const StartRecord& record, const StartConditions& conditions, const MainLoop& loop) const;
    void begin(const std::shared_ptr<const StartRecord>& record, const StartConditions& conditions,
               const MainLoop& loop);
    /// Empty if it goes on.
    std::optional<StartUp::Outcome> tick();
    void finish(StartUp::Outcome outcome);

    Driver m_driver;
    Run m_current;
    /// The latest to be used comes first.
    std::deque<Run> m_done;
};

} // namespace vm
