#include "replay/recording.h"

namespace replay {
namespace {

using console::Input;

Input heldPart(const Input& input) {
    return {input.buttons, {input.mouse.x, input.mouse.y, input.mouse.buttons}, input.keys, {}, {}, {}, {}};
}

bool hasEvents(const Input& input) {
    return input.mouse.wheel || input.mouse.movedX || input.mouse.movedY || !input.typed.empty() || input.pasted ||
           input.droppedFile || input.droppedImage;
}

bool holdSame(const Input& a, const Input& b) {
    return a.buttons == b.buttons && a.keys == b.keys && a.mouse.x == b.mouse.x && a.mouse.y == b.mouse.y &&
           a.mouse.buttons == b.mouse.buttons;
}

const vm::Game* gameIn(const AnswerLog::Answer& answer) {
    const auto* const game = std::get_if<std::shared_ptr<const vm::Game>>(&answer);
    return game ? game->get() : nullptr;
}

bool same(const AnswerLog::Answer& a, const AnswerLog::Answer& b) {
    const vm::Game* const one = gameIn(a);
    const vm::Game* const other = gameIn(b);
    if (!one || !other)
        return a == b;
    return one->name == other->name && one->data == other->data && one->source.text() == other->source.text();
}

} // namespace

void InputLog::set(Tick tick, const Input& input) {
    if (hasEvents(input) || !holdSame(input, at(tick)))
        m_changes.insert_or_assign(tick, input);
}

Input InputLog::at(Tick tick) const {
    auto change = m_changes.upper_bound(tick);
    if (change == m_changes.begin())
        return {};
    --change;
    return change->first == tick ? change->second : heldPart(change->second);
}

void InputLog::dropFrom(Tick tick) {
    m_changes.erase(m_changes.lower_bound(tick), m_changes.end());
}

void AnswerLog::set(const std::string& question, Moment moment, Answer answer) {
    if (const Answer* const known = at(question, moment); !known || !same(*known, answer))
        m_answers[question].insert_or_assign(moment, std::move(answer));
}

const AnswerLog::Answer* AnswerLog::at(const std::string& question, Moment moment) const {
    const auto answers = m_answers.find(question);
    if (answers == m_answers.end())
        return nullptr;
    const auto later = answers->second.upper_bound(moment);
    return &(later == answers->second.begin() ? later : std::prev(later))->second;
}

void AnswerLog::dropFrom(Tick tick) {
    for (auto& [question, answers] : m_answers) {
        // Edited code may have asked sooner than the first answer was given, and been given that one.
        auto first = answers.extract(answers.begin());
        answers.erase(answers.lower_bound({tick, 0}), answers.end());
        first.key() = std::min(first.key(), Moment(0, 0));
        answers.insert(std::move(first));
    }
}

size_t AnswerLog::bytes() const {
    constexpr size_t nodeBytes = 128;
    size_t total = 0;
    for (const auto& [question, answers] : m_answers) {
        for (const auto& [moment, answer] : answers) {
            const vm::Game* const game = gameIn(answer);
            const std::string* const text = std::get_if<std::string>(&answer);
            total +=
                nodeBytes + (game ? sizeof(*game) + 2 * game->source.text().size() : 0) + (text ? text->size() : 0);
        }
    }
    return total;
}

} // namespace replay
