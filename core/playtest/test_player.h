#pragma once

#include "playtest/finding.h"
#include "playtest/moves.h"
#include "playtest/sandbox.h"
#include "replay/replay_host.h"
#include "vm/runtime/program.h"

#include <functional>
#include <set>
#include <utility>

namespace playtest {

/// A machine in a sandbox, which plays moves and notices what goes wrong.
class TestPlayer {
public:
    /// A frame that takes longer than this, and than any that has ended before, is a hang.
    static constexpr replay::Tick hangTicks = 20 * vm::ticksPerSecond;
    /// The same before a cart with a main loop has finished its first.
    static constexpr replay::Tick startUpHangTicks = 60 * vm::ticksPerSecond;

    /// All but the machine's own state.
    struct Course {
        vm::Seed seed;
        replay::Tick now = 0;
        /// Since the last whole frame, and the most that one has taken.
        replay::Tick stall = 0, longestStall = 0;
        int frameTicks = 2;
        bool hasFinishedFrame = false;
    };
    /// Between two moves. Only the player that made it can go back to it.
    struct State {
        replay::CompressedBytes bytes;
        std::shared_ptr<const vm::Snapshot::Objects> objects;
        std::shared_ptr<const Sandbox::Kept> kept;
        Course course;
    };

    /// Every run begins with `opening`, which has a length. It outlives the player. `isCancelled` ends any wait.
    TestPlayer(const GameFiles& files, const replay::Recording& opening, std::function<bool()> isCancelled);

    const vm::Machine& machine() const { return m_machine; }
    vm::Machine& machine() { return m_machine; }
    const Course& course() const { return m_course; }

    /// Starts the game, and plays the opening.
    void start(vm::Seed seed);
    void play(const Move& move);
    State save() const;
    void restore(const State& state);

    /// Whether nothing more can happen: the cart has ended, failed or hung.
    bool isOver() const { return m_machine.state() != vm::Machine::State::Running || m_hasHung; }
    /// A frame has been under way for so long that it may never end.
    bool isStuck() const;
    /// Why it has failed or hung; or, if it is stuck, why it may hang.
    std::optional<Cause> cause() const;
    /// The moment at which the first frame of the last move that was over the limit ended.
    std::optional<replay::Tick> slowFrame() const { return m_slowFrame; }
    /// Plays the moves, and says where the cycles went of the frame that ends at that moment.
    std::optional<Cause> profile(std::span<const Move> moves, replay::Tick end);

    /// The places in levels that it has been at for the first time, since the last call. They lie on a coarse grid.
    std::vector<vm::LevelStep> takeSteps() { return std::exchange(m_newSteps, {}); }

    /// Plays from the start, and writes down all that it takes to do so again. If it ends stuck, it waits for the hang.
    replay::Recording record(vm::Seed seed, std::span<const Move> moves);

private:
    /// A call that has been on the stack all the while that the cart was stuck.
    struct Call {
        const vm::Program::Routine* routine;
        uint32_t offset;
    };

    void tick(const console::Input& input);
    void watchStall();
    void noteStep(vm::LevelStep step);
    /// Empty for a cart that is not meant to finish frames.
    std::optional<replay::Tick> hangLimit() const;

    const replay::Recording& m_opening;
    std::function<bool()> m_isCancelled;
    Sandbox m_sandbox;
    std::shared_ptr<const Sandbox::Kept> m_firstSaves;
    /// The clock of the opening, and all that is answered while recording.
    replay::AnswerLog m_clockAnswers;
    replay::Recording m_recording;
    replay::ReplayHost m_clock, m_recorder;
    vm::Machine m_machine;

    Course m_course;
    bool m_isRecording = false;
    bool m_hasHung = false;
    std::optional<replay::Tick> m_slowFrame;
    std::vector<Call> m_stuckCalls;
    cart::Picture m_stuckPicture{};
    std::function<void()> m_afterTick;
    std::set<vm::LevelStep> m_steps;
    std::vector<vm::LevelStep> m_newSteps;
};

} // namespace playtest
