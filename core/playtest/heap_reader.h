#pragma once

#include "vm/runtime/runtime.h"

namespace playtest {

constexpr uint64_t mixed(uint64_t a, uint64_t b) {
    const uint64_t product = (a ^ a >> 31 ^ b) * 0x9e3779b97f4a7c15;
    return (product ^ product >> 29) + a;
}

/// Reads the plain values that a game keeps, a bounded number of them, from the nearest to the farthest.
class HeapReader {
public:
    struct Reading {
        /// A hash of the way to it, the same in every run. Like items of a list share one.
        uint64_t variable;
        /// A number's bits, or else a hash.
        int32_t value;
        bool isNumber;
    };
    /// Two readings that are an `x` and its `y`.
    struct Pair {
        size_t x, y;
    };

    /// Between two ticks of a running cart.
    void read(const vm::Runtime& runtime);
    const std::vector<Reading>& readings() const { return m_readings; }
    const std::vector<Pair>& pairs() const { return m_pairs; }

private:
    struct Waiting {
        const TValue* value;
        uint64_t way;
        bool isItem;
    };
    struct Coordinate {
        /// Its name, with neither x nor y.
        uint64_t stem;
        size_t reading;
        bool isY;
    };

    bool isNew(const void* object);
    void take(const TValue& value, uint64_t way, bool isItem = false);
    void takeNamed(const TValue& value, uint64_t way, std::string_view name);
    void pairUp();
    void readTable(const Table& table, uint64_t way, bool isItem);
    void readList(const Table& table, uint64_t way);
    void readThread(const vm::Interpreter& lua, const lua_State& thread, uint64_t way);

    std::vector<Reading> m_readings;
    std::vector<Pair> m_pairs;
    std::vector<Waiting> m_waiting;
    std::vector<Coordinate> m_coordinates;
    /// A small cache of the objects that have been read. One that drops out is read again.
    std::array<const void*, 2048> m_seen{};
};

} // namespace playtest
