#include "debug/write_watch.h"

#include "debug/values.h"
#include "vm/runtime/runtime.h"

#include <cstdio>

namespace debug {

Write WriteWatch::writeOf(Write::Kind kind, const TValue& value, const TValue* before, int operand) const {
    const vm::Interpreter& lua = m_tracer.runtime().lua;
    const bool isChange = before && !isSameValue(*before, value);
    return {kind,
            m_tracer.moment(),
            m_tracer.site(),
            describe(lua, value, false),
            isChange ? describe(lua, *before, false) : "",
            isChange,
            operand};
}

std::vector<std::unique_ptr<WriteWatch>> watchesFor(const Location& location, const Tracer& tracer) {
    std::vector<std::unique_ptr<WriteWatch>> watches;
    if (const auto* const range = std::get_if<AddressRange>(&location)) {
        watches.push_back(watchBytes(*range, tracer));
    } else if (const auto* const field = std::get_if<Field>(&location)) {
        watches.push_back(watchField(*field, tracer));
    } else if (const auto* const local = std::get_if<Local>(&location)) {
        watches.push_back(watchLocal(*local, {}, tracer));
    } else {
        const auto& named = std::get<Named>(location);
        watches.push_back(watchField(named, tracer));
        watches.push_back(watchLocal({"", named.name}, named.keys, tracer));
    }
    return watches;
}

const TValue& followKeys(const vm::Interpreter& lua, const TValue& start, std::span<const Key> keys) {
    const TValue* value = &start;
    for (const Key& key : keys)
        value = &rawField(lua, *value, key);
    return *value;
}

bool isSameValue(const TValue& a, const TValue& b) {
    return luaV_rawequalobj(&a, &b);
}

std::string hexText(int number, int digits) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "0x%0*x", digits, number);
    return text.data();
}

} // namespace debug
