#include "vm/live/heap_image.h"

#include "vm/live/calls.h"
#include "vm/runtime/call.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>
#include <numeric>

namespace vm {
namespace {

using Value = HeapImage::Value;
using Kind = HeapImage::Object::Kind;

constexpr int hashDepth = 4;
/// It sets the keys of a call's variables apart from those of the top level.
constexpr char callMark = ':';

uint64_t mix(uint64_t a, uint64_t b) {
    uint64_t bits = (a ^ a >> 31) * 0x9e3779b97f4a7c15 + b;
    bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93;
    return bits ^ bits >> 29;
}

} // namespace

class HeapImage::Builder {
public:
    Builder(HeapImage& image, const Interpreter& lua) : m_image(image), m_lua(lua) {}

    std::vector<Address> run() {
        m_image.m_objects.emplace_back().kind = Kind::Root;
        m_addresses.emplace_back();
        for (; m_current < m_image.size(); ++m_current) {
            const size_t first = m_image.m_fields.size();
            addFields();
            const auto fields = std::span(m_image.m_fields).subspan(first);
            if (!std::ranges::is_sorted(fields, {}, &Field::key))
                std::ranges::sort(fields, {}, &Field::key);
            current().firstField = first;
            current().fieldCount = fields.size();
        }
        hashAll();
        return std::move(m_addresses);
    }

private:
    Object& current() { return m_image.m_objects[m_current]; }

    Value string(std::string_view text) {
        const Value value(Value::Kind::String, std::hash<std::string_view>()(text));
        m_image.m_strings.try_emplace(value.content(), text);
        return value;
    }

    Value object(const void* identity, Kind kind, Address address, uint32_t serial = 0) {
        const auto [known, isNew] = m_indices.try_emplace(identity, m_image.size());
        if (isNew) {
            Object& made = m_image.m_objects.emplace_back();
            made.kind = kind;
            made.serial = serial;
            m_addresses.push_back(address);
        } else if (address.object) {
            m_addresses[known->second].object = address.object;
        }
        return Value::object(known->second);
    }

    Value variable(TValue* slot, UpVal* shared = nullptr) {
        return object(slot, Kind::Variable, {reinterpret_cast<GCObject*>(shared), slot});
    }

    Value valueOf(const TValue* value) {
        switch (ttypetag(value)) {
        case LUA_VNUMINT: return Value::number(ivalue(value));
        case LUA_VFALSE:
        case LUA_VTRUE: return {Value::Kind::Boolean, ttistrue(value)};
        case LUA_VSHRSTR:
        case LUA_VLNGSTR: return string(viewOf(value));
        case LUA_VLCF: return {Value::Kind::BuiltIn, reinterpret_cast<uintptr_t>(fvalue(value))};
        case LUA_VTABLE: return object(gcvalue(value), Kind::Table, {gcvalue(value)}, hvalue(value)->serial);
        case LUA_VLCL: return object(gcvalue(value), Kind::Closure, {gcvalue(value)}, clLvalue(value)->serial);
        case LUA_VTHREAD: return object(gcvalue(value), Kind::Coroutine, {gcvalue(value)}, thvalue(value)->serial);
        default: return iscollectable(value) ? object(gcvalue(value), Kind::Other, {gcvalue(value)}) : Value();
        }
    }

    void add(Value key, Value value) {
        if (value.isNil())
            return;
        m_image.m_fields.push_back({key, value});
        for (const Value held : {key, value}) {
            if (held.isObject() && m_image.m_objects[held.index()].holders++ == 0) {
                m_image.m_objects[held.index()].parent = m_current;
                m_image.m_objects[held.index()].keyInParent = key;
            }
        }
    }

    void addFields() {
        const Address address = m_addresses[m_current];
        switch (current().kind) {
        case Kind::Root: addRoots(); break;
        case Kind::Table: addTable(*gco2t(address.object)); break;
        case Kind::Closure: addClosure(*gco2lcl(address.object)); break;
        case Kind::Variable: add(Value::contentKey(), valueOf(address.slot)); break;
        case Kind::Coroutine: addCoroutine(*gco2th(address.object)); break;
        case Kind::Other: break;
        }
    }

    void addRoots() {
        lua_State* const L = m_lua.roots().state;
        add(Value::contentKey(), valueOf(globalsOf(L)));
        Table* const registry = hvalue(&G(L)->l_registry);
        for (int item = 1; item <= console::PauseMenu::itemCount; ++item)
            add(Value::number(menuCallbackKey(item)), valueOf(luaH_getint(registry, menuCallbackKey(item))));
        // TopLevelVariables keeps there those that edits have added.
        for (Node& node : std::span(registry->node, allocsizenode(registry))) {
            if (!isempty(gval(&node)) && novariant(keytt(&node)) == LUA_TSTRING) {
                UpVal* const added = clLvalue(gval(&node))->upvals[0];
                add(string({getstr(keystrval(&node)), tsslen(keystrval(&node))}), variable(added->v.p, added));
            }
        }
        addCalls(*m_lua.roots().top);
    }

    void addCalls(lua_State& thread) {
        const CallInfo* const topLevel = topLevelCall(m_lua);
        int depth = 0;
        for (CallInfo* call : callsOf(thread)) {
            const std::string place =
                std::to_string(depth++) + callMark + m_lua.routineOf(*ci_func(call)->p)->function->name + callMark;
            if (current().kind == Kind::Coroutine)
                add(string(place), valueOf(s2v(call->func.p)));
            std::map<std::string_view, int> namesakes;
            for (const auto& [local, slot] : localsOf(m_lua, *call)) {
                const std::string key = place + local->name + '#' + std::to_string(namesakes[local->name]++);
                add(string(call == topLevel ? local->key : key), variable(s2v(slot)));
            }
        }
    }

    void addTable(Table& table) {
        for (uint32_t at = 0; at < table.alimit; ++at)
            add(Value::number(fixed::fromInt(at + 1)), valueOf(&table.array[at]));
        for (Node& node : std::span(table.node, allocsizenode(&table))) {
            if (isempty(gval(&node)))
                continue;
            const TValue key{keyval(&node), keytt(&node)};
            const Value name = valueOf(&key);
            add(name, valueOf(gval(&node)));
        }
        if (Table* const meta = table.metatable)
            add(Value::metatableKey(), object(meta, Kind::Table, {obj2gco(meta)}, meta->serial));
    }

    void addClosure(LClosure& closure) {
        const Program::Routine* const routine = m_lua.routineOf(*closure.p);
        current().version = versionOf(*closure.p);
        current().routine = routineIndexOf(*closure.p);
        for (size_t at = 0; routine && at < closure.nupvalues; ++at) {
            const lang::Upvalue& upvalue = routine->function->upvalues[at];
            if (upvalue.key == lang::environmentKey)
                continue;
            const Value held = variable(closure.upvals[at]->v.p, closure.upvals[at]);
            if (m_image.topLevelKey(held.index()).empty())
                add(string(upvalue.name), held);
        }
    }

    void addCoroutine(lua_State& thread) {
        if (lua_status(&thread) == LUA_YIELD)
            addCalls(thread);
        else if (lua_status(&thread) == LUA_OK && lua_gettop(&thread) > 0)
            add(Value::contentKey(), valueOf(s2v(thread.stack.p + 1)));
    }

    uint64_t hashOfCode(const Object& closure) {
        const auto [known, isNew] = m_codeHashes.try_emplace({closure.version, closure.routine});
        const Program& program = m_image.programOf(closure);
        if (const int entry = closure.routine < 0 ? -1 : program.routines()[closure.routine].entry;
            isNew && entry >= 0) {
            const lang::FunctionIndex::Shape& body = program.functionIndex().entries()[entry].body;
            known->second = std::accumulate(body.begin(), body.end(), uint64_t{0}, mix);
        }
        return known->second;
    }

    /// The globals count as empty, or else any edit would change the hash of all that leads to them.
    void hashAll() {
        const int globals = m_image.find(root, Value::contentKey()).index();
        std::vector<uint64_t> own(m_image.size());
        std::vector<std::pair<int, const Field*>> links;
        for (int index = 0; index < m_image.size(); ++index) {
            Object& object = m_image.m_objects[index];
            own[index] = mix(static_cast<uint64_t>(object.kind), object.kind == Kind::Closure ? hashOfCode(object) : 1);
            for (const Field& field : m_image.fields(index).first(index == globals ? 0 : object.fieldCount)) {
                if (field.key.isObject() || field.value.isObject())
                    links.emplace_back(index, &field);
                else
                    own[index] += mix(field.key.bits(), field.value.bits());
            }
            object.hash = own[index];
        }
        for (int depth = 0; depth < hashDepth; ++depth) {
            std::vector<uint64_t> deeper = own;
            for (const auto& [index, field] : links)
                deeper[index] += mix(m_image.looks(field->key), m_image.looks(field->value));
            for (int index = 0; index < m_image.size(); ++index)
                m_image.m_objects[index].hash = deeper[index];
        }
    }

    HeapImage& m_image;
    const Interpreter& m_lua;
    int m_current = root;
    std::vector<Address> m_addresses;
    std::unordered_map<const void*, int> m_indices;
    std::map<std::pair<int, int>, uint64_t> m_codeHashes;
};

HeapImage::HeapImage(const Interpreter& lua, std::vector<Address>* addresses) : m_versions(lua.roots().versions) {
    std::vector<Address> found = Builder(*this, lua).run();
    if (addresses)
        *addresses = std::move(found);
}

Value HeapImage::find(int index, Value key) const {
    const std::span<const Field> all = fields(index);
    const auto found = std::ranges::lower_bound(all, key, {}, &Field::key);
    return found != all.end() && found->key == key ? found->value : Value();
}

std::optional<std::vector<Value>> HeapImage::items(int index, size_t mayLack) const {
    if (m_objects[index].kind != Kind::Table)
        return std::nullopt;
    std::vector<Value> list;
    for (const auto& [key, value] : fields(index)) {
        if (!key.isNumber())
            break;
        const size_t place = pico8::arrayIndex(key.raw());
        if (key.raw() <= 0 || place > std::max(list.size() + 1, mayLack))
            return std::nullopt;
        list.resize(place - 1);
        list.push_back(value);
    }
    return list;
}

std::string_view HeapImage::topLevelKey(int index) const {
    const Object& object = m_objects[index];
    if (object.kind != Kind::Variable || object.holders == 0 || object.parent != root)
        return {};
    const std::string& key = text(object.keyInParent);
    return key.find(callMark) == std::string::npos ? std::string_view(key) : std::string_view();
}

size_t HeapImage::bytes() const {
    constexpr size_t bytesPerString = 64;
    size_t total = m_objects.capacity() * sizeof(Object) + m_fields.capacity() * sizeof(Field);
    for (const auto& [hash, text] : m_strings)
        total += bytesPerString + text.size();
    return total;
}

} // namespace vm
