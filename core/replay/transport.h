#pragma once

#include "replay/ghosts.h"
#include "replay/timeline.h"

#include <chrono>

namespace replay {

/// The ticks from `from` up to `to`.
struct TickSpan {
    Tick from = 0;
    Tick to = 0;

    bool operator==(const TickSpan&) const = default;
};

/// The controls of a timeline: play, pause, wind, loop, and what an edit does in each of them. The calls that ask for
/// something are cheap, and only the last of a kind counts; catchUp() does the work.
class Transport {
public:
    /// Ghosts cover this much of a loop, and an edit keeps the loop's place only within it.
    static constexpr Tick longestGhosts = Tick{5} * vm::ticksPerSecond;

    /// Catches up first if the timeline has a recording to play.
    explicit Transport(Timeline& timeline);

    bool isPaused() const { return m_isPaused; }
    const std::optional<TickSpan>& loop() const { return m_loop; }
    /// The moment that a replay is hurrying to; catchUp() must be called until it is there.
    std::optional<Tick> goal() const { return m_isHurrying ? std::optional(m_trial->to) : std::nullopt; }
    /// Whether tick() would do anything.
    bool isTicking() const { return !m_isPaused && !m_isHurrying && !hasFailed(); }
    /// Null unless a loop with ghosts is on.
    const std::shared_ptr<const Ghosts>& ghosts() const { return m_ghosts; }

    void setPaused(bool paused) { m_isPaused = paused; }
    /// A game that has failed goes back to the frame before, and on from there, once its code changes.
    void edit(const vm::Game& game, bool changesCode);
    /// From now on no edit starts the cart afresh by itself, which would repeat what it has done outside.
    void forbidRestarts() { m_mayRestart = false; }
    /// These three pause.
    void moveTo(Tick tick);
    void stepBack();
    void stepOn(const console::Input& input);
    /// Plays the span over and over with the latest edit. Ending a loop goes to the end of the past, paused.
    void setLoop(std::optional<TickSpan> loop);
    void setGhosts(bool shown) { m_wantsGhosts = shown; }
    /// Starts the cart afresh with the latest edit, and plays the recorded input up to now.
    void restartAndReplay();
    /// Pauses there.
    bool loadState(const std::string& name);

    /// Spends about that long at most on a replay.
    void catchUp(std::chrono::nanoseconds allowance);
    void tick(const console::Input& input);

private:
    bool hasFailed() const { return m_timeline.machine().state() == vm::Machine::State::Failed; }
    void takeEdit();
    void startTrial(TickSpan span);
    void leaveTrial();
    void drawGhosts();
    void playOne(const console::Input& input);

    Timeline& m_timeline;
    bool m_isPaused = false;
    std::optional<TickSpan> m_loop;
    /// Where the timeline's trial started, and where it was sent.
    std::optional<TickSpan> m_trial;
    bool m_isHurrying = false;
    bool m_wantsGhosts = false;
    std::shared_ptr<const Ghosts> m_ghosts;

    std::optional<Tick> m_wanted;
    bool m_isEdited = false;
    bool m_isCodeEdited = false;
    bool m_mayRestart = true;
};

} // namespace replay
