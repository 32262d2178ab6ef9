#pragma once

#include "replay/edit_queue.h"
#include "replay/ghosts.h"

#include <chrono>

namespace replay {

/// What came of an edit, and of the replay that has followed it.
struct EditOutcome {
    enum class Replay { None, InBackground, Done, GivenUp };

    vm::EditReport report;
    Replay replay = Replay::None;
};

/// The moment from which a replay would bring in what an edit has left out. Empty if it has left out nothing.
std::optional<Tick> replayStartFor(const vm::EditReport& report);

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
    /// Whether catchUp() has more to do, even while the game goes on.
    bool isBusy() const { return m_isHurrying || !m_edits.isEmpty() || mayReplayByItself(); }
    /// Whether tick() would do anything.
    bool isTicking() const { return !m_isPaused && !m_isHurrying && !hasFailed(); }
    /// Null unless a loop with ghosts is on.
    const std::shared_ptr<const Ghosts>& ghosts() const { return m_ghosts; }

    void setPaused(bool paused) { m_isPaused = paused; }
    /// A game that has failed goes back to the frame before, and on from there, once its code changes.
    void edit(const vm::Game& game, bool changesCode) { m_edits.add(game, changesCode); }
    /// As in Timeline.
    void takeStored(const vm::Game& game) { m_edits.takeStored(game); }
    /// The latest that has not been taken yet.
    std::optional<EditOutcome> takeOutcome() { return std::exchange(m_outcome, std::nullopt); }
    /// Whether what an edit leaves out is brought in by a replay in the background.
    void setReplaysByItself(bool isOn);
    /// From now on no edit starts the cart afresh by itself, which would repeat what it has done outside.
    void forbidRestarts() { m_mayRestart = false; }
    /// These three pause.
    void moveTo(Tick tick);
    void stepBack();
    void stepOn(const console::Input& input);
    /// Plays the span over and over with the latest edit. Ending a loop goes to the end of the past, paused.
    void setLoop(std::optional<TickSpan> loop);
    void setGhosts(bool shown) { m_wantsGhosts = shown; }
    /// Takes the latest edit at that moment, and plays the recorded input up to now. From 0, or from a moment that is
    /// no longer kept, it starts the cart afresh.
    void replayFrom(Tick tick);
    /// These two pause there.
    bool loadState(const std::string& name);
    void takeOldFuture(size_t index);
    /// Changes the recorded buttons, plays the past anew with them, and comes back to where it stands, paused.
    void setButtons(TickSpan span, uint8_t buttons, bool isDown);
    /// For a debugger. Pauses before that tick, at once, and ends a loop. repeatTick() then plays the tick as it was.
    void rewind(Tick tick);
    void repeatTick();
    /// After rewind(). Follows the recording from there, with all edits so far.
    void playOnWithEdits();

    /// Spends about that long at most on a replay or an edit, and much less while the game goes on. Says what kind of
    /// edit it has taken.
    EditQueue::Passed catchUp(std::chrono::nanoseconds allowance);
    /// In the past it follows the recording, until `input` has a press.
    void tick(const console::Input& input);

private:
    bool hasFailed() const { return m_timeline.machine().state() == vm::Machine::State::Failed; }
    void takeEdit(bool changesCode);
    /// Of an edit that has just taken effect, if one has.
    void takeReport();
    void hurry(vm::Machine::Deadline deadline);
    /// The start of the frame that a tick is in, or 0 if that is no longer kept.
    Tick startOfReplay(Tick tick) const;
    /// Whether a replay in the background is due, now or once nothing is in its way.
    bool wantsReplay() const { return m_replaysByItself && m_replayStart && m_mayRestart; }
    bool mayReplayByItself() const;
    void replayInBackground(vm::Machine::Deadline deadline);
    void finishReplay(EditOutcome::Replay end);
    void startTrial(TickSpan span);
    void leaveTrial();
    void drawGhosts();
    /// Takes note of where the timeline's trial has got to.
    void followTrial();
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
    /// Where to go once other buttons have been played.
    std::optional<Tick> m_afterwards;
    EditQueue m_edits;
    bool m_mayRestart = true;

    vm::EditReport m_lastReport;
    std::optional<EditOutcome> m_outcome;
    /// From where a replay would bring in what the edits so far have left out.
    std::optional<Tick> m_replayStart;
    /// The trial that is hurrying is such a replay.
    bool m_isReplaying = false;
    bool m_replaysByItself = false;
};

} // namespace replay
