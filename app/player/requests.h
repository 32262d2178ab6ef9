#pragma once

#include "debug/debugger.h"
#include "debug/history.h"
#include "debug/inspector.h"
#include "debug/pixel_tracer.h"
#include "past/line_values.h"
#include "past/question.h"
#include "past/scene.h"
#include "player/report.h"

#include <stop_token>

namespace player {

class Session;

/// All that the window may want of the running game. A request is a value: `run` is called on the console's thread,
/// and what it returns is the answer. `handling` says the rest, so that no caller has to.

struct Handling {
    /// If the debugger has stopped the game in the middle of a tick, that is finished first, and the game pauses there.
    /// Otherwise the game stays on its line.
    bool finishesTick = false;
    /// It is a setting: the last of its type is also run before each later game starts.
    bool stands = false;
    /// Its answer is given even if that game has ended by then. Any other is dropped.
    bool outlivesGame = false;
};

constexpr Handling keepsStop;
constexpr Handling finishesTick{.finishesTick = true};
constexpr Handling stands{.stands = true};

namespace request {

// Playing

struct Pause {
    static constexpr Handling handling = keepsStop;
    bool isPaused;
    void run(Session& session) const;
};

/// As for InputLatch::add().
struct AddInput {
    static constexpr Handling handling = keepsStop;
    console::Input input;
    void run(Session& session) const;
};

struct Edit {
    static constexpr Handling handling = keepsStop;
    std::vector<CartEdit> edits;
    void run(Session& session) const;
};

/// As for Session::takeOwnWrites().
struct TakeOwnWrites {
    static constexpr Handling handling = keepsStop;
    std::vector<CartEdit> edits;
    void run(Session& session) const;
};

/// The cart of that name has been deleted.
struct ForgetCart {
    static constexpr Handling handling = keepsStop;
    std::string name;
    void run(Session& session) const;
};

/// As in Launch.
struct SetTrust {
    static constexpr Handling handling = keepsStop;
    std::optional<project::WriteRules> rules;
    void run(Session& session) const;
};

/// The name of the cart in the slot, and the art and sound in its memory.
struct ReadData {
    static constexpr Handling handling = finishesTick;
    std::pair<std::string, cart::Data> run(Session& session) const;
};

// Time

struct MoveTo {
    static constexpr Handling handling = finishesTick;
    replay::Tick tick;
    void run(Session& session) const;
};

struct StepFrame {
    static constexpr Handling handling = finishesTick;
    bool isForward;
    void run(Session& session) const;
};

struct SetLoop {
    static constexpr Handling handling = finishesTick;
    std::optional<replay::TickSpan> span;
    void run(Session& session) const;
};

/// As for Transport::replayFrom().
struct Replay {
    static constexpr Handling handling = finishesTick;
    replay::Tick from;
    void run(Session& session) const;
};

struct SetReplaysByItself {
    static constexpr Handling handling = stands;
    bool isOn;
    void run(Session& session) const;
};

struct SetPlayback {
    static constexpr Handling handling = stands;
    int slowness;
    bool showsGhosts;
    void run(Session& session) const;
};

/// False if this run does not hold it.
struct LoadState {
    static constexpr Handling handling = finishesTick;
    std::string name;
    bool run(Session& session) const;
};

struct TakeOldFuture {
    static constexpr Handling handling = finishesTick;
    /// One of Progress::oldFutures.
    replay::Timeline::Fork fork;
    void run(Session& session) const;
};

/// As for Transport::setButtons().
struct SetButtons {
    static constexpr Handling handling = finishesTick;
    replay::TickSpan span;
    uint8_t buttons;
    bool isDown;
    void run(Session& session) const;
};

/// What the wide timeline shows of a span.
struct ReadLanes {
    static constexpr Handling handling = keepsStop;
    struct Answer {
        std::vector<replay::FrameRecord> frames;
        std::vector<replay::TimelineMark> marks;
        /// The first player's, at the start of the span and at each change.
        std::vector<std::pair<replay::Tick, uint8_t>> buttons;
        /// One for each of `pictures`.
        std::vector<std::pair<replay::Tick, cart::Picture>> pictures;
    };
    replay::TickSpan span;
    std::vector<replay::Tick> pictures;
    Answer run(Session& session) const;
};

/// The play up to now, and whether the cart was edited during it.
struct ReadRecording {
    static constexpr Handling handling = keepsStop;
    std::pair<replay::Recording, bool> run(Session& session) const;
};

/// The play so far as an input file, and whether the cart was edited during it.
struct Record {
    static constexpr Handling handling = {.finishesTick = true, .outlivesGame = true};
    /// Unless it is empty, the moment is also kept for LoadState.
    std::string stateName;
    std::pair<std::string, bool> run(Session& session) const;
};

/// Empty if no button was pressed.
struct ReadPlay {
    static constexpr Handling handling = keepsStop;
    std::optional<replay::Recording> run(Session& session) const;
};

/// Where in its levels the game has been in the last minutes up to now.
struct ReadSteps {
    static constexpr Handling handling = {.outlivesGame = true};
    std::vector<vm::LevelStep> run(Session& session) const;
};

/// Just the one on display.
struct ReadPicture {
    static constexpr Handling handling = keepsStop;
    std::shared_ptr<const std::vector<cart::Picture>> run(Session& session) const;
};

/// Those of every so many ticks, counted back from the end. At least one.
struct ReplayPictures {
    static constexpr Handling handling = finishesTick;
    replay::TickSpan span;
    int ticksApart;
    std::stop_token stop;
    std::shared_ptr<const std::vector<cart::Picture>> run(Session& session) const;
};

// Debugging. Levels are as for debug::Inspector.

struct SetTraps {
    static constexpr Handling handling = stands;
    debug::Traps traps;
    void run(Session& session) const;
};

/// With no step, it runs until the next breakpoint.
struct Resume {
    static constexpr Handling handling = keepsStop;
    debug::Debugger::Step step;
    void run(Session& session) const;
};

struct RunTo {
    static constexpr Handling handling = keepsStop;
    lang::Position line;
    void run(Session& session) const;
};

/// Stops there, for that reason.
struct Travel {
    static constexpr Handling handling = keepsStop;
    debug::Moment moment;
    debug::Stop reason{debug::Stop::Reason::Travel};
    void run(Session& session) const;
};

/// As past::stepBack(). If no line has run before, the game stays where it is.
struct StepBack {
    static constexpr Handling handling = keepsStop;
    debug::Debugger::Step step;
    void run(Session& session) const;
};

/// A part of a search. Gives its progress, or nothing once it is done.
struct Pursue {
    static constexpr Handling handling = keepsStop;
    std::shared_ptr<past::Search> search;
    std::optional<double> run(Session& session) const;
};

/// As past::subjectOf(), or lastingSubjectOf().
struct FindSubject {
    static constexpr Handling handling = keepsStop;
    past::Question question;
    bool isLasting;
    std::optional<past::Subject> run(Session& session) const;
};

/// These two give null while the game is running.
struct ReadLineValues {
    static constexpr Handling handling = keepsStop;
    std::shared_ptr<const past::LineValues> run(Session& session) const;
};

struct ReadScene {
    static constexpr Handling handling = keepsStop;
    std::shared_ptr<const past::Scene> run(Session& session) const;
};

struct FindTable {
    static constexpr Handling handling = keepsStop;
    debug::Serial table;
    debug::Path run(Session& session) const;
};

struct ReadStack {
    static constexpr Handling handling = keepsStop;
    std::vector<debug::StackFrame> run(Session& session) const;
};

struct ReadVariables {
    static constexpr Handling handling = keepsStop;
    debug::VariableQuery query;
    std::vector<debug::Variable> run(Session& session) const;
};

struct ReadNames {
    static constexpr Handling handling = keepsStop;
    std::string table;
    size_t level;
    std::vector<std::string> run(Session& session) const;
};

/// The name of the cart that runs, and all that has been seen in its variables; null if nothing is new.
struct SurveyHeap {
    static constexpr Handling handling = keepsStop;
    std::pair<std::string, std::shared_ptr<const lang::SeenHeap>> run(Session& session) const;
};

struct ReadMemory {
    static constexpr Handling handling = keepsStop;
    std::shared_ptr<const console::Memory> run(Session& session) const;
};

struct Evaluate {
    static constexpr Handling handling = keepsStop;
    std::string code;
    size_t level;
    bool inHex;
    debug::Answer run(Session& session) const;
};

/// What these four change becomes part of the timeline.
struct Execute {
    static constexpr Handling handling = keepsStop;
    std::string code;
    size_t level;
    bool inHex;
    debug::Answer run(Session& session) const;
};

struct Assign {
    static constexpr Handling handling = keepsStop;
    debug::Path path;
    std::string code;
    size_t level;
    debug::Answer run(Session& session) const;
};

struct Poke {
    static constexpr Handling handling = keepsStop;
    int address;
    uint8_t value;
    debug::Answer run(Session& session) const;
};

/// Adds to its `x` and `y`, and draws the frame again.
struct MoveTable {
    static constexpr Handling handling = keepsStop;
    debug::Serial table;
    int across, down;
    debug::Answer run(Session& session) const;
};

struct SetPlotted {
    static constexpr Handling handling = stands;
    /// Empty for none.
    std::string expression;
    void run(Session& session) const;
};

/// Those since the last time.
struct TakeSamples {
    static constexpr Handling handling = keepsStop;
    std::string expression;
    /// Played again for its samples too, unless the game is stopped on a line.
    std::optional<replay::TickSpan> past;
    std::vector<debug::Sample> run(Session& session) const;
};

// Profiling

struct SetProfiling {
    static constexpr Handling handling = stands;
    bool isOn;
    void run(Session& session) const;
};

struct ReadFrames {
    static constexpr Handling handling = keepsStop;
    replay::TickSpan span;
    std::vector<replay::FrameRecord> run(Session& session) const;
};

struct FindWorstFrame {
    static constexpr Handling handling = keepsStop;
    std::optional<replay::TickSpan> within;
    std::optional<replay::FrameRecord> run(Session& session) const;
};

/// Profiles the range if it ends with the frame on display, and else that frame.
struct ProfileRange {
    static constexpr Handling handling = keepsStop;
    struct Answer {
        /// Empty while the game is stopped on a line, or hurrying somewhere.
        std::optional<replay::TickSpan> span;
        /// Null where what the asker has is still good, or is not wanted.
        std::shared_ptr<const debug::Profile> profile;
        std::shared_ptr<const debug::Overdraw> overdraw;
    };
    std::optional<replay::TickSpan> range;
    /// What the asker has a profile of, and whether it has the overdraw too.
    std::optional<replay::TickSpan> known;
    bool hasOverdraw;
    bool wantsOverdraw;
    Answer run(Session& session) const;
};

/// Profiles a stretch of play as it would go with further edits. Empty if the timeline does not have it.
struct TryEdit {
    static constexpr Handling handling = finishesTick;
    /// If empty, the whole frames of the last three seconds.
    std::optional<replay::TickSpan> span;
    std::vector<CartEdit> edits;
    std::optional<std::pair<replay::TickSpan, debug::Trial>> run(Session& session) const;
};

} // namespace request

} // namespace player
