#include "debug/call_stack.h"

#include "debug/operands.h"
#include "vm/api/api.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>

namespace debug {
namespace {

/// The coroutine that a thread is waiting for.
lua_State* resumedBy(const lua_State& thread) {
    const StackValue* const function = thread.ci->func.p;
    if (thread.ci == &thread.base_ci || !ttislcf(&function->val) || !ttisthread(&function[1].val))
        return nullptr;
    return vm::nameOfBuiltIn(fvalue(&function->val)) == "coresume" ? thvalue(&function[1].val) : nullptr;
}

} // namespace

std::vector<StackLevel> levelsOf(const vm::Interpreter& lua, size_t limit) {
    std::vector<lua_State*> threads;
    for (lua_State* thread = lua.inCallback() ? lua.roots().callback : lua.roots().top;
         thread && std::ranges::count(threads, thread) == 0; thread = resumedBy(*thread))
        threads.insert(threads.begin(), thread);
    std::vector<StackLevel> levels;
    for (lua_State* thread : threads) {
        for (CallInfo* call = thread->ci; call != &thread->base_ci && levels.size() < limit; call = call->previous) {
            if (lua.offsetOf(*call) != lang::systemOffset)
                levels.push_back({thread, call});
        }
    }
    return levels;
}

std::vector<Slot> localsOf(const vm::Interpreter& lua, const StackLevel& level) {
    const Proto& prototype = *ci_func(level.call)->p;
    const vm::Program::Routine& routine = *lua.routineOf(prototype);
    const int at = std::max(0, pcRel(level.call->u.l.savedpc, &prototype));
    std::vector<Slot> slots;
    for (const lang::LocalVariable& local : routine.function->locals) {
        if (at < routine.assembly.starts[local.begin] || at >= routine.assembly.starts[local.end] ||
            local.name.starts_with('('))
            continue;
        TValue* const value = s2v(level.call->func.p + 1 + local.reg);
        std::erase_if(slots, [&](const Slot& shadowed) { return shadowed.name == local.name; });
        slots.push_back({local.name, value, openUpvalue(*level.thread, value)});
    }
    return slots;
}

std::vector<Slot> upvaluesOf(const StackLevel& level) {
    const LClosure& closure = *ci_func(level.call);
    std::vector<Slot> slots;
    slots.reserve(closure.nupvalues);
    for (int at = 0; at < closure.nupvalues; ++at)
        slots.push_back({getstr(closure.p->upvalues[at].name), closure.upvals[at]->v.p, closure.upvals[at]});
    return slots;
}

std::vector<Slot> topLevelLocals(const vm::Interpreter& lua) {
    lua_State* const top = lua.roots().top;
    CallInfo* const call = top->ci == &top->base_ci ? nullptr : top->base_ci.next;
    if (!call || !isLua(call) || vm::routineIndexOf(*ci_func(call)->p) != 0)
        return {};
    return localsOf(lua, {top, call});
}

std::vector<Slot> scopeOf(const vm::Interpreter& lua, const StackLevel* level) {
    std::vector<Slot> slots = level ? localsOf(lua, *level) : std::vector<Slot>();
    if (level)
        std::ranges::move(upvaluesOf(*level), std::back_inserter(slots));
    std::ranges::move(topLevelLocals(lua), std::back_inserter(slots));
    return slots;
}

} // namespace debug
