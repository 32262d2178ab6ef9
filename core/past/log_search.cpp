#include "past/log_search.h"

namespace past {

LogSearch::LogSearch(debug::Traps traps)
    : m_debugger({[this](const debug::Stop& stop) { m_error = m_error.value_or(stop.detail); },
                  [this](debug::LogRow row) { add(std::move(row)); }}) {
    m_debugger.setTraps(std::move(traps));
}

void LogSearch::add(debug::LogRow row) {
    if (row.moment > m_present)
        return;
    ++m_count;
    m_rows.push_back(std::move(row));
    if (m_rows.size() > mostRows)
        m_rows.pop_front();
}

void LogSearch::begin(replay::Timeline& timeline, Moment present) {
    m_present = present;
    m_start = m_reached = timeline.firstShown();
}

std::optional<double> LogSearch::step(replay::Timeline& timeline) {
    const Tick end = endOf(m_present);
    m_reached = std::max(m_reached, timeline.firstShown());
    if (m_reached >= end)
        return std::nullopt;
    m_reached = observeOnward(timeline, m_reached, end, m_debugger);
    return static_cast<double>(m_reached - m_start) / static_cast<double>(end - m_start);
}

} // namespace past
