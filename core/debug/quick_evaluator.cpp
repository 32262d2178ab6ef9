#include "debug/quick_evaluator.h"

#include "debug/evaluator.h"
#include "vm/live/calls.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>

namespace debug {
const QuickEvaluator::Compiled& QuickEvaluator::compiledAt(const vm::Interpreter& lua, const StackLevel& level) {
    const CallInfo* const top = vm::topLevelCall(lua);
    const Proto& own = *ci_func(level.call)->p;
    Spot spot{vm::versionOf(own), vm::routineIndexOf(own), pcRel(level.call->u.l.savedpc, &own)};
    if (const Proto* const outer = top ? ci_func(top)->p : nullptr)
        spot = {spot[0],
                spot[1],
                spot[2],
                vm::versionOf(*outer),
                vm::routineIndexOf(*outer),
                pcRel(top->u.l.savedpc, outer)};
    const auto [entry, isNew] = m_compiled.try_emplace(spot);
    Compiled& compiled = entry->second;
    if (!isNew)
        return compiled;

    const std::vector<Slot> scope = scopeOf(lua, &level);
    const auto localCount = std::ssize(localsOf(lua, level));
    const int upvalueCount = ci_func(level.call)->nupvalues;
    compiled.function = Evaluator::compileExpressions(m_code, scope);
    for (const lang::Upvalue& upvalue :
         compiled.function ? compiled.function->upvalues : std::vector<lang::Upvalue>()) {
        const auto slot = std::ranges::find(scope, upvalue.name, &Slot::name);
        const auto registerIn = [&](const CallInfo* call) {
            return static_cast<int>(reinterpret_cast<StackValue*>(slot->value) - call->func.p) - 1;
        };
        const auto index = slot - scope.begin();
        if (slot == scope.end())
            compiled.upvalues.emplace_back();
        else if (index < localCount)
            compiled.upvalues.push_back({Binding::In::Call, registerIn(level.call)});
        else if (index < localCount + upvalueCount)
            compiled.upvalues.push_back({Binding::In::Closure, static_cast<int>(index - localCount)});
        else
            compiled.upvalues.push_back({Binding::In::TopLevel, registerIn(top)});
    }
    return compiled;
}

const std::vector<TValue>* QuickEvaluator::run(const vm::Interpreter& lua, const StackLevel& level) {
    const Compiled& compiled = compiledAt(lua, level);
    if (!compiled.function)
        return nullptr;
    m_upvalues.clear();
    for (const auto& [in, index] : compiled.upvalues) {
        if (in == Binding::In::Closure)
            m_upvalues.push_back(ci_func(level.call)->upvals[index]->v.p);
        else if (in == Binding::In::Globals)
            m_upvalues.push_back(globalsOf(lua.roots().state));
        else
            m_upvalues.push_back(
                s2v((in == Binding::In::Call ? level.call : vm::topLevelCall(lua))->func.p + 1 + index));
    }
    return m_runner.run(lua, *compiled.function, m_upvalues, m_results) ? &m_results : nullptr;
}

} // namespace debug
