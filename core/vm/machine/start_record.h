#pragma once

#include "console/input.h"
#include "vm/runtime/runtime.h"

#include <map>
#include <variant>

namespace vm {

/// All that it takes to start the running cart again, just as it started: the machine as it was, and what player and
/// host told it until its main loop began.
class StartRecord {
public:
    struct State {
        ByteState bytes;
        CopiedState copied;
    };
    /// Nothing; a file; a cart; names; or the time.
    using Answer = std::variant<std::monostate, std::shared_ptr<const std::string>, std::shared_ptr<const Game>,
                                std::vector<std::string>, CivilTime>;

    /// Of a machine in which the cart is about to run its first instruction.
    explicit StartRecord(const Runtime& runtime) : m_state(std::make_shared<const State>(runtime, runtime)) {}

    const State& state() const { return *m_state; }
    /// How many ticks it can hold: a minute, or fewer if the cart asks the host a great deal.
    int capacity() const { return m_capacity; }

    /// Ticks count from the start, and are added in order.
    void addInput(int tick, const console::Input& input);
    const console::Input& inputAt(int tick) const;
    /// Whether both are of the same start, with the same input in that many ticks.
    bool agreesWith(const StartRecord& other, int ticks) const;

    void addAnswer(int tick, const std::string& question, Answer answer);
    /// What was said when it had been asked `count` times before, or else last. Null if it never was.
    const Answer* answer(const std::string& question, int count) const;
    bool hasRead(const std::string& cart) const;

private:
    /// Only changes are kept, each with the tick or count from which it holds.
    template <class Value>
    using Changes = std::vector<std::pair<int, Value>>;
    struct Answers {
        int count = 0;
        Changes<Answer> changes;
    };

    std::shared_ptr<const State> m_state;
    int m_capacity = 60 * ticksPerSecond;
    Changes<std::shared_ptr<const console::Input>> m_inputs{{0, std::make_shared<const console::Input>()}};
    std::map<std::string, Answers> m_answers;
    int m_answerCount = 0;
};

} // namespace vm
