#include "debug/profile_builder.h"

#include "vm/api/api.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace debug {
namespace {

constexpr std::string_view mainLoop = "(main loop)";

std::string nameOf(lua_CFunction builtIn) {
    if (!builtIn)
        return "(typed code)";
    if (const std::string_view name = vm::nameOfBuiltIn(builtIn); !name.empty())
        return std::string(name);
    const bool isSystems = std::ranges::count(vm::systemBindings(), builtIn, &vm::Binding::function) > 0;
    return std::string(isSystems ? mainLoop : "(iterator)");
}

int64_t fixedCost(const vm::Assembly& assembly, size_t at) {
    // This one is charged through the instruction that it skips.
    return assembly.notes[GET_OPCODE(assembly.code[at]) == OP_LFALSESKIP ? at + 1 : at].cycles;
}

} // namespace

Profile ProfileBuilder::build() {
    for (const auto& version : m_tracer.m_versions) {
        const vm::Game& game = version->program->game();
        m_latest[game.name] = &game.source;
        std::erase_if(m_profile.sources, [&](const auto& entry) { return entry.first == game.name; });
        m_profile.sources.emplace_back(game.name, std::shared_ptr<const lang::Source>(version->program, &game.source));
    }
    addFunction("(top level)", {}, false);
    m_lines[{0, "", 0, 0}] = {{}, 0, m_tracer.m_consoleCycles, 0, std::string(mainLoop)};
    for (const auto& version : m_tracer.m_versions) {
        for (const Tracer::Routine& routine : version->routines) {
            const bool hasRun = std::ranges::any_of(routine.counters, [](int64_t runs) { return runs & INT64_MAX; }) ||
                                std::ranges::any_of(routine.bills, &Tracer::Bill::cycles);
            if (routine.isCarts && hasRun)
                addLines(routine);
        }
    }
    addNodes();
    addTotals();

    for (auto& [key, line] : m_lines) {
        if (line.cycles != 0)
            m_profile.lines.push_back(std::move(line));
    }
    std::ranges::stable_sort(m_profile.lines, std::greater(), &Profile::Line::cycles);
    return std::move(m_profile);
}

Place ProfileBuilder::placeOf(const Tracer::Version& version, uint32_t offset) {
    if (offset == lang::systemOffset)
        return {};
    const vm::Game& game = version.program->game();
    const lang::Source& latest = *m_latest.at(game.name);
    const lang::Position position = game.source.position(offset);
    if (&latest == &game.source)
        return {game.name, position};
    return {game.name, m_lineMaps.try_emplace(&version, game.source, latest).first->second(position)};
}

int ProfileBuilder::addFunction(const std::string& name, const Place& place, bool isBuiltIn) {
    const auto [entry, isNew] = m_functions.try_emplace({place.cart, name}, m_profile.functions.size());
    if (isNew)
        m_profile.functions.push_back({{}, name, place, isBuiltIn});
    return entry->second;
}

int ProfileBuilder::functionOf(const Tracer::Callee& callee) {
    const auto [entry, isNew] = m_callees.try_emplace(callee);
    const Tracer::Routine* const routine = callee.routine;
    if (isNew && !routine) {
        entry->second = addFunction(nameOf(callee.builtIn), {}, true);
    } else if (isNew && routine->index > 0) {
        const uint32_t start = routine->version->program->routines()[routine->index].function->range.begin;
        entry->second =
            addFunction(routine->version->names[routine->index], placeOf(*routine->version, start), !routine->isCarts);
    }
    return entry->second;
}

void ProfileBuilder::addLines(const Tracer::Routine& routine) {
    const vm::Assembly& assembly = routine.assembly();
    const int function = functionOf({&routine, nullptr});
    int64_t unplaced = routine.cycles;
    Profile::Line* costliest = nullptr;
    std::map<Profile::Line*, int64_t> mostRuns;
    for (size_t at = 0; at < routine.counters.size(); ++at) {
        const int64_t runs = routine.counters[at] & INT64_MAX;
        const Tracer::Bill& bill = routine.bills[at];
        if (runs == 0 && bill.cycles == 0)
            continue;
        const uint32_t offset = assembly.notes[at].offset;
        const Place place = placeOf(*routine.version, offset);
        const auto [entry, isNew] =
            m_lines.try_emplace({function, place.position.file, place.position.tab, place.position.line});
        Profile::Line& line = entry->second;
        if (isNew)
            line = {place, function, 0, 0, lineText(routine.version->program->game().source, offset)};
        const int64_t own = runs * fixedCost(assembly, at);
        line.cycles += own + bill.cycles;
        mostRuns[&line] = std::max(mostRuns[&line], runs);
        unplaced -= own;
        if (!costliest || line.cycles > costliest->cycles)
            costliest = &line;

        for (const int caller : {function, -1}) {
            Site* const site = bill.node ? &m_sites[{caller, functionOf(m_tracer.m_nodes[bill.node].callee)}] : nullptr;
            if (site && bill.cycles > site->cycles)
                *site = {place, bill.cycles};
        }
    }
    for (const auto& [line, runs] : mostRuns)
        line->runs += runs;
    costliest->cycles += unplaced;
    m_profile.unplaced += std::abs(unplaced);
}

void ProfileBuilder::addNodes() {
    std::vector<Profile::Node>& nodes = m_profile.nodes;
    std::map<std::pair<int, int>, int> children;
    std::vector<int> merged;
    for (const Tracer::Node& counted : m_tracer.m_nodes) {
        const int parent = counted.parent < 0 ? -1 : merged[counted.parent];
        const int function = parent < 0 ? 0 : functionOf(counted.callee);
        const auto [entry, isNew] = children.try_emplace({parent, function}, nodes.size());
        if (isNew)
            nodes.push_back({{}, parent, function, m_profile.functions[function].place});
        merged.push_back(entry->second);
        nodes[entry->second].self += counted.cycles;
        nodes[entry->second].calls += counted.calls;
    }
    for (Profile::Node& node : nodes) {
        if (!m_profile.functions[node.function].isBuiltIn)
            continue;
        m_profile.functions[node.function].place = m_sites[{-1, node.function}].place;
        const auto site = m_sites.find({nodes[node.parent].function, node.function});
        node.place = site != m_sites.end() ? site->second.place : nodes[node.parent].place;
    }
}

void ProfileBuilder::addTotals() {
    std::vector<Profile::Node>& nodes = m_profile.nodes;
    for (size_t at = nodes.size(); at-- > 0;) {
        Profile::Node& node = nodes[at];
        // Some built-ins, such as band(), make their call cheaper than a call.
        if (node.self < 0 && node.parent >= 0)
            nodes[node.parent].self += std::exchange(node.self, 0);
        node.total += node.self;
        if (node.parent >= 0)
            nodes[node.parent].total += node.total;

        Profile::Function& function = m_profile.functions[node.function];
        function.self += node.self;
        function.calls += node.calls;
        int outer = node.parent;
        while (outer >= 0 && nodes[outer].function != node.function)
            outer = nodes[outer].parent;
        function.total += outer < 0 ? node.total : 0;
    }
    m_profile.cycles = nodes[0].total;
}

std::vector<CostChange> compare(const Profile& before, const Profile& after) {
    std::map<std::pair<bool, std::string>, CostChange> byName;
    for (const auto& [profile, share] :
         {std::pair(&before, &CostChange::before), std::pair(&after, &CostChange::after)}) {
        for (const Profile::Function& function : profile->functions) {
            CostChange& change = byName[{function.isBuiltIn, function.name}];
            change.function = function;
            change.*share += profile->percent(function.self);
        }
    }
    std::vector<CostChange> changes;
    for (auto& [name, change] : byName) {
        if (change.before != 0 || change.after != 0)
            changes.push_back(std::move(change));
    }
    std::ranges::stable_sort(changes, std::greater(), [](const CostChange& change) {
        return std::pair(std::abs(change.after - change.before), change.after);
    });
    return changes;
}

} // namespace debug
