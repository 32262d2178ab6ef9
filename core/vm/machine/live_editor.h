#pragma once

#include "vm/live/past_edits.h"
#include "vm/machine/start_up_runner.h"

namespace vm {

/// Takes edits into a running machine, by the rule of docs/live-editing.md. What it remembers only saves time: the
/// result depends on the machine and the edit alone.
class LiveEditor {
public:
    /// Both outlive it.
    LiveEditor(Driver& driver, Host& host) : m_driver(driver), m_runtime(driver.runtime()), m_runner(host) {}

    /// As in Machine.
    bool prepare(const Game& game, Machine::Deadline deadline);
    EditReport apply(const Game& game);
    void takeOwnWrite(const Game& game);

private:
    enum class Way {
        /// The edit has no bearing on the start-up, or the cart is not running.
        PatchData,
        /// Nothing has been played yet, so the cart starts again, unseen up to now.
        StartAgain,
        /// The start-ups before and after the edit are compared.
        Compare,
    };
    struct Plan {
        Way way = Way::PatchData;
        /// Its conditions are those after the edit.
        PastEdits edits;
        StartConditions before;
        std::optional<Fault> syntaxError;
        std::optional<MainLoop> loop;
    };
    struct StartUps {
        /// `after` is null unless `before` has reached the loop.
        std::shared_ptr<const StartUp> before, after;
    };

    std::shared_ptr<const Program> compile(const Game& game);
    /// As the running cart was started.
    StartConditions firstConditions() const;
    PastEdits pastEdits() const;
    /// Those that the running game agrees with.
    StartConditions conditionsBefore(const PastEdits& edits) const;
    bool isReadAtStart(const PastEdits& edits, const std::string& cart) const;
    Plan plan(const Game& game);
    Way wayOf(const Plan& plan, const std::string& cart) const;
    /// Empty if they are not done by the deadline.
    std::optional<StartUps> startUpsOf(const Plan& plan, Machine::Deadline deadline);
    /// Returns the new start-up, or null if the game could not be given the differences.
    std::shared_ptr<const StartUp> compare(Plan& plan, EditReport& report);
    Baseline baselineOf(const std::shared_ptr<const StartUp>& startUp, const Plan& plan) const;
    void startAgain(const StartConditions& conditions);
    /// `startUp` has seen to the bytes that it covers, unless it is null.
    int patchCarts(const Game& game, const StartUp* startUp);

    Driver& m_driver;
    Runtime& m_runtime;
    StartUpRunner m_runner;
    std::shared_ptr<const Program> m_compiled;
};

} // namespace vm
