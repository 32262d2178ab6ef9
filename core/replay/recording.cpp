#include "replay/recording.h"

#include <algorithm>
#include <set>

namespace replay {
namespace {

using console::Input;

bool hasEvents(const Input& input) {
    return input.mouse.wheel || input.mouse.movedX || input.mouse.movedY || !input.typed.empty() || input.pasted ||
           input.droppedFile || input.droppedImage;
}

bool holdSame(const Input& a, const Input& b) {
    return a.buttons == b.buttons && a.keys == b.keys && a.mouse.x == b.mouse.x && a.mouse.y == b.mouse.y &&
           a.mouse.buttons == b.mouse.buttons;
}

const LoadedCart* cartIn(const AnswerLog::Answer& answer) {
    const auto* const cart = std::get_if<std::shared_ptr<const LoadedCart>>(&answer);
    return cart ? cart->get() : nullptr;
}

bool same(const AnswerLog::Answer& a, const AnswerLog::Answer& b) {
    const LoadedCart* const one = cartIn(a);
    const LoadedCart* const other = cartIn(b);
    if (!one || !other)
        return a == b;
    return one->version == other->version && one->game.name == other->game.name && one->game.data == other->game.data &&
           one->game.source.text() == other->game.source.text();
}

} // namespace

void InputLog::set(Tick tick, const Input& input) {
    if (hasEvents(input))
        m_events.insert_or_assign(tick, input);
    else if (holdSame(input, at(tick)))
        return;
    const std::string name = std::string(input.buttons.begin(), input.buttons.end()) + input.keys.to_string() +
                             std::to_string(input.mouse.buttons);
    const auto [number, isNew] = m_gripNumbers.try_emplace(name, m_grips.size());
    if (isNew)
        m_grips.push_back({input.buttons, {0, 0, input.mouse.buttons}, input.keys, {}, {}, {}, {}});
    m_changes.push_back({tick, input.mouse.x, input.mouse.y, number->second});
}

Input InputLog::at(Tick tick) const {
    if (const auto events = m_events.find(tick); events != m_events.end())
        return events->second;
    const auto next = std::ranges::upper_bound(m_changes, tick, {}, &Change::tick);
    if (next == m_changes.begin())
        return {};
    const Change& change = *std::prev(next);
    Input input = m_grips[change.grip];
    input.mouse.x = change.mouseX;
    input.mouse.y = change.mouseY;
    return input;
}

void InputLog::dropFrom(Tick tick) {
    m_changes.erase(std::ranges::lower_bound(m_changes, tick, {}, &Change::tick), m_changes.end());
    m_events.erase(m_events.lower_bound(tick), m_events.end());
}

void InputLog::setButtons(Tick from, Tick to, uint8_t buttons, bool isDown) {
    std::set<Tick> ticks{from, to};
    for (const Change& change : m_changes)
        ticks.insert(change.tick);
    InputLog edited;
    for (const Tick tick : ticks) {
        Input input = at(tick);
        if (tick >= from && tick < to)
            input.buttons[0] = isDown ? input.buttons[0] | buttons : input.buttons[0] & ~buttons;
        edited.set(tick, input);
    }
    *this = std::move(edited);
}

std::vector<Tick> InputLog::changes() const {
    std::vector<Tick> ticks(m_changes.size());
    std::ranges::transform(m_changes, ticks.begin(), &Change::tick);
    return ticks;
}

size_t InputLog::bytes() const {
    return m_changes.size() * sizeof(Change) +
           (m_events.size() + 2 * m_grips.size()) * (sizeof(Input) + 6 * sizeof(void*));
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
            const LoadedCart* const cart = cartIn(answer);
            const std::string* const text = std::get_if<std::string>(&answer);
            total += nodeBytes + (cart ? sizeof(*cart) + 2 * cart->game.source.text().size() : 0) +
                     (text ? text->size() : 0);
        }
    }
    return total;
}

} // namespace replay
