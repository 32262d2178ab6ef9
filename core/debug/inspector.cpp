#include "debug/inspector.h"

#include "cart/model/p8scii.h"
#include "debug/evaluator.h"
#include "debug/operands.h"
#include "debug/values.h"
#include "lang/builtins/builtins.h"
#include "vm/runtime/call.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>
#include <deque>

namespace debug {
namespace {

using cart::Message;
using Effects = Evaluator::Effects;
using Kind = Variable::Kind;

constexpr size_t longestPath = 12;
constexpr const char* metatableName = "<metatable>";

Message noCode() {
    return Message::tr("the cart has a syntax error, so none of it has run");
}

Kind kindOf(const TValue& value) {
    switch (ttype(&value)) {
    case LUA_TNIL: return Kind::Nil;
    case LUA_TNUMBER: return Kind::Number;
    case LUA_TTABLE: return Kind::Table;
    case LUA_TFUNCTION: return Kind::Function;
    default: return Kind::Other;
    }
}

/// The variables in sight at one level of the stack.
class Scope {
public:
    Scope(vm::Runtime& runtime, size_t level) : m_lua(runtime.lua), m_globals(globalsOf(m_lua.roots().state)) {
        if (const std::vector<StackLevel> levels = levelsOf(m_lua); level < levels.size())
            m_level = levels[level];
    }

    const StackLevel* level() const { return m_level ? &*m_level : nullptr; }

    /// Without what PICO-8 itself has put there.
    std::vector<TableField> fieldsOfGroup(const std::string& name) const {
        std::vector<TableField> fields =
            name == group::globals ? fieldsOf(m_lua, *hvalue(m_globals)) : std::vector<TableField>();
        for (const Slot& slot : slotsOf(name))
            fields.push_back({cart::toUtf8(slot.name), slot.value, {}});
        std::erase_if(fields, [this](const TableField& field) { return isConsoles(field); });
        return fields;
    }

private:
    std::vector<Slot> slotsOf(const std::string& name) const {
        if (name == group::topLevel && (!m_level || vm::routineIndexOf(*ci_func(m_level->call)->p) != 0))
            return topLevelLocals(m_lua);
        if (m_level && name == group::locals)
            return localsOf(m_lua, *m_level);
        return m_level && name == group::upvalues ? upvaluesOf(*m_level) : std::vector<Slot>();
    }

    bool isConsoles(const TableField& field) const {
        if (field.name == "_ENV")
            return ttistable(field.value) && hvalue(field.value) == hvalue(m_globals);
        const lang::Builtin* const builtIn = lang::findBuiltin(cart::toP8scii(field.name));
        if (ttisLclosure(field.value)) {
            const vm::Program::Routine* const routine = m_lua.routineOf(*clLvalue(field.value)->p);
            return builtIn && routine && routine->entry < 0;
        }
        return field.name == "_pausemenu" ||
               (builtIn && (ttislcf(field.value) || builtIn->kind == lang::Builtin::Kind::Glyph));
    }

    const vm::Interpreter& m_lua;
    TValue* m_globals;
    std::optional<StackLevel> m_level;
};

class TreeBuilder {
public:
    TreeBuilder(const vm::Interpreter& lua, const VariableQuery& query) : m_lua(lua), m_query(query) {}

    Variable variable(Path path, const TValue& value, const std::string& expression) const {
        Variable made{path.back(), kindOf(value), describe(m_lua, value, m_query.inHex), expression};
        Table* const table = ttistable(&value) ? hvalue(&value) : nullptr;
        made.canOpen = table && (made.value != "{}" || table->metatable);
        if (!made.canOpen || !m_query.open.contains(path))
            return made;
        made.children = children(path, fieldsOf(m_lua, *table), expression);
        if (table->metatable) {
            TValue metatable;
            sethvalue(m_lua.roots().state, &metatable, table->metatable);
            path.emplace_back(metatableName);
            made.children.push_back(variable(path, metatable, ""));
        }
        return made;
    }

    /// `owner` is null for a group.
    std::vector<Variable> children(Path path, const std::vector<TableField>& fields,
                                   const std::optional<std::string>& owner) const {
        std::vector<Variable> made;
        path.emplace_back();
        for (const TableField& field : std::span(fields).first(std::min(fields.size(), Inspector::mostChildren))) {
            path.back() = field.name;
            const bool isIndex = field.name.starts_with('[');
            const bool isNamed = !field.name.starts_with('<') && (owner ? !owner->empty() : !isIndex);
            const std::string expression = owner.value_or("") + (owner && !isIndex ? "." : "") + field.name;
            made.push_back(variable(path, *field.value, isNamed ? expression : ""));
        }
        if (fields.size() > made.size())
            made.push_back({"…", Kind::Omitted, std::to_string(fields.size() - made.size())});
        return made;
    }

private:
    const vm::Interpreter& m_lua;
    const VariableQuery& m_query;
};

Answer answerOf(const vm::Interpreter& lua, const Evaluator::Result& result, bool inHex) {
    constexpr size_t mostValues = 100;
    Answer answer{"", result.error};
    for (const TValue& value : std::span(result.values).first(std::min(result.values.size(), mostValues)))
        answer.text += (answer.text.empty() ? "" : ", ") + describe(lua, value, inHex);
    if (result.values.size() > mostValues)
        answer.text += ", …";
    if (!result.values.empty())
        answer.kind = kindOf(result.values[0]);
    if (answer.kind == Kind::Number)
        answer.number = static_cast<double>(ivalue(result.values.data())) / fixed::one;
    return answer;
}

/// Follows `names` down from `fields`. Null if the variable is gone.
TValue* find(const vm::Interpreter& lua, std::vector<TableField> fields, std::span<const std::string> names) {
    for (const Table* table = nullptr; !names.empty(); names = names.subspan(1)) {
        const auto field = std::ranges::find(fields, names[0], &TableField::name);
        TValue* const value = field == fields.end() ? nullptr : field->value;
        if (names.size() == 1)
            return value;
        table = table && names[0] == metatableName ? table->metatable
                : value && ttistable(value)        ? hvalue(value)
                                                   : nullptr;
        if (!table)
            break;
        fields = fieldsOf(lua, *table);
    }
    return nullptr;
}

} // namespace

console::Memory& Inspector::memory() {
    return m_runtime.console.memory;
}

bool Inspector::hasCode() const {
    return !m_runtime.program->fault() && m_runtime.lua.roots().top;
}

std::shared_ptr<const lang::SeenHeap> Inspector::show(HeapSurvey& survey) const {
    return hasCode() ? survey.look(m_runtime.lua) : nullptr;
}

std::vector<StackFrame> Inspector::stack() const {
    std::vector<StackFrame> calls;
    std::map<int, std::vector<std::string>> names;
    const vm::Interpreter& lua = m_runtime.lua;
    for (const StackLevel& level : hasCode() ? levelsOf(lua) : std::vector<StackLevel>()) {
        const Proto& prototype = *ci_func(level.call)->p;
        const auto& program = lua.roots().versions.at(vm::versionOf(prototype));
        const auto [known, isNew] = names.try_emplace(vm::versionOf(prototype));
        if (isNew)
            known->second = routineNames(*program);
        const vm::Game& game = program->game();
        calls.push_back({known->second[vm::routineIndexOf(prototype)],
                         {game.name, game.source.position(lua.offsetOf(*level.call))},
                         {program, &game.source},
                         lua.routineOf(prototype)->function->range,
                         lua.isCoroutine(level.thread) && level.call->previous == &level.thread->base_ci});
    }
    return calls;
}

std::vector<Variable> Inspector::variables(const VariableQuery& query) const {
    if (!hasCode())
        return {};
    const Scope scope(m_runtime, query.level);
    const TreeBuilder builder(m_runtime.lua, query);
    std::vector<Variable> groups;
    for (const std::string& watch : query.watches) {
        if (groups.empty())
            groups.push_back({group::watches, Kind::Group, "", "", true});
        Evaluator evaluator(m_runtime, Effects::Undone);
        const Evaluator::Result result = evaluator.run(watch, scope.level());
        groups[0].children.push_back(
            result.error ? Variable{watch, Kind::Error, result.error->text(), watch}
                         : builder.variable({group::watches, watch},
                                            result.values.empty() ? TValue() : result.values[0], watch));
    }
    for (const std::string name : {group::locals, group::upvalues, group::topLevel, group::globals}) {
        const std::vector<TableField> fields = scope.fieldsOfGroup(name);
        if (fields.empty())
            continue;
        groups.push_back({name, Kind::Group, "", "", true});
        if (query.open.contains({name}))
            groups.back().children = builder.children({name}, fields, std::nullopt);
    }
    return groups;
}

Answer Inspector::evaluate(std::string_view code, size_t level, bool inHex) const {
    if (!hasCode())
        return {"", noCode()};
    Evaluator evaluator(m_runtime, Effects::Undone);
    return answerOf(m_runtime.lua, evaluator.run(code, Scope(m_runtime, level).level()), inHex);
}

Answer Inspector::execute(std::string_view code, size_t level, bool inHex) {
    if (code.starts_with('?'))
        code.remove_prefix(1);
    if (!hasCode() || Evaluator::onlyReads(code))
        return evaluate(code, level, inHex);
    Evaluator evaluator(m_runtime, Effects::Kept);
    const Evaluator::Result result = evaluator.run(code, Scope(m_runtime, level).level());
    Answer answer = answerOf(m_runtime.lua, result, inHex);
    answer.hasChanged = evaluator.hasRun();
    return answer;
}

Answer Inspector::assign(const Path& path, std::string_view code, size_t level) {
    if (!hasCode() || path.size() < 2)
        return {"", noCode()};
    if (Answer trial = evaluate(code, level); trial.error)
        return trial;
    if (path[0] == group::watches && path.size() == 2)
        return execute(path[1] + "=" + std::string(code), level);

    Evaluator evaluator(m_runtime, Effects::Kept);
    const Scope scope(m_runtime, level);
    Evaluator::Result result = evaluator.run(code, scope.level());
    result.values.resize(1);
    std::vector<TValue> watched;
    if (path[0] == group::watches)
        watched = evaluator.run(path[1], scope.level()).values;
    TValue* const slot =
        find(m_runtime.lua,
             watched.empty() ? scope.fieldsOfGroup(path[0]) : std::vector<TableField>{{path[1], watched.data(), {}}},
             std::span(path).subspan(1));
    if (slot) {
        setobj(m_runtime.lua.roots().state, slot, result.values.data());
    } else {
        result.error = Message::tr("%1 is no longer there").arg(path.back());
    }
    Answer answer = answerOf(m_runtime.lua, result, false);
    answer.hasChanged = true;
    return answer;
}

Path Inspector::pathTo(Serial table) const {
    if (!hasCode())
        return {};
    const Scope scope(m_runtime, SIZE_MAX);
    if (hvalue(globalsOf(m_runtime.lua.roots().state))->serial == table.number)
        return {group::globals};
    std::deque<std::pair<Path, std::vector<TableField>>> waiting;
    for (const std::string name : {group::globals, group::topLevel})
        waiting.emplace_back(Path{name}, scope.fieldsOfGroup(name));
    for (std::set<const Table*> seen; !waiting.empty(); waiting.pop_front()) {
        const auto& [path, fields] = waiting.front();
        for (const TableField& field : std::span(fields).first(std::min(fields.size(), mostChildren))) {
            if (!ttistable(field.value) || !seen.insert(hvalue(field.value)).second)
                continue;
            Path longer = path;
            longer.push_back(field.name);
            if (hvalue(field.value)->serial == table.number)
                return longer;
            if (longer.size() < longestPath)
                waiting.emplace_back(std::move(longer), fieldsOf(m_runtime.lua, *hvalue(field.value)));
        }
    }
    return {};
}

bool Inspector::move(Serial table, int across, int down) {
    Table* const found = hasCode() ? findTable(m_runtime.lua, table) : nullptr;
    if (!found)
        return false;
    const auto coordinate = [&](const std::string& name) {
        return const_cast<TValue*>(&rawField(m_runtime.lua, tableValue(found), name));
    };
    TValue* const x = coordinate("x");
    TValue* const y = coordinate("y");
    if (!ttisinteger(x) || !ttisinteger(y))
        return false;
    setivalue(x, fixed::add(ivalue(x), fixed::fromInt(across)));
    setivalue(y, fixed::add(ivalue(y), fixed::fromInt(down)));
    return true;
}

void Inspector::redraw() {
    using Screen = std::array<uint8_t, console::reg::pageSize>;
    std::optional<Screen> drawn;
    if (Evaluator evaluator(m_runtime, Effects::Undone); !evaluator.run("_draw()", nullptr).error)
        drawn = memory().load<Screen>(console::reg::screen);
    if (drawn)
        memory().store(console::reg::screen, *drawn);
}

std::vector<std::string> Inspector::names(std::string_view table, size_t level) const {
    constexpr int longestChain = 10;
    if (!hasCode())
        return {};
    const Scope scope(m_runtime, level);
    Evaluator evaluator(m_runtime, Effects::Undone);
    std::set<std::string> names;
    for (const Slot& slot : table.empty() ? scopeOf(m_runtime.lua, scope.level()) : std::vector<Slot>())
        names.insert(cart::toUtf8(slot.name));
    const std::vector<TValue> values = evaluator.run(table.empty() ? "_ENV" : table, scope.level()).values;
    const TValue* owner = values.empty() ? nullptr : values.data();
    for (int link = 0; owner && ttistable(owner) && link < longestChain; ++link) {
        for (const TableField& field : fieldsOf(m_runtime.lua, *hvalue(owner))) {
            if (!field.name.starts_with('[') && !field.name.starts_with('<'))
                names.insert(field.name);
        }
        Table* const metatable = hvalue(owner)->metatable;
        owner = metatable ? luaH_getshortstr(metatable, G(m_runtime.lua.roots().state)->tmname[TM_INDEX]) : nullptr;
    }
    return {names.begin(), names.end()};
}

} // namespace debug
