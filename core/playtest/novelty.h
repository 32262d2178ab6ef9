#pragma once

#include "playtest/heap_reader.h"
#include "vm/machine/machine.h"

#include <unordered_map>

namespace playtest {

/// Something about a state that makes it worth going on from. The search keeps one state for each.
struct Feature {
    enum class Kind {
        Code,
        /// A value of a variable that does not change by itself.
        Value,
        /// Where something is, at one stage of the game.
        Place,
        /// All such variables together.
        State,
        /// The highest or lowest that a number has been.
        Extreme,
    };
    static constexpr size_t kindCount = 5;

    Kind kind = Kind::Code;
    /// Those of one variable. Each group gets the same attention, however many it has.
    uint64_t group = 0;
    uint64_t key = 0;
    /// A state with a higher one takes the place of another.
    int64_t rank = 0;
};

/// Tells what is new about the states that one player reaches. It learns which variables are timers and particles,
/// which the player steers, and which mark progress.
class Novelty {
public:
    enum class Change {
        /// The state is not the one after the last.
        Jump,
        Steered,
        /// No button was pressed in this move, nor in the one before.
        Idle,
    };

    Novelty() : m_variables(tableSize) {}

    /// Those that it has not had before, or only after clearly more ticks. Extremes come only when asked for.
    const std::vector<Feature>& look(const vm::Machine& machine, int64_t tick, Change change, bool withExtremes);

private:
    static constexpr size_t tableSize = 1 << 15;

    struct Variable {
        uint64_t name = 0;
        /// Of all its readings, in this look and in the last that had it.
        uint32_t sum = 0, lastSum = 0;
        uint32_t look = 0;
        bool isContinued = false;
        uint16_t readings = 0, values = 0;
        uint32_t looks = 0, changes = 0, idleLooks = 0, idleChanges = 0;
        int32_t lowest = INT32_MAX, highest = INT32_MIN;

        bool isRestless() const { return idleChanges * 5 > idleLooks; }
        bool isCalm() const { return idleLooks >= 3 && !isRestless(); }
        bool marksProgress() const { return isCalm() && changes * 50 <= looks; }
    };

    Variable& variableNamed(uint64_t name);
    void count(Change change);
    bool offer(Feature::Kind kind, uint64_t group, uint64_t value);
    void offerPlaces(uint64_t progress);
    void offerExtremes();

    HeapReader m_reader;
    std::vector<Variable> m_variables;
    /// For each reading, and each once.
    std::vector<Variable*> m_ofReading, m_present;
    uint32_t m_look = 0;
    int64_t m_tick = 0, m_latestTick = 0;
    /// The earliest tick at which each feature was had.
    std::unordered_map<uint64_t, int32_t> m_known;
    std::vector<Feature> m_features;
};

} // namespace playtest
