#pragma once

#include "vm/runtime/interpreter.h"

#include <deque>

namespace debug {

/// A small interpreter for code that changes nothing but its own locals. It reads Lua's heap, and never writes to it.
class PureRunner {
public:
    /// False if the code would do anything else, would fail, or takes long. Strings among the results last until the
    /// next call.
    bool run(const vm::Interpreter& lua, const lang::Function& function, std::span<TValue* const> upvalues,
             std::vector<TValue>& results);

private:
    class Activation;

    /// One that the heap does not have is kept here, as a long string, whatever its length.
    TValue makeString(std::string_view text);
    /// Replaces the function in that slot of m_stack, and its arguments, with the results. Gives their number, or -1.
    int call(size_t slot, int arguments);
    int callBuiltIn(size_t slot, int arguments);
    bool isHarmless(lua_CFunction function, int arguments);

    const vm::Interpreter* m_lua = nullptr;
    std::vector<TValue> m_stack;
    std::deque<std::vector<uint64_t>> m_strings;
    int m_stepsLeft = 0;
    /// The most arguments with which each built-in may be called, or -1.
    std::map<lua_CFunction, int> m_harmless;
};

} // namespace debug
