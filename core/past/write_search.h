#pragma once

#include "debug/debugger.h"
#include "past/question.h"
#include "past/write_filter.h"

#include <deque>

namespace past {

/// Tells of the writes to one location in reviews, those of edits and debuggers too.
class WriteObserver {
public:
    explicit WriteObserver(const std::function<void(const debug::Write&)>& onWrite);

    void watch(const debug::Location& location);
    debug::Debugger& debugger() { return m_debugger; }
    /// For the review. `timeline` outlives it.
    replay::Timeline::Intercept interceptOf(replay::Timeline& timeline) const;

private:
    std::function<void(const debug::Write&)> m_onWrite;
    debug::Debugger m_debugger;
    debug::Location m_location;
};

/// Finds the last write to a location before a moment.
class LastWriteFinder {
public:
    LastWriteFinder();

    void begin(const debug::Location& location, Moment before);
    /// Looks through one more span. Returns its progress, or nothing once it is done.
    std::optional<double> step(replay::Timeline& timeline);
    /// Empty if it is longer ago than the timeline reaches.
    const std::optional<debug::Write>& found() const { return m_found; }

private:
    WriteObserver m_observer;
    Moment m_before;
    /// The start of a cart sets it.
    bool m_isReset = true;
    std::optional<WalkBack> m_walk;
    std::optional<WriteFilter> m_filter;
    std::optional<debug::Write> m_found;
};

/// Lists all the writes to what a question means.
class WriteSearch : public Search {
public:
    static constexpr size_t mostKept = 1000;

    explicit WriteSearch(Question question);

    /// Empty if the question has none.
    const std::optional<Subject>& subject() const { return m_subject; }
    /// In order: those around the present, if there are too many.
    const std::deque<debug::Write>& writes() const { return m_writes; }
    /// Those that were left out included.
    int64_t count() const { return m_count; }

private:
    void begin(replay::Timeline& timeline, Moment present) override;
    std::optional<double> step(replay::Timeline& timeline) override;
    void add(const debug::Write& write);

    Question m_question;
    std::optional<Subject> m_subject;
    WriteObserver m_observer;
    TickSpan m_span;
    Tick m_reached = 0;
    /// Another cart has started, in which the location means nothing.
    bool m_isOver = false;
    std::deque<debug::Write> m_writes;
    int64_t m_count = 0;
};

} // namespace past
