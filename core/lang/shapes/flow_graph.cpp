#include "lang/shapes/flow_graph.h"

#include <utility>

namespace lang {
namespace {

/// In steps, one of which is a word of a set that passes along an edge.
constexpr size_t watcherCost = 4;
constexpr size_t mostDetails = 32;

template <class Item>
Item takeFirst(std::deque<Item>& queue) {
    Item first = std::move(queue.front());
    queue.pop_front();
    return first;
}

} // namespace

FlowCell FlowGraph::add(size_t count) {
    m_steps += count;
    m_cells.resize(m_cells.size() + count);
    return m_cells.size() - count;
}

FlowCell FlowGraph::addConstant(ValueId value) {
    const FlowCell cell = add();
    m_cells[cell].known.insert(value);
    m_cells[cell].constant = value;
    return cell;
}

std::optional<ValueId> FlowGraph::constantOf(FlowCell cell) const {
    return m_cells[cell].constant == none ? std::nullopt : std::optional(m_cells[cell].constant);
}

void FlowGraph::markAsDetail(ValueId value, ValueId summary) {
    m_details.insert(value);
    m_summary = summary;
}

void FlowGraph::put(FlowCell cell, ValueId value) {
    ++m_steps;
    if (cell == noCell || m_cells[cell].known.contains(value))
        return;
    if (m_cells[cell].fresh.empty())
        m_changed.push_back(cell);
    m_cells[cell].fresh.insert(value);
}

void FlowGraph::pour(const ValueSet& values, FlowCell to) {
    Cell& cell = m_cells[to];
    const bool wasSettled = cell.fresh.empty();
    m_steps += values.words();
    cell.fresh.add(values, cell.known);
    if (wasSettled && !cell.fresh.empty())
        m_changed.push_back(to);
}

void FlowGraph::connect(FlowCell from, FlowCell to) {
    if (from == noCell || to == noCell || from == to)
        return;
    pour(m_cells[from].known, to);
    if (m_cells[from].constant == none)
        m_edges.push_back({to, std::exchange(m_cells[from].edge, m_edges.size())});
}

void FlowGraph::watch(FlowCell cell, Watcher watcher) {
    if (cell == noCell)
        return;
    m_steps += watcherCost + m_cells[cell].known.words();
    if (!m_cells[cell].known.empty())
        m_behind.emplace_back(m_watches.size(), m_cells[cell].known);
    m_watches.push_back({std::move(watcher), std::exchange(m_cells[cell].watcher, m_watches.size())});
}

void FlowGraph::notify(uint32_t watcher, const ValueSet& values) {
    values.forEach([&](ValueId value) {
        m_steps += watcherCost;
        if (m_steps <= m_mostSteps)
            m_watches[watcher].call(value);
    });
}

void FlowGraph::spread(FlowCell cell) {
    ValueSet fresh = std::exchange(m_cells[cell].fresh, {});
    if (const ValueSet& known = m_cells[cell].known; !m_cells[cell].isExact && known.size() > mostDetails &&
                                                     known.countOf(m_details) > mostDetails &&
                                                     fresh.countOf(m_details) > 0) {
        ValueSet kept;
        kept.add(fresh, m_details);
        if (!known.contains(m_summary))
            kept.insert(m_summary);
        fresh = std::move(kept);
    }
    if (fresh.empty())
        return;
    m_cells[cell].known.add(fresh);
    for (uint32_t edge = m_cells[cell].edge; edge != none && m_steps <= m_mostSteps; edge = m_edges[edge].next)
        pour(fresh, m_edges[edge].to);
    // The oldest first, so that fields are made in the order of the code.
    m_due.clear();
    for (uint32_t at = m_cells[cell].watcher; at != none; at = m_watches[at].next)
        m_due.push_back(at);
    for (auto at = m_due.rbegin(); at != m_due.rend() && m_steps <= m_mostSteps; ++at)
        notify(*at, fresh);
}

bool FlowGraph::run(size_t mostSteps) {
    for (m_mostSteps = mostSteps; m_steps <= mostSteps; ++m_steps) {
        if (!m_soon.empty()) {
            takeFirst(m_soon)();
        } else if (!m_behind.empty()) {
            const auto [watcher, values] = takeFirst(m_behind);
            notify(watcher, values);
        } else if (!m_changed.empty()) {
            spread(takeFirst(m_changed));
        } else if (!m_later.empty()) {
            takeFirst(m_later)();
        } else {
            return true;
        }
    }
    return false;
}

void FlowGraph::freeze() {
    for (const FlowCell cell : m_changed)
        m_cells[cell].known.add(std::exchange(m_cells[cell].fresh, {}));
    FlowGraph frozen;
    frozen.m_cells = std::move(m_cells);
    *this = std::move(frozen);
}

} // namespace lang
