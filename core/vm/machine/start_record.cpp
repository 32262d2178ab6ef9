#include "vm/machine/start_record.h"

#include <algorithm>

namespace vm {
namespace {

using Answer = StartRecord::Answer;

constexpr int mostAnswers = 256;

template <class Changes>
auto holdingAt(const Changes& changes, int moment) {
    return std::prev(std::ranges::upper_bound(changes, moment, {}, &Changes::value_type::first));
}

bool isSame(const Answer& a, const Answer& b) {
    if (a.index() != b.index())
        return false;
    if (const auto* const file = std::get_if<std::shared_ptr<const std::string>>(&a))
        return **file == *std::get<std::shared_ptr<const std::string>>(b);
    if (const auto* const game = std::get_if<std::shared_ptr<const Game>>(&a))
        return (*game)->data == std::get<std::shared_ptr<const Game>>(b)->data;
    return a == b;
}

} // namespace

void StartRecord::addInput(int tick, const console::Input& input) {
    if (input != *m_inputs.back().second)
        m_inputs.emplace_back(tick, std::make_shared<const console::Input>(input));
}

const console::Input& StartRecord::inputAt(int tick) const {
    return *holdingAt(m_inputs, tick)->second;
}

bool StartRecord::agreesWith(const StartRecord& other, int ticks) const {
    return m_state == other.m_state &&
           std::equal(m_inputs.begin(), holdingAt(m_inputs, ticks - 1) + 1, other.m_inputs.begin(),
                      holdingAt(other.m_inputs, ticks - 1) + 1,
                      [](const auto& a, const auto& b) { return a.first == b.first && *a.second == *b.second; });
}

void StartRecord::addAnswer(int tick, const std::string& question, Answer answer) {
    if (m_answerCount == mostAnswers) {
        m_capacity = std::min(m_capacity, tick);
        return;
    }
    auto& [count, changes] = m_answers[question];
    if (changes.empty() || !isSame(changes.back().second, answer)) {
        changes.emplace_back(count, std::move(answer));
        ++m_answerCount;
    }
    ++count;
}

const Answer* StartRecord::answer(const std::string& question, int count) const {
    const auto found = m_answers.find(question);
    return found == m_answers.end() ? nullptr : &holdingAt(found->second.changes, count)->second;
}

bool StartRecord::hasRead(const std::string& cart) const {
    return std::ranges::any_of(m_answers, [&](const auto& answers) {
        const auto* const game = std::get_if<std::shared_ptr<const Game>>(&answers.second.changes.back().second);
        return game && (*game)->name == cart;
    });
}

} // namespace vm
