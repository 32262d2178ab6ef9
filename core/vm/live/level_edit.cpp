#include "vm/live/level_edit.h"

#include "cart/model/format.h"
#include "vm/runtime/call.h"
#include "vm/runtime/level_hooks.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace vm {
namespace {

using cart::LevelFields;
using Entity = cart::LiveLevel::Entity;

class LevelTablesEdit {
public:
    LevelTablesEdit(Runtime& runtime, const std::vector<GCObject*>& objects, const cart::LiveLevel& after)
        : m_state(runtime.lua.roots().state), m_before(*runtime.level.things), m_after(after),
          m_serials(*runtime.level.tables) {
        for (GCObject* const object : objects) {
            if (object->tt == LUA_VTABLE)
                m_bySerial[m_tables.emplace_back(gco2t(object))->serial] = gco2t(object);
        }
    }

    /// False if the game may not have all of it.
    bool run() {
        std::map<int, const Entity*> olds;
        for (const Entity& entity : m_before.entities)
            olds[entity.id] = &entity;
        for (const Entity& entity : m_after.entities) {
            if (olds.contains(entity.id) && olds[entity.id]->fields.at("kind") != entity.fields.at("kind"))
                remove(olds.extract(entity.id).key());
            if (!olds.contains(entity.id))
                add(entity);
        }
        for (const Entity& entity : m_after.entities) {
            const auto old = olds.extract(entity.id);
            change(entity, old ? old.mapped()->fields : LevelFields());
        }
        for (const auto& gone : olds)
            remove(gone.first);
        if (m_before.fields != m_after.fields)
            m_isWhole &= write(tableOf(m_serials.level), m_before.fields, m_after.fields, false);
        return m_isWhole;
    }

    const EnteredLevel::Tables& serials() const { return m_serials; }

private:
    Table* tableOf(uint32_t serial) const { return m_bySerial.contains(serial) ? m_bySerial.at(serial) : nullptr; }
    Table* entityOf(int id) const {
        return m_serials.entities.contains(id) ? tableOf(m_serials.entities.at(id)) : nullptr;
    }
    void push(Table* table) { sethvalue2s(m_state, m_state->top.p++, table); }

    /// A copy only gets the fields that it has. False unless all were written.
    bool write(Table* table, const LevelFields& before, const LevelFields& after, bool isCopy) {
        LevelFields all = before;
        all.insert(after.begin(), after.end());
        bool hasAll = table != nullptr;
        const bool hasMoved = !before.empty() && (before.at("x") != after.at("x") || before.at("y") != after.at("y"));
        for (const auto& [name, unused] : table ? all : LevelFields()) {
            const bool isSame = before.contains(name) && after.contains(name) && before.at(name) == after.at(name);
            if (isSame && !(hasMoved && (name == "x" || name == "y")))
                continue;
            if (isCopy && ttisnil(fieldOf(table, name))) {
                hasAll = false;
                continue;
            }
            push(table);
            lua_pushlstring(m_state, name.data(), name.size());
            after.contains(name) ? pushLevelValue(m_state, after.at(name), [this](int id) { return entityOf(id); })
                                 : lua_pushnil(m_state);
            lua_rawset(m_state, -3);
            lua_pop(m_state, 1);
        }
        return hasAll;
    }

    void change(const Entity& entity, const LevelFields& before) {
        if (entity.fields == before)
            return;
        const auto [first, end] = m_serials.copies.equal_range(entity.id);
        const bool isWritten = write(entityOf(entity.id), before, entity.fields, false);
        m_isWhole &= isWritten || first != end;
        for (auto copy = first; copy != end; ++copy)
            m_isWhole &= write(tableOf(copy->second), before, entity.fields, true);
    }

    /// Its place in a list, from 1; or 0.
    static int placeIn(Table* list, const Table* item) {
        for (int index = 1;; ++index) {
            const TValue* const value = luaH_getint(list, fixed::fromInt(index));
            if (ttisnil(value) || (ttistable(value) && hvalue(value) == item))
                return ttisnil(value) ? 0 : index;
        }
    }

    void append(Table* list, Table* item) {
        int count = 0;
        while (!ttisnil(luaH_getint(list, fixed::fromInt(count + 1))))
            ++count;
        push(list);
        push(item);
        lua_rawseti(m_state, -2, fixed::fromInt(count + 1));
        lua_pop(m_state, 1);
    }

    /// What the game has added to one of its kind, the new one gets too.
    void takeAfter(Table* made, Table* model, const LevelFields& modelsOwn) {
        made->metatable = model->metatable;
        push(made);
        push(model);
        for (lua_pushnil(m_state); lua_next(m_state, -2) != 0; lua_pop(m_state, 1)) {
            const TValue* const key = s2v(m_state->top.p - 2);
            if (ttisstring(key) && modelsOwn.contains(std::string(viewOf(key))))
                continue;
            m_isWhole &= !lua_istable(m_state, -1); // which the two now share
            lua_pushvalue(m_state, -2);
            lua_pushvalue(m_state, -2);
            lua_rawset(m_state, -6);
        }
        lua_pop(m_state, 2);
    }

    void add(const Entity& entity) {
        Table* const made = luaH_new(m_state);
        m_bySerial[m_serials.entities[entity.id] = made->serial] = made;
        const auto model = std::ranges::find_if(m_before.entities, [&](const Entity& other) {
            const auto holds = [&](Table* list) { return placeIn(list, entityOf(other.id)) > 0; };
            return other.id != entity.id && other.fields.at("kind") == entity.fields.at("kind") && entityOf(other.id) &&
                   std::ranges::any_of(m_tables, holds);
        });
        const bool hasModel = model != m_before.entities.end();
        m_isWhole &= hasModel && !m_serials.copies.contains(model->id);
        if (hasModel)
            takeAfter(made, entityOf(model->id), model->fields);
        for (Table* const list : m_tables) {
            if (list->serial == m_serials.list || (hasModel && placeIn(list, entityOf(model->id)) > 0))
                append(list, made);
        }
    }

    void remove(int id) {
        std::vector<Table*> gone{entityOf(id)};
        for (auto [copy, end] = m_serials.copies.equal_range(id); copy != end; ++copy)
            gone.push_back(tableOf(copy->second));
        std::erase(gone, nullptr);
        for (Table* const list : m_tables) {
            for (const Table* const item : gone) {
                push(list);
                for (int index = placeIn(list, item); index > 0; ++index) {
                    const bool isLast = lua_rawgeti(m_state, -1, fixed::fromInt(index + 1)) == LUA_TNIL;
                    lua_rawseti(m_state, -2, fixed::fromInt(index));
                    if (isLast)
                        break;
                }
                lua_pop(m_state, 1);
            }
        }
        m_serials.entities.erase(id);
        m_serials.copies.erase(id);
    }

    lua_State* m_state;
    const cart::LiveLevel& m_before;
    const cart::LiveLevel& m_after;
    EnteredLevel::Tables m_serials;
    /// In an order that is the same whenever the edit is made.
    std::vector<Table*> m_tables;
    std::unordered_map<uint32_t, Table*> m_bySerial;
    bool m_isWhole = true;
};

} // namespace

bool differOnlyInWorlds(const Program& before, const Program& after) {
    const cart::LiveAssets& old = before.game().packedAssets;
    const cart::LiveAssets& fresh = after.game().packedAssets;
    if (old.worlds == fresh.worlds || old.tables != fresh.tables)
        return false;
    const lang::Source& source = after.game().source;
    const std::string& text = source.text();
    const std::string& oldText = before.game().source.text();
    const auto isGenerated = [&](size_t offset) {
        return offset < text.size() && cart::isAssetInclude(source.origin(offset).file);
    };
    const size_t first = std::ranges::mismatch(text, oldText).in1 - text.begin();
    const size_t end =
        std::ranges::mismatch(std::views::reverse(text), std::views::reverse(oldText)).in1.base() - text.begin();
    return isGenerated(first) && isGenerated(std::max(end, first + 1) - 1);
}

void editLevelTables(Runtime& runtime, const std::vector<GCObject*>& objects, EditReport& report) {
    EnteredLevel& level = runtime.level;
    const std::shared_ptr<const cart::LiveLevel> after = level.versionIn(runtime.program->game().packedAssets);
    if (!after || !level.tiles || after == level.things)
        return;
    // With another size or other layers, nothing of it has come.
    bool isWhole = lieAlike(*after, *level.things);
    if (isWhole && (after->entities != level.things->entities || after->fields != level.things->fields)) {
        LevelTablesEdit edit(runtime, objects, *after);
        isWhole = edit.run();
        level.tables = std::make_shared<const EnteredLevel::Tables>(edit.serials());
        report.data |= EditReport::Level;
    }
    if (lieAlike(*after, *level.things))
        level.things = after;
    if (!isWhole)
        report.lastCall = {level.world, level.tick};
}

} // namespace vm
