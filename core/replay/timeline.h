#pragma once

#include "replay/replay_host.h"
#include "replay/stretch.h"

#include <deque>
#include <functional>
#include <utility>

namespace replay {

/// How much of the past a Timeline keeps.
struct Limits {
    /// Short of memory, history this recent gets fewer keyframes, and older history goes.
    Tick keptAtLeast = Tick{5} * 60 * vm::ticksPerSecond;
    Tick keptAtMost = Tick{10} * 60 * vm::ticksPerSecond;
    size_t bytes = size_t{160} << 20;
};

/// A run of a cart that can be edited and wound back. The machine stands at now(): in the recorded past, at its end,
/// or in a trial, which plays the recorded input with the latest edit and leaves the past as it is.
class Timeline {
public:
    /// `host` outlives the timeline. The recording gives the seed; if it has a length, that much is yet to be played
    /// by a trial from the start, which has begun.
    Timeline(vm::Host& host, const vm::Game& game, Recording recording, Limits limits = {});
    ~Timeline();
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    const vm::Machine& machine() const { return m_machine; }
    /// For watching the machine: it must not be made to tick, nor be changed.
    vm::Machine& machine() { return m_machine; }
    Tick first() const { return m_past.keyframes.first(); }
    Tick end() const { return m_end; }
    Tick now() const { return m_now; }
    bool inTrial() const { return m_trial.has_value(); }
    std::optional<Tick> trialStart() const { return m_trial ? std::optional(m_trial->start) : std::nullopt; }
    /// The last moment before `tick` at which a frame had just been finished, or else first().
    Tick frameBefore(Tick tick) const;
    /// Those that ended after `from` and up to `to`. Where a trial has played, they are the trial's.
    std::vector<FrameRecord> frames(Tick from, Tick to) const;
    /// Likewise, in no order.
    std::vector<TimelineMark> marks(Tick from, Tick to) const;
    const InputLog& input() const { return m_recording.input; }
    /// Goes up whenever ticks that have been played are replaced by others.
    int revision() const { return m_revision; }
    size_t bytes() const;

    /// Of any cart, as its author has it. Takes effect with the next tick that is played, or the next trial.
    void edit(const vm::Game& game);
    /// Takes only its live assets, which is quick. False if they are the same, or the cart has had no edit yet.
    bool editAssets(const vm::Game& game);
    /// The same for what the game has itself put in a cart or an include. The running game stays as it is, and nothing
    /// is reported.
    void takeStored(const vm::Game& game);
    bool hasEditWaiting() const { return m_isReportDue; }
    /// What came of the edit, once it has taken effect.
    std::optional<vm::EditReport> takeReport() { return std::exchange(m_report, std::nullopt); }
    /// Whether an edit has taken effect since the run started. A recording alone does not give the same frames then.
    bool wasEdited() const { return m_wasEdited; }

    /// Whether the player has pressed a button or a key.
    bool hadInput() const;

    /// Plays a new tick. That makes now() the end: what came after it becomes an old future, and a trial the past.
    void play(const console::Input& input);
    /// Makes now() the end, as play() does.
    void adopt();
    /// Likewise, but what came after is not worth keeping.
    void cutOff();
    /// Says that a debugger has changed the machine. That makes now() the end, and the change part of the past.
    void keepChange();
    /// Plays the next tick with its recorded input. now() is before end().
    void advance();
    /// The same as play that is watched: what it prints is passed on, and an edit that the past does not have begins a
    /// trial.
    void follow();
    /// Goes to the nearest moment of the recorded past.
    void seek(Tick tick);
    /// The same, but a trial that has played that moment is wound back, and not left.
    void rewind(Tick tick);
    /// Goes to a moment and takes the latest edit there. 0 starts the cart afresh, however long ago that was.
    void beginTrial(Tick tick);

    /// Is called at the start of a review and after each tick, and returns false to stop.
    using Visit = std::function<bool(Tick)>;
    /// Is given what an edit or a debugger is about to do to the machine, and must call it.
    using Intercept = std::function<void(TimelineMark::Kind, const std::function<void()>&)>;
    /// Plays the ticks from `from` up to `to` again, in silence, and then puts everything back as it was, the observer
    /// too. So it may be called within a tick that an observer holds up. Up to now() they are a trial's, if one has
    /// played them.
    void review(TickSpan span, const Visit& visit, const Intercept& intercept = {});
    /// Likewise as a trial from `from`, with further edits that are then forgotten.
    void preview(TickSpan span, std::span<const vm::Game> edits, const Visit& visit);
    /// The earliest moment that review() can start from, on the way to now().
    Tick firstShown() const;
    /// The last moment, not after `tick`, from which a review starts without playing anything first.
    Tick keyframeBefore(Tick tick) const;

    /// Where a future that was left parts from the run as it is, and where it ended.
    struct Fork {
        Tick tick = 0;
        Tick end = 0;

        bool operator==(const Fork&) const = default;
    };
    static constexpr size_t mostFutures = 8;
    /// The one that was left last comes last.
    std::vector<Fork> oldFutures() const;
    /// Makes it the past again, and goes to where it parted. The past that there was becomes the last old future.
    void takeOldFuture(size_t index);
    /// As InputLog::setButtons(). The past up to end() becomes an old future, and a trial must play it anew, from the
    /// moment that is returned.
    Tick setButtons(TickSpan span, uint8_t buttons, bool isDown);

    enum class Progress { UnderWay, Done, GivenUp };
    /// Begins a trial from that moment, in place of any earlier one in the background. The machine stands at the end,
    /// and may go on playing.
    void beginInBackground(Tick from) { m_background = {from, std::nullopt}; }
    void stopInBackground() { m_background.reset(); }
    bool isBusyInBackground() const { return m_background.has_value(); }
    /// Once the trial has caught up it becomes the past, and has a report. It is given up if it runs into an error, or
    /// does not get past the start-up although the game has.
    Progress workInBackground(vm::Machine::Deadline deadline);

    /// The run from its start up to now().
    Recording recording() const;
    /// Likewise up to end(), however far it has been rewound.
    Recording wholeRecording() const;

    /// Keeps the present moment for as long as the timeline lives.
    void saveState(const std::string& name);
    /// False if there is none of that name. If it is no longer part of the past, it replaces the past.
    bool loadState(const std::string& name);

private:
    /// Where the machine stands, for coming back there.
    struct Standpoint {
        vm::Snapshot snapshot;
        Tick now;
        bool isLive;
        GameVersion applied;
        int64_t work;
        size_t newBytes;
        bool isReportDue;
        std::optional<vm::EditReport> report;
        std::optional<Stretch> trial;
        ReplayHost::Place hostPlace;
    };
    struct OldFuture {
        Fork fork;
        /// From the start of the run.
        Stretch past;
        Recording recording;
        GameVersion lastVersion;
        bool wasEdited;
    };
    struct Background {
        Tick from;
        /// Empty until it has begun.
        std::optional<Standpoint> reached;
    };
    struct SavedState {
        Tick tick;
        Keyframe keyframe;
        Recording recording;
        bool isInPast;
    };

    template <typename Record>
    std::vector<Record> collect(Tick from, Tick to) const;
    vm::EditReport apply(const GameVersion& version);
    void applyLatest(Stretch& stretch);
    void tick(const console::Input& input, ReplayHost::Mode mode);
    /// Plays the next tick as the past has it, or from its start on as `trial` has.
    void repeatTick(const Stretch* trial, ReplayHost::Mode mode, const Intercept& intercept = {});
    void takeChange(const Intercept& intercept = {});
    /// Goes there from the nearest keyframe, likewise.
    void wind(Tick tick, const Stretch* trial);
    vm::Seed seed() const { return {m_recording.seed.value_or(0), m_recording.order}; }
    void note(Stretch& stretch);
    Keyframe keyframe() const { return {m_machine.snapshot(), m_applied, m_newBytes}; }
    void addKeyframe(Stretch& stretch);
    void leavePresent();
    /// From now on the host gets no output. What is unsaved stays so, in the snapshot.
    Standpoint stepAside();
    void returnTo(Standpoint standpoint);
    void keepWithinLimits();
    void keepFuture(Tick fork);
    /// Says that the past after that moment is being replaced.
    void partFrom(Tick fork);

    /// As the run began, with what cstore() had written to it.
    vm::Game m_first;
    Limits m_limits;
    Recording m_recording;
    ReplayHost m_replayHost;
    vm::Machine m_machine;

    Stretch m_past;
    std::optional<Stretch> m_trial;
    std::optional<Background> m_background;
    std::deque<OldFuture> m_futures;
    int m_revision = 0;
    Tick m_now = 0;
    Tick m_end = 0;
    /// The machine has played the last tick for real, and nothing since.
    bool m_isLive = true;
    bool m_wasEdited = false;
    /// Since the last keyframe.
    int64_t m_work = 0;
    size_t m_newBytes = 0;
    int m_memory = 0;
    Tick m_memoryMeasured = 0;

    GameVersion m_latest;
    /// The one that the machine has.
    GameVersion m_applied;
    /// The one that the past ends with.
    GameVersion m_lastPlayed;
    int m_lastVersion = 0;
    /// The last code that compiled, of each cart that has been edited while it ran.
    std::map<std::string, std::shared_ptr<const lang::Source>> m_goodSources;
    bool m_isReportDue = false;
    std::optional<vm::EditReport> m_report;
    std::map<std::string, SavedState> m_states;
};

} // namespace replay
