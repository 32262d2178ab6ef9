#include "debug/location.h"

#include "cart/model/p8scii.h"
#include "debug/operands.h"
#include "lang/compiler/lower.h"
#include "lang/syntax/parser.h"
#include "vm/runtime/call.h"
#include "vm/runtime/heap_walk.h"

namespace debug {

std::optional<Named> parseNamed(std::string_view code) {
    constexpr size_t longest = 1000;
    const lang::SyntaxTree tree = lang::parse("return " + cart::toP8scii(code.substr(0, longest)));
    if (!tree.problems.empty() || code.size() > longest)
        return std::nullopt;
    lang::Function function;
    try {
        function = lang::lower(lang::parse(""), tree, lang::parse(""));
    } catch (const lang::CompileError&) {
        return std::nullopt;
    }
    // It compiles to one look-up after another, and a return of the last.
    std::vector<Key> keys;
    auto step = function.code.begin();
    for (; step->op == (keys.empty() ? lang::Op::GetUpvalueKey : lang::Op::GetKey) && lang::isConstant(step->c);
         ++step) {
        const lang::Literal& key = function.constants[step->c - lang::firstConstant];
        if (const auto* const text = std::get_if<std::string>(&key))
            keys.emplace_back(*text);
        else if (const auto* const number = std::get_if<fixed::Raw>(&key))
            keys.emplace_back(*number);
        else
            return std::nullopt;
    }
    if (keys.empty() || step->op != lang::Op::Return || step->b != 2 || !std::holds_alternative<std::string>(keys[0]))
        return std::nullopt;
    return Named{std::get<std::string>(keys[0]), {keys.begin() + 1, keys.end()}};
}

std::optional<Key> keyOf(const TValue& value) {
    switch (ttypetag(&value)) {
    case LUA_VNUMINT: return ivalue(&value);
    case LUA_VSHRSTR:
    case LUA_VLNGSTR: return std::string(vm::viewOf(&value));
    case LUA_VTRUE:
    case LUA_VFALSE: return !l_isfalse(&value);
    case LUA_VTABLE: return Serial{hvalue(&value)->serial};
    case LUA_VLCL: return Serial{clLvalue(&value)->serial};
    case LUA_VTHREAD: return Serial{thvalue(&value)->serial};
    default: return std::nullopt;
    }
}

bool isKey(const TValue& value, const Key& key) {
    if (const auto* const text = std::get_if<std::string>(&key))
        return ttisstring(&value) && vm::viewOf(&value) == *text;
    return !ttisstring(&value) && keyOf(value) == key;
}

const TValue& rawField(const vm::Interpreter& lua, const TValue& owner, const Key& key) {
    global_State& heap = *G(lua.roots().state);
    const auto orNil = [&](const TValue* slot) -> const TValue& { return isempty(slot) ? heap.nilvalue : *slot; };
    if (!ttistable(&owner))
        return heap.nilvalue;
    Table* const table = hvalue(&owner);
    if (const auto* const number = std::get_if<fixed::Raw>(&key))
        return orNil(luaH_getint(table, *number));
    if (const auto* const text = std::get_if<std::string>(&key); text && text->size() <= LUAI_MAXSHORTLEN) {
        TString* const string = findString(heap, *text);
        return string ? orNil(luaH_getshortstr(table, string)) : heap.nilvalue;
    }
    for (Node& node : std::span(table->node, allocsizenode(table))) {
        if (!isempty(gval(&node)) && isKey({keyval(&node), keytt(&node)}, key))
            return *gval(&node);
    }
    return heap.nilvalue;
}

Table* findTable(const vm::Interpreter& lua, Serial serial) {
    for (GCObject* const object : vm::reachableObjects(*G(lua.roots().state))) {
        if (object->tt == LUA_VTABLE && gco2t(object)->serial == serial.number)
            return gco2t(object);
    }
    return nullptr;
}

} // namespace debug
