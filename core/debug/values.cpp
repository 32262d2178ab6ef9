#include "debug/values.h"

#include "cart/model/p8scii.h"
#include "lang/syntax/token_rules.h"
#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>
#include <cstdio>

namespace debug {
namespace {

constexpr size_t longestString = 2000;
constexpr size_t longestPreview = 60;

std::string numberText(fixed::Raw number, bool inHex) {
    if (!inHex)
        return lang::numberText(number);
    std::array<char, 16> text{};
    const auto bits = static_cast<uint32_t>(number);
    std::snprintf(text.data(), text.size(), bits & 0xffff ? "0x%04x.%04x" : "0x%04x", bits >> 16, bits & 0xffff);
    return text.data();
}

std::string quoted(std::string_view string) {
    std::string text;
    for (const char c : string.substr(0, longestString)) {
        if (c == '\n') {
            text += "\\n";
        } else if (c >= 0 && c < 16) {
            text += (c < 10 ? "\\00" : "\\0") + std::to_string(c);
        } else {
            text.append(c == '"' || c == '\\' ? 1 : 0, '\\').push_back(c);
        }
    }
    return '"' + cart::toUtf8(text) + (string.size() > longestString ? "…" : "\"");
}

std::string functionText(const vm::Interpreter& lua, const TValue& function) {
    if (ttislcf(&function))
        return "built-in " + std::string(vm::nameOfBuiltIn(fvalue(&function)));
    const vm::Program::Routine* const routine =
        ttisLclosure(&function) ? lua.routineOf(*clLvalue(&function)->p) : nullptr;
    if (!routine || routine->function->name.starts_with('('))
        return "function";
    return (routine->entry < 0 ? "built-in " : "function ") + cart::toUtf8(routine->function->name);
}

/// Tables are left closed.
std::string brief(const vm::Interpreter& lua, const TValue& value, bool inHex) {
    switch (ttype(&value)) {
    case LUA_TNUMBER: return numberText(ivalue(&value), inHex);
    case LUA_TSTRING: return quoted(vm::viewOf(&value));
    case LUA_TBOOLEAN: return l_isfalse(&value) ? "false" : "true";
    case LUA_TTABLE: return "{…}";
    case LUA_TFUNCTION: return functionText(lua, value);
    case LUA_TTHREAD: return "coroutine";
    default: return "nil";
    }
}

std::string keyText(const vm::Interpreter& lua, const TValue& key) {
    if (ttisstring(&key) && lang::isName(vm::viewOf(&key)))
        return cart::toUtf8(vm::viewOf(&key));
    if (ttisinteger(&key)) // Four decimals do not tell all fractions apart.
        return '[' + numberText(ivalue(&key), (ivalue(&key) & 0xfff) != 0) + ']';
    if (!ttistable(&key) && !ttisLclosure(&key) && !ttisthread(&key))
        return '[' + brief(lua, key, false) + ']';
    const unsigned serial = ttistable(&key)    ? hvalue(&key)->serial
                            : ttisthread(&key) ? thvalue(&key)->serial
                                               : clLvalue(&key)->serial;
    return std::string("<") + ttypename(ttype(&key)) + ' ' + std::to_string(serial) + '>';
}

/// In the order of fieldsOf(), without names.
std::vector<TableField> sortedFields(const Table& table) {
    std::vector<TableField> fields;
    for (unsigned at = 0; at < table.alimit; ++at) {
        if (isempty(&table.array[at]))
            continue;
        TableField& field = fields.emplace_back(TableField{{}, &table.array[at], {}});
        setivalue(&field.key, fixed::fromInt(at + 1));
    }
    for (Node& node : std::span(table.node, allocsizenode(&table))) {
        if (!isempty(gval(&node)))
            fields.push_back({{}, gval(&node), {keyval(&node), keytt(&node)}});
    }
    std::ranges::stable_sort(fields, {}, [](const TableField& field) {
        const int rank = ttisinteger(&field.key) ? 0 : ttisfunction(field.value) ? 3 : ttisstring(&field.key) ? 1 : 2;
        return std::tuple(rank, ttisinteger(&field.key) ? ivalue(&field.key) : 0,
                          ttisstring(&field.key) ? vm::viewOf(&field.key) : std::string_view());
    });
    return fields;
}

std::string tableText(const vm::Interpreter& lua, const Table& table, bool inHex) {
    const std::vector<TableField> fields = sortedFields(table);
    std::string text;
    size_t shown = 0;
    for (; shown < fields.size() && text.size() < longestPreview; ++shown) {
        const TableField& field = fields[shown];
        const bool isInRow = ttisinteger(&field.key) && ivalue(&field.key) == fixed::fromInt(shown + 1);
        text += (shown > 0 ? ", " : "") + (isInRow ? "" : keyText(lua, field.key) + '=') +
                (ttisfunction(field.value) ? "function" : brief(lua, *field.value, inHex));
    }
    return '{' + text + (shown < fields.size() ? ", … " + std::to_string(fields.size() - shown) + " more}" : "}");
}

} // namespace

std::string describe(const vm::Interpreter& lua, const TValue& value, bool inHex) {
    return ttistable(&value) ? tableText(lua, *hvalue(&value), inHex) : brief(lua, value, inHex);
}

std::string describeAll(const vm::Interpreter& lua, std::span<const TValue> values, std::string_view separator) {
    std::string text;
    for (const TValue& value : values) {
        if (text.size() > longestString)
            return text + "…";
        text += &value == values.data() ? "" : separator;
        text += ttisstring(&value) ? cart::toUtf8(vm::viewOf(&value).substr(0, longestString))
                                   : describe(lua, value, false);
    }
    return text;
}

std::vector<TableField> fieldsOf(const vm::Interpreter& lua, const Table& table) {
    std::vector<TableField> fields = sortedFields(table);
    for (TableField& field : fields)
        field.name = keyText(lua, field.key);
    return fields;
}

} // namespace debug
