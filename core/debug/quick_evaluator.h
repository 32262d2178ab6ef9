#pragma once

#include "debug/call_stack.h"
#include "debug/pure_runner.h"

#include <map>

namespace debug {

/// Works out expressions that only read, beside the machine and not within it. So nothing needs to be put back, which
/// makes it hundreds of times as fast as an Evaluator. It gives up on anything else, and on errors.
class QuickEvaluator {
public:
    /// `code` is UTF-8. It is for use within one version of a cart's code.
    explicit QuickEvaluator(std::string code) : m_code(std::move(code)) {}

    /// Null if it has given up. The values last until the next call, or until the cart goes on.
    const std::vector<TValue>* run(const vm::Interpreter& lua, const StackLevel& level);

private:
    /// Where a variable lies, seen from one place in the code.
    struct Binding {
        enum class In { Call, Closure, TopLevel, Globals };

        In in = In::Globals;
        int index = 0;
    };
    struct Compiled {
        /// Empty if the code does not compile.
        std::optional<lang::Function> function;
        std::vector<Binding> upvalues;
    };
    /// For a call and for the top level: the version of its code, its routine and its instruction.
    using Spot = std::array<int, 6>;

    const Compiled& compiledAt(const vm::Interpreter& lua, const StackLevel& level);

    std::string m_code;
    std::map<Spot, Compiled> m_compiled;
    std::vector<TValue*> m_upvalues;
    std::vector<TValue> m_results;
    PureRunner m_runner;
};

} // namespace debug
