#include "playtest/novelty.h"

namespace playtest {
namespace {

using Kind = Feature::Kind;

constexpr int mostValues = 100;
constexpr size_t mostKnown = 400'000;
constexpr size_t mostProbes = 8;

} // namespace

Novelty::Variable& Novelty::variableNamed(uint64_t name) {
    // When the table is crowded, the one that was read longest ago makes room.
    Variable* oldest = nullptr;
    for (size_t probe = 0; probe < mostProbes; ++probe) {
        Variable& variable = m_variables[((name >> 20) + probe) % tableSize];
        if (variable.name == name)
            return variable;
        oldest = !oldest || variable.look < oldest->look ? &variable : oldest;
    }
    return *oldest = {name};
}

void Novelty::count(Change change) {
    ++m_look;
    m_ofReading.clear();
    m_present.clear();
    for (const HeapReader::Reading& reading : m_reader.readings()) {
        Variable& variable = *m_ofReading.emplace_back(&variableNamed(reading.variable));
        if (variable.look != m_look) {
            // One that was not there last time has neither changed nor stayed.
            m_present.push_back(&variable);
            variable.isContinued = variable.look + 1 == m_look && change != Change::Jump;
            variable.look = m_look;
            variable.lastSum = std::exchange(variable.sum, 0);
            variable.readings = 0;
        }
        variable.sum += static_cast<uint32_t>(mixed(1, reading.value));
        ++variable.readings;
    }
    for (Variable* const variable : m_present) {
        if (!variable->isContinued)
            continue;
        const int changes = variable->sum != variable->lastSum ? 1 : 0;
        ++variable->looks;
        variable->changes += changes;
        variable->idleLooks += change == Change::Idle ? 1 : 0;
        variable->idleChanges += change == Change::Idle ? changes : 0;
    }
}

bool Novelty::offer(Kind kind, uint64_t group, uint64_t value) {
    const uint64_t key = mixed(group, value);
    const auto tick = static_cast<int32_t>(std::min<int64_t>(m_tick, INT32_MAX));
    const auto [known, isNew] = m_known.try_emplace(key, tick);
    if (isNew || tick < known->second - known->second / 8) {
        known->second = tick;
        m_features.push_back({kind, group, key, -m_tick});
    }
    return isNew;
}

void Novelty::offerPlaces(uint64_t progress) {
    for (const auto& [xAt, yAt] : m_reader.pairs()) {
        const Variable& across = *m_ofReading[xAt];
        const Variable& down = *m_ofReading[yAt];
        const bool isRestless = across.isRestless() || down.isRestless();
        if (across.changes + down.changes == 0 || (isRestless && across.readings > 1))
            continue;
        const int x = fixed::toInt(m_reader.readings()[xAt].value);
        const int y = fixed::toInt(m_reader.readings()[yAt].value);
        // It may count pixels or tiles.
        for (const int shift : {3, 0}) {
            if (shift > 0 || !isRestless)
                offer(Kind::Place, across.name + shift,
                      mixed(progress,
                            uint64_t{static_cast<uint16_t>(x >> shift)} << 16 | static_cast<uint16_t>(y >> shift)));
        }
    }
}

void Novelty::offerExtremes() {
    if (m_tick > m_latestTick)
        m_features.push_back({Kind::Extreme, 0, 0, m_latestTick = m_tick});
    for (size_t at = 0; at < m_ofReading.size(); ++at) {
        Variable& variable = *m_ofReading[at];
        const auto [name, value, isNumber] = m_reader.readings()[at];
        if (!isNumber || variable.changes == 0 || variable.readings > 1)
            continue;
        if (value > variable.highest)
            m_features.push_back({Kind::Extreme, name, name, variable.highest = value});
        if (value < variable.lowest)
            m_features.push_back({Kind::Extreme, name, ~name, -int64_t{variable.lowest = value}});
    }
}

const std::vector<Feature>& Novelty::look(const vm::Machine& machine, int64_t tick, Change change, bool withExtremes) {
    m_features.clear();
    m_tick = tick;
    if (m_known.size() > mostKnown)
        m_known.clear();
    m_reader.read(machine.runtime());
    count(change);

    for (size_t at = 0; at < m_ofReading.size(); ++at) {
        Variable& variable = *m_ofReading[at];
        if (variable.sum != variable.lastSum && !variable.isRestless() && variable.values < mostValues &&
            offer(Kind::Value, variable.name, static_cast<uint32_t>(m_reader.readings()[at].value)))
            ++variable.values;
    }
    uint64_t state = 0;
    uint64_t progress = 0;
    for (const Variable* const variable : m_present) {
        const uint64_t part = variable->changes > 0 ? mixed(variable->name, variable->sum) : 0;
        state += variable->isCalm() ? part : 0;
        progress += variable->marksProgress() ? part : 0;
    }
    offer(Kind::State, 1, state);
    offer(Kind::State, 2, progress);
    offerPlaces(progress);
    if (const std::optional<console::Point> view = machine.mapView())
        offer(Kind::Place, 1, mixed(view->x >> 4, static_cast<uint32_t>(view->y >> 4)) + machine.level());
    if (withExtremes)
        offerExtremes();
    return m_features;
}

} // namespace playtest
