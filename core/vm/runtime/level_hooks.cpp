#include "vm/runtime/level_hooks.h"

#include "vm/runtime/call.h"
#include "vm/runtime/heap_walk.h"

#include <algorithm>
#include <set>

namespace vm {
namespace {

using console::Point;

/// In the registry, from here down, lie the watched tables.
constexpr int watchedKey = -200;

std::optional<Point> placeOf(const Table* table) {
    const TValue* const x = fieldOf(table, "x");
    const TValue* const y = fieldOf(table, "y");
    return ttisinteger(x) && ttisinteger(y) ? std::optional(Point{fixed::toInt(ivalue(x)), fixed::toInt(ivalue(y))})
                                            : std::nullopt;
}

Table* watchedTable(lua_State* L, int index) {
    const TValue* const value = luaH_getint(hvalue(&G(L)->l_registry), watchedKey - index);
    return ttistable(value) ? hvalue(value) : nullptr;
}

/// Puts it first. The one that was watched longest goes.
void watch(lua_State* L, Table* table) {
    Table* const registry = hvalue(&G(L)->l_registry);
    for (int index = 0; index < EnteredLevel::watchedCount && table; ++index) {
        TValue value;
        sethvalue(L, &value, table);
        Table* const before = watchedTable(L, index);
        luaH_setint(L, registry, watchedKey - index, &value);
        luaC_barrierback(L, obj2gco(registry), &value);
        table = before;
    }
}

/// With room on the stack that a call which is just being made does not count on. Nothing is collected meanwhile.
template <typename Work>
void onSpareStack(lua_State* L, const Work& work) {
    const lu_byte stop = std::exchange(G(L)->gcstp, GCSTPGC);
    const l_mem debt = G(L)->GCdebt;
    lua_State* const spare = G(L)->mainthread;
    const int top = lua_gettop(spare);
    work(spare);
    lua_settop(spare, top);
    luaE_setdebt(G(L), debt);
    G(L)->gcstp = stop;
}

void setField(lua_State* L, Table* table, const std::string& name, const cart::LevelValue& value) {
    sethvalue2s(L, L->top.p++, table);
    lua_pushlstring(L, name.data(), name.size());
    pushLevelValue(L, value, [](int) { return nullptr; });
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

/// Moves the player's table to the start. If the level has none, it gets one. Returns that.
Table* startPlayer(lua_State* thread, Table* player, Table* list, int count, const cart::LevelFields& fields,
                   const cart::LevelPlace& start) {
    onSpareStack(thread, [&](lua_State* L) {
        if (!player) {
            sethvalue2s(L, L->top.p++, list);
            lua_newtable(L);
            player = hvalue(s2v(L->top.p - 1));
            lua_rawseti(L, -2, fixed::fromInt(count + 1));
            for (const auto& [name, value] : fields)
                setField(L, player, name, value);
        }
        setField(L, player, "x", fixed::fromInt(start.x));
        setField(L, player, "y", fixed::fromInt(start.y));
    });
    return player;
}

/// In a level that has no entity for the player, a global with a usual name is taken for it.
void watchUsualGlobal(lua_State* L) {
    for (const char* name : {"player", "hero", "plr", "pl", "p1", "p"}) {
        const TValue* const value = fieldOf(hvalue(globalsOf(L)), name);
        if (!ttistable(value) || !placeOf(hvalue(value)))
            continue;
        if (watchedTable(L, 0) != hvalue(value))
            watch(L, hvalue(value));
        return;
    }
}

/// A game may keep the entities' tables, or make its own from them. Those are told by lying at the same places.
void findCopies(Runtime& runtime) {
    constexpr int tolerance = 4;
    EnteredLevel& level = runtime.level;
    lua_State* const L = runtime.lua.roots().state;
    EnteredLevel::Tables tables = *level.tables;
    std::set<uint32_t> own;
    std::map<std::pair<int, int>, int> starts;
    for (const cart::LiveLevel::Entity& entity : level.things->entities) {
        const auto whole = [&](const char* axis) { return fixed::toInt(std::get<fixed::Raw>(entity.fields.at(axis))); };
        starts[{whole("x"), whole("y")}] = entity.id;
        own.insert(tables.entities[entity.id]);
    }
    const Table* const player = level.player != 0 ? watchedTable(L, 0) : nullptr;
    if (const std::optional<Point> place = player ? placeOf(player) : std::nullopt)
        starts[{place->x, place->y}] = level.player;
    for (GCObject* const object : starts.empty() ? std::vector<GCObject*>() : reachableObjects(*G(L))) {
        Table* const table = object->tt == LUA_VTABLE ? gco2t(object) : nullptr;
        const std::optional<Point> place = table ? placeOf(table) : std::nullopt;
        if (!place || table == player || own.contains(table->serial) || table->serial == tables.level)
            continue;
        for (auto start = starts.lower_bound({place->x - tolerance, INT32_MIN});
             start != starts.end() && start->first.first <= place->x + tolerance; ++start) {
            const bool isPlayers = start->second == level.player;
            if (std::abs(start->first.second - place->y) > tolerance ||
                (table->serial <= level.lastSerial && !isPlayers))
                continue;
            tables.copies.emplace(start->second, table->serial);
            if (isPlayers)
                watch(L, table);
            break;
        }
    }
    if (!player)
        watchUsualGlobal(L);
    level.tables = std::make_shared<const EnteredLevel::Tables>(std::move(tables));
}

} // namespace

const TValue* fieldOf(const Table* table, std::string_view name) {
    static constexpr TValue nil{{nullptr}, LUA_VNIL};
    for (const Node& node : std::span(table->node, allocsizenode(table))) {
        if (!isempty(gval(&node)) && keyisshrstr(&node) &&
            std::string_view(getstr(keystrval(&node)), keystrval(&node)->shrlen) == name)
            return gval(&node);
    }
    return &nil;
}

void pushLevelValue(lua_State* L, const cart::LevelValue& value, const std::function<Table*(int)>& tableOf) {
    if (const auto* const number = std::get_if<fixed::Raw>(&value)) {
        lua_pushinteger(L, *number);
    } else if (const auto* const flag = std::get_if<bool>(&value)) {
        lua_pushboolean(L, *flag);
    } else if (const auto* const text = std::get_if<std::string>(&value)) {
        lua_pushlstring(L, text->data(), text->size());
    } else if (const auto* const point = std::get_if<cart::LevelPoint>(&value)) {
        lua_newtable(L);
        setField(L, hvalue(s2v(L->top.p - 1)), "x", point->x);
        setField(L, hvalue(s2v(L->top.p - 1)), "y", point->y);
    } else if (const auto* const path = std::get_if<std::vector<cart::LevelPoint>>(&value)) {
        lua_newtable(L);
        for (int index = 0; const cart::LevelPoint& one : *path) {
            pushLevelValue(L, one, tableOf);
            lua_rawseti(L, -2, fixed::fromInt(++index));
        }
    } else if (Table* const table = tableOf(std::get<cart::EntityLink>(value).id)) {
        sethvalue2s(L, L->top.p++, table);
    } else {
        lua_pushnil(L);
    }
}

void beginLevel(lua_State* L, const Game& game, const std::string& world, TValue* which) {
    Runtime& runtime = *G(L)->pico8.runtime;
    const cart::LiveWorld& source = *game.packedAssets.worlds.at(world);
    std::optional<cart::LevelPlace>& start = runtime.levelStart;
    const bool isStartsWorld = start && start->world == world;
    if (which && isStartsWorld && !runtime.level.hasStarted && source.find(start->level)) {
        setivalue(which, std::get<fixed::Raw>(source.find(start->level)->fields.at("number")));
        runtime.level.hasStarted = true;
    }
    std::shared_ptr<const cart::LiveLevel> level = which && ttisstring(which) ? source.find(viewOf(which)) : nullptr;
    if (which && ttisinteger(which) && ivalue(which) % fixed::one == 0 && ivalue(which) > 0 &&
        fixed::toInt(ivalue(which)) <= std::ssize(source.levels))
        level = source.levels[fixed::toInt(ivalue(which)) - 1];
    if (!level)
        return;
    if (isStartsWorld && level->name != start->level)
        start.reset();
    runtime.level = {.count = runtime.level.count + 1,
                     .tick = runtime.ticks,
                     .hasStarted = runtime.level.hasStarted,
                     .world = world,
                     .things = std::move(level)};
}

void fillLevel(lua_State* L, const Game& game, const TValue* table) {
    Runtime& runtime = *G(L)->pico8.runtime;
    EnteredLevel& level = runtime.level;
    const TValue* const entities = table && ttistable(table) ? fieldOf(hvalue(table), "entities") : nullptr;
    if (!entities || !ttistable(entities) || !level.things || level.tiles ||
        !game.packedAssets.worlds.contains(level.world))
        return;
    Table* const list = hvalue(entities);
    const cart::LevelFields& playerFields = game.packedAssets.worlds.at(level.world)->player;
    EnteredLevel::Tables tables{hvalue(table)->serial, list->serial, {}, {}};
    Table* player = nullptr;
    for (int index = 0; const cart::LiveLevel::Entity& entity : level.things->entities) {
        const TValue* const item = luaH_getint(list, fixed::fromInt(++index));
        if (!ttistable(item))
            break;
        tables.entities[entity.id] = hvalue(item)->serial;
        if (!player && !playerFields.empty() && entity.fields.at("kind") == playerFields.at("kind")) {
            player = hvalue(item);
            level.player = entity.id;
        }
    }
    if (runtime.levelStart && runtime.levelStart->world == level.world && !playerFields.empty()) {
        level.player = player ? level.player : -1;
        player =
            startPlayer(L, player, list, static_cast<int>(tables.entities.size()), playerFields, *runtime.levelStart);
    }
    watch(L, player);
    if (!playerFields.empty())
        level.playerMiddle = {fixed::toInt(std::get<fixed::Raw>(playerFields.at("w"))) / 2,
                              fixed::toInt(std::get<fixed::Raw>(playerFields.at("h"))) / 2};
    level.tables = std::make_shared<const EnteredLevel::Tables>(std::move(tables));
    level.lastSerial = G(L)->pico8.lastSerial;
    level.tiles = level.things;
    level.followTiles(runtime.editedAssets, runtime.console.memory);
}

void watchLevel(Runtime& runtime) {
    EnteredLevel& level = runtime.level;
    if (!std::exchange(level.hasLookedForCopies, true))
        findCopies(runtime);
    const uint32_t key = level.keyOnMap(runtime.console.memory);
    for (int index = 0; index <= EnteredLevel::watchedCount && key != 0; ++index) {
        const bool isPlayer = index < EnteredLevel::watchedCount;
        const Table* const table = isPlayer ? watchedTable(runtime.lua.roots().state, index) : nullptr;
        const std::optional<Point> now = table ? placeOf(table) : isPlayer ? std::nullopt : runtime.shownMap.origin;
        const std::optional<Point> before = std::exchange(level.places[index], now);
        const Point middle = isPlayer ? level.playerMiddle : Point{64, 64};
        if (now && before && (now->x != before->x || now->y != before->y) && !runtime.events.step)
            runtime.events.step = {key, static_cast<int16_t>(now->x + middle.x),
                                   static_cast<int16_t>(now->y + middle.y), isPlayer};
    }
}

} // namespace vm
