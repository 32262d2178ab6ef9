#pragma once

#include "debug/debugger.h"
#include "past/search.h"

#include <deque>

namespace past {

/// Finds what log points would have logged, up to the present.
class LogSearch : public Search {
public:
    static constexpr size_t mostRows = 1500;

    explicit LogSearch(debug::Traps traps);

    /// The latest, in order.
    const std::deque<debug::LogRow>& rows() const { return m_rows; }
    /// Those that were left out included.
    int64_t count() const { return m_count; }
    /// The first time that an expression failed.
    const std::optional<cart::Message>& error() const { return m_error; }

private:
    void begin(replay::Timeline& timeline, Moment present) override;
    std::optional<double> step(replay::Timeline& timeline) override;
    void add(debug::LogRow row);

    debug::Debugger m_debugger;
    Moment m_present;
    Tick m_start = 0, m_reached = 0;
    std::deque<debug::LogRow> m_rows;
    int64_t m_count = 0;
    std::optional<cart::Message> m_error;
};

} // namespace past
