#include "replay/timeline.h"

#include <algorithm>

// The other ways that a run has gone: old futures and saved states.
namespace replay {

void Timeline::keepFuture(Tick fork) {
    if (m_futures.size() == mostFutures)
        m_futures.pop_front();
    m_futures.push_back({{fork, m_end}, m_past, m_recording, m_lastPlayed, m_wasEdited});
}

std::vector<Timeline::Fork> Timeline::oldFutures() const {
    std::vector<Fork> forks(m_futures.size());
    std::ranges::transform(m_futures, forks.begin(), &OldFuture::fork);
    return forks;
}

void Timeline::takeOldFuture(size_t index) {
    leavePresent();
    OldFuture future = std::move(m_futures.at(index));
    m_futures.erase(m_futures.begin() + static_cast<std::ptrdiff_t>(index));
    keepFuture(future.fork.tick);
    partFrom(future.fork.tick);
    m_past = std::move(future.past);
    m_recording = std::move(future.recording);
    m_lastPlayed = std::move(future.lastVersion);
    m_wasEdited = future.wasEdited;
    m_end = future.fork.end;
    m_trial.reset();
    wind(std::clamp(future.fork.tick, first(), m_end), nullptr);
}

Tick Timeline::setButtons(TickSpan span, uint8_t buttons, bool isDown) {
    span = {std::clamp(span.from, first(), m_end), std::clamp(span.to, first(), m_end)};
    seek(span.from);
    leavePresent();
    keepFuture(span.from);
    partFrom(span.from);
    m_recording.input.setButtons(span.from, span.to, buttons, isDown);
    return span.from;
}

void Timeline::saveState(const std::string& name) {
    m_states.insert_or_assign(name, SavedState{m_now, keyframe(), recording(), !m_trial});
}

bool Timeline::loadState(const std::string& name) {
    const auto found = m_states.find(name);
    if (found == m_states.end())
        return false;
    const SavedState& state = found->second;
    if (!state.isInPast || state.tick < first()) {
        leavePresent();
        keepFuture(0);
        partFrom(0);
        m_recording = state.recording;
        m_past = {};
        m_past.keyframes.add(state.tick, state.keyframe, 0);

        m_end = state.tick;
        m_lastPlayed = state.keyframe.version();
        m_trial.emplace(); // so that the machine is restored
        m_wasEdited = true;
        for (auto& [other, saved] : m_states)
            saved.isInPast = other == name;
    }
    seek(state.tick);
    return true;
}

} // namespace replay
