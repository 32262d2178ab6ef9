#pragma once

#include "vm/runtime/interpreter.h"

/// Lua's values as text, in UTF-8. No metamethod runs.
namespace debug {

/// A table shows its first few fields.
std::string describe(const vm::Interpreter& lua, const TValue& value, bool inHex);
/// With `separator` between them, and strings without their quotes.
std::string describeAll(const vm::Interpreter& lua, std::span<const TValue> values, std::string_view separator);

struct TableField {
    /// Such as "x", "[1]" or "[\"a b\"]". No two of a table are the same.
    std::string name;
    TValue* value = nullptr;
    TValue key{};
};

/// Numbers first, then names, functions last.
std::vector<TableField> fieldsOf(const vm::Interpreter& lua, const Table& table);

} // namespace debug
