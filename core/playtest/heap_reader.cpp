#include "playtest/heap_reader.h"

#include "vm/runtime/call.h"
#include "vm/runtime/prototypes.h"

#include <cstring>

namespace playtest {
namespace {

constexpr size_t mostReadings = 1200;
constexpr size_t mostObjects = 500;
/// Of a list: the items that are read one by one, and those that count at all.
constexpr unsigned mostItems = 24, mostSummed = 1024;
constexpr size_t mostFields = 1024;
/// The map, and the memory that is the cart's to use.
constexpr std::array<std::pair<int, int>, 3> ramRanges{{{0x1000, 0x3000}, {0x4300, 0x5600}, {0x5e00, 0x5f00}}};

/// Lua's own hash differs with the order of pairs().
uint64_t hashOf(std::string_view text) {
    const size_t size = text.size();
    uint64_t hash = size;
    if (size > 0) {
        for (const size_t at : {size_t{0}, size / 4, size / 2, size * 3 / 4, size > 1 ? size - 2 : 0, size - 1})
            hash = hash << 8 | static_cast<uint8_t>(text[at]);
    }
    return hash;
}

/// Empty for a table or a coroutine.
std::optional<int32_t> plainValue(const TValue& value) {
    if (ttisinteger(&value))
        return ivalue(&value);
    if (ttisstring(&value))
        return static_cast<int32_t>(mixed(1, hashOf(vm::viewOf(&value))));
    if (ttisLclosure(&value))
        return vm::routineIndexOf(*clLvalue(&value)->p);
    return ttistable(&value) || ttisthread(&value) ? std::nullopt : std::optional<int32_t>(ttypetag(&value));
}

/// Besides `_ENV` and the variables of calls that are under way.
bool hasOwnVariables(const LClosure& closure) {
    for (int at = 0; at < closure.nupvalues; ++at) {
        if (!upisopen(closure.upvals[at]) && getstr(closure.p->upvalues[at].name) != lang::environmentKey)
            return true;
    }
    return false;
}

uint64_t hashOfRam(const console::Memory& memory, int from, int to) {
    uint64_t sum = 0;
    uint64_t sumOfSums = 0;
    for (int at = from; at < to; at += sizeof sum) {
        uint64_t word = 0;
        std::memcpy(&word, &memory.bytes[at], sizeof word);
        sumOfSums += sum += word;
    }
    return mixed(sum, sumOfSums);
}

} // namespace

bool HeapReader::isNew(const void* object) {
    return std::exchange(m_seen[mixed(0, reinterpret_cast<uintptr_t>(object)) % m_seen.size()], object) != object;
}

void HeapReader::take(const TValue& value, uint64_t way, bool isItem) {
    if (ttislcf(&value))
        return;
    const std::optional<int32_t> plain = plainValue(value);
    if (plain && m_readings.size() < mostReadings)
        m_readings.push_back({way, *plain, ttisinteger(&value)});
    const bool holdsMore = !plain || (ttisLclosure(&value) && hasOwnVariables(*clLvalue(&value)));
    if (holdsMore && m_waiting.size() < mostObjects && isNew(gcvalue(&value)))
        m_waiting.push_back({&value, way, isItem});
}

void HeapReader::takeNamed(const TValue& value, uint64_t way, std::string_view name) {
    const size_t index = m_readings.size();
    take(value, mixed(way, hashOf(name)));
    if (!ttisinteger(&value) || m_readings.size() == index || name.empty())
        return;
    if (const char last = name.back(); last == 'x' || last == 'y')
        m_coordinates.push_back({hashOf(name.substr(0, name.size() - 1)), index, last == 'y'});
    else if (name[0] == 'x' || name[0] == 'y')
        m_coordinates.push_back({~hashOf(name.substr(1)), index, name[0] == 'y'});
}

void HeapReader::pairUp() {
    for (const Coordinate& x : m_coordinates) {
        for (const Coordinate& y : m_coordinates) {
            if (x.stem == y.stem && !x.isY && y.isY)
                m_pairs.push_back({x.reading, y.reading});
        }
    }
    m_coordinates.clear();
}

void HeapReader::readList(const Table& table, uint64_t way) {
    uint64_t sum = 0;
    for (unsigned at = 0; at < std::min(table.alimit, mostSummed); ++at) {
        const TValue& item = table.array[at];
        const std::optional<int32_t> plain = plainValue(item);
        if (!plain && at < mostItems)
            take(item, mixed(way, 1), true);
        else if (table.alimit <= mostItems && !isempty(&item))
            take(item, mixed(way, 2 + at));
        else if (plain && !isempty(&item))
            sum = mixed(sum, static_cast<uint64_t>(at) << 32 | static_cast<uint32_t>(*plain));
    }
    m_readings.push_back({mixed(way, 3 + mostItems), fixed::fromInt(luaH_getn(const_cast<Table*>(&table))), true});
    if (sum != 0)
        m_readings.push_back({mixed(way, 4 + mostItems), static_cast<int32_t>(sum), false});
}

void HeapReader::readTable(const Table& table, uint64_t way, bool isItem) {
    const std::span<const Node> nodes(table.node, std::min<size_t>(allocsizenode(&table), mostFields));
    // The items of a list are told apart by the names of their fields.
    uint64_t shape = 0;
    for (const Node& node : isItem ? nodes : nodes.first(0))
        shape += keyisshrstr(&node) && !isempty(gval(&node))
                     ? keystrval(&node)->shrlen + 64 * getstr(keystrval(&node))[0]
                     : 0;
    way = mixed(way, shape);
    if (table.alimit > 0)
        readList(table, way);
    for (const Node& node : nodes) {
        if (isempty(gval(&node)))
            continue;
        if (keyisshrstr(&node))
            takeNamed(*gval(&node), way, {getstr(keystrval(&node)), keystrval(&node)->shrlen});
        else if (keyisinteger(&node))
            take(*gval(&node), mixed(way, ttistable(gval(&node)) ? 1 : keyival(&node)), true);
    }
    pairUp();
}

void HeapReader::readThread(const vm::Interpreter& lua, const lua_State& thread, uint64_t way) {
    constexpr int mostCalls = 8;
    const CallInfo* call = &thread.base_ci;
    for (int depth = 0; call != thread.ci && depth < mostCalls; ++depth) {
        call = call->next;
        if (!isLua(call))
            continue;
        const Proto& prototype = *ci_func(call)->p;
        const vm::Program::Routine& routine = *lua.routineOf(prototype);
        const int at = pcRel(call->u.l.savedpc, &prototype);
        const uint64_t own = mixed(way, vm::routineIndexOf(prototype));
        for (const lang::LocalVariable& local : routine.function->locals) {
            if (routine.assembly.starts[local.begin] <= at && at < routine.assembly.starts[local.end])
                takeNamed(*s2v(call->func.p + 1 + local.reg), own, local.name);
        }
        pairUp();
    }
}

void HeapReader::read(const vm::Runtime& runtime) {
    m_readings.clear();
    m_pairs.clear();
    m_waiting.clear();
    m_seen = {};
    for (const auto& [from, to] : ramRanges)
        m_readings.push_back(
            {mixed(3, from), static_cast<int32_t>(hashOfRam(runtime.console.memory, from, to)), false});
    const uint64_t cart = hashOf(runtime.program->game().name);
    take(*globalsOf(runtime.lua.roots().state), mixed(cart, 1));
    readThread(runtime.lua, *runtime.lua.roots().top, mixed(cart, 2));

    for (size_t next = 0; next < m_waiting.size() && m_readings.size() < mostReadings; ++next) {
        const auto [value, way, isItem] = m_waiting[next];
        if (ttistable(value)) {
            readTable(*hvalue(value), way, isItem);
        } else if (ttisthread(value)) {
            readThread(runtime.lua, *thvalue(value), way);
        } else {
            // Those that are open have been read with their thread.
            const LClosure& closure = *clLvalue(value);
            for (int at = 0; at < closure.nupvalues; ++at) {
                if (const UpVal* const cell = closure.upvals[at]; !upisopen(cell) && isNew(cell))
                    takeNamed(*cell->v.p, way, getstr(closure.p->upvalues[at].name));
            }
            pairUp();
        }
    }
}

} // namespace playtest
