#pragma once

#include "vm/machine/machine.h"

#include <random>

namespace playtest {

/// One thing that a player does: it is held for some ticks, and then let go of for some.
struct Move {
    /// As btn() gives them.
    uint16_t buttons = 0;
    uint8_t heldTicks = 2, restTicks = 0;
    uint8_t mouseX = 0, mouseY = 0, mouseButtons = 0;
    /// Typed, and its key held. 0 for none.
    char key = 0;

    int ticks() const { return heldTicks + restTicks; }
    bool isIdle() const { return buttons == 0 && mouseButtons == 0 && key == 0; }
    /// Of its ticks, from 0.
    console::Input inputAt(int tick) const;
};

using Moves = std::vector<Move>;

/// Makes up moves as players make them: taps in menus and puzzles, a direction held while jumping, waiting, mashing.
class MoveMaker {
public:
    explicit MoveMaker(uint32_t seed) : m_random(seed) {}

    /// Picks another way of playing. `machine` says which devices the cart reads.
    void changeStyle(const vm::Machine& machine);
    /// `frameTicks` is how long a frame of the game takes.
    Move next(int frameTicks);

private:
    enum class Style { Tapping, Running, Mashing, Pointing, Typing, Pausing };

    int below(int limit) { return static_cast<int>(m_random() % limit); }
    bool oneIn(int times) { return below(times) == 0; }
    uint16_t direction();
    uint16_t menuButton();
    void point(Move& move);

    std::minstd_rand m_random;
    Style m_style = Style::Tapping;
    /// In Running and Pointing, they carry over from move to move.
    uint16_t m_direction = 0;
    Move m_last;
    int m_idleMovesDue = 0;
    bool m_hasSecondPlayer = false;
    int m_movesMade = 0;
};

} // namespace playtest
