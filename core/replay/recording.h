#pragma once

#include "console/input.h"
#include "vm/runtime/host.h"

#include <deque>
#include <map>
#include <memory>
#include <variant>

namespace replay {

/// A tick's number, or the moment before that tick.
using Tick = int64_t;

/// What the player did in every tick, kept as its changes.
class InputLog {
public:
    /// `tick` is after any that was set before.
    void set(Tick tick, const console::Input& input);
    console::Input at(Tick tick) const;
    void dropFrom(Tick tick);
    /// Makes the first player hold those buttons, or not, in the ticks from `from` up to `to`.
    void setButtons(Tick from, Tick to, uint8_t buttons, bool isDown);

    /// What is held stays so until the next change. What was typed, scrolled, pasted or dropped lasts for one tick.
    std::vector<Tick> changes() const;
    /// The tick after the last change.
    Tick end() const { return m_changes.empty() ? 0 : m_changes.back().tick + 1; }
    size_t bytes() const;

private:
    /// Small, since the whole run's are kept.
    struct Change {
        Tick tick;
        int mouseX, mouseY;
        /// Into m_grips.
        uint32_t grip;
    };

    std::deque<Change> m_changes;
    /// Each set of buttons and keys that was ever held, and its place among them.
    std::vector<console::Input> m_grips;
    std::map<std::string, uint32_t> m_gripNumbers;
    /// All the input of the ticks that have events.
    std::map<Tick, console::Input> m_events;
};

/// A cart as the host gave it.
struct LoadedCart {
    vm::Game game;
    /// The CartVersion::number that the run had of it then, or 0.
    int version = 0;
};

/// What the host has answered a cart, kept as its changes.
class AnswerLog {
public:
    /// A tick, and how often the same thing was asked in it before.
    using Moment = std::pair<Tick, int>;
    /// Nothing; text; or a cart.
    using Answer = std::variant<std::monostate, std::string, std::shared_ptr<const LoadedCart>>;
    /// Questions are "data NAME", "clock local", "clock utc", "list FOLDER" and "cart NAME".
    using Answers = std::map<std::string, std::map<Moment, Answer>>;

    void set(const std::string& question, Moment moment, Answer answer);
    /// The answer of that time, or else the first. Null if it was never asked.
    const Answer* at(const std::string& question, Moment moment) const;
    void dropFrom(Tick tick);

    const Answers& all() const { return m_answers; }
    size_t bytes() const;

private:
    Answers m_answers;
};

/// What a recording demands of the game, besides that it runs without an error.
struct Expectations {
    /// In percent, for any frame but a cart's first.
    std::optional<int> maxCpu;
    /// This many ticks without a finished frame are a hang.
    std::optional<Tick> hang;
    /// For each of these moments, a PictureHash of all that was shown since the one before.
    std::map<Tick, uint32_t> pictures;

    bool operator==(const Expectations&) const = default;
};

/// With the cart, all that it takes to play a run again.
struct Recording {
    std::optional<int> seed;
    std::optional<Tick> length;
    InputLog input;
    AnswerLog answers;
    /// As in vm::Seed.
    uint32_t order = 0;
    Expectations expected{};
    /// As for vm::Machine.
    std::optional<cart::LevelPlace> start{};
};

} // namespace replay
