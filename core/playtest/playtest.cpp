#include "playtest/playtest.h"

#include "platform/system.h"
#include "playtest/explorer.h"

#include <algorithm>

namespace playtest {
namespace {

/// For the snapshots of all threads.
constexpr size_t snapshotBytes = size_t{100} << 20;
constexpr unsigned mostThreads = 32;

} // namespace

Playtest::Playtest(GameFiles files, replay::Recording opening, unsigned threads)
    : m_files(std::move(files)), m_opening(std::move(opening)) {
    m_opening.seed = m_opening.seed.value_or(0);
    m_opening.length = m_opening.length.value_or(m_opening.input.end());
    m_running = threads = std::clamp(threads, 1U, mostThreads);
    for (unsigned index = 0; index < threads; ++index)
        m_threads.emplace_back(&Playtest::explore, this, 1 + 7919 * index, snapshotBytes / threads);
}

Playtest::~Playtest() {
    stop();
    wait();
}

void Playtest::wait() {
    for (std::thread& thread : m_threads) {
        if (thread.joinable())
            thread.join();
    }
}

void Playtest::explore(uint32_t seed, size_t bytes) {
    platform::lowerThreadPriority();
    try {
        Explorer explorer({m_files, m_opening, m_notebook, [this] { return m_isCancelled.load(); }, bytes, seed});
        while (!m_isCancelled)
            explorer.work();
    } catch (const std::exception& error) {
        const std::scoped_lock lock(m_notebook.mutex);
        m_breakdown = error.what();
        stop();
    }
    --m_running;
}

PlaytestReport Playtest::report() {
    std::unique_lock lock(m_notebook.mutex);
    PlaytestReport report{m_notebook.findings, {},         m_notebook.views, m_notebook.ticks,
                          m_notebook.variants, m_breakdown};
    report.steps.assign(m_notebook.steps.begin(), m_notebook.steps.end());
    const Coverage coverage = m_notebook.coverage;
    lock.unlock();
    report.lines = coverage.lines();
    return report;
}

} // namespace playtest
