#pragma once

#include "lang/shapes/value_set.h"

#include <deque>
#include <functional>
#include <optional>

namespace lang {

/// A place that values may reach, such as a variable.
using FlowCell = uint32_t;
/// It stays empty, whatever is put there.
constexpr FlowCell noCell = 0;

/// Spreads values from cell to cell until nothing changes. Only run() calls watchers and tasks, so they never nest.
class FlowGraph {
public:
    using Watcher = std::function<void(ValueId)>;
    using Task = std::function<void()>;

    void reserve(size_t cells) { m_cells.reserve(cells); }
    /// The first of that many in a row.
    FlowCell add(size_t count = 1);
    /// One that holds just that value. Nothing may be put there.
    FlowCell addConstant(ValueId value);
    std::optional<ValueId> constantOf(FlowCell cell) const;

    /// A cell that has many such values takes no more of them, but `summary`, which is the same for all.
    void markAsDetail(ValueId value, ValueId summary);
    /// Its numbers mean something else, and are never summarised.
    void markAsExact(FlowCell cell) { m_cells[cell].isExact = true; }

    void put(FlowCell cell, ValueId value);
    /// All that is or will be in one is in the other too.
    void connect(FlowCell from, FlowCell to);
    /// Has it called once for each value that is or will be there.
    void watch(FlowCell cell, Watcher watcher);
    void soon(Task task) { m_soon.push_back(std::move(task)); }
    /// Once all else has settled.
    void later(Task task) { m_later.push_back(std::move(task)); }

    /// False if the steps that all calls have taken pass `mostSteps`. Some values are missing then.
    bool run(size_t mostSteps);
    void charge(size_t steps) { m_steps += steps; }
    /// Keeps only the values.
    void freeze();

    /// Those that run() has dealt with.
    const ValueSet& values(FlowCell cell) const { return m_cells[cell].known; }

private:
    static constexpr uint32_t none = UINT32_MAX;

    struct Cell {
        ValueSet known, fresh;
        /// The heads of its lists.
        uint32_t edge = none, watcher = none;
        ValueId constant = none;
        bool isExact = false;
    };
    struct Edge {
        FlowCell to;
        uint32_t next;
    };
    struct Watch {
        Watcher call;
        uint32_t next;
    };

    void pour(const ValueSet& values, FlowCell to);
    void spread(FlowCell cell);
    void notify(uint32_t watcher, const ValueSet& values);

    std::vector<Cell> m_cells{1};
    std::vector<Edge> m_edges;
    std::deque<Watch> m_watches;
    std::vector<uint32_t> m_due;
    /// The cells that have fresh values.
    std::deque<FlowCell> m_changed;
    /// New watchers, with what their cells held already.
    std::deque<std::pair<uint32_t, ValueSet>> m_behind;
    std::deque<Task> m_soon, m_later;
    ValueSet m_details;
    ValueId m_summary = none;
    size_t m_steps = 0, m_mostSteps = 0;
};

} // namespace lang
