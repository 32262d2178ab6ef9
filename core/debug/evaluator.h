#pragma once

#include "debug/call_stack.h"

namespace debug {

/// Runs typed code within a machine, between two ticks or stopped on a line. It costs the cart no cycles. No garbage
/// is collected while it lives, so the values that it gives last as long as it does.
class Evaluator {
public:
    enum class Effects {
        /// At the end, the machine is put back byte for byte.
        Undone,
        Kept,
    };
    struct Result {
        std::vector<TValue> values;
        std::optional<cart::Message> error;
    };

    static constexpr size_t longestCode = 4096;

    Evaluator(vm::Runtime& runtime, Effects effects);
    ~Evaluator();
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;

    /// `code` is UTF-8: a list of expressions, or, if effects are kept, statements. `level` may be null.
    Result run(std::string_view code, const StackLevel* level);

    /// False if nothing has compiled.
    bool hasRun() const { return m_hasRun; }

    /// Whether the code is expressions that call only built-ins without effects.
    static bool onlyReads(std::string_view code);
    /// A function whose upvalues are those of `scope` that the expressions name. Empty if they do not compile.
    static std::optional<lang::Function> compileExpressions(std::string_view code, const std::vector<Slot>& scope);

private:
    struct Saved;

    Result call(const lang::Function& function, const std::vector<Slot>& scope);

    vm::Runtime& m_runtime;
    global_State& m_heap;
    std::unique_ptr<Saved> m_saved;
    vm::Interpreter::Roots m_roots;
    pico8::Globals m_counters;
    lu_byte m_collectorStop, m_emergencyStop;
    bool m_hasRun = false;
};

} // namespace debug
