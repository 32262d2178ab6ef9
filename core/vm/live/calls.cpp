#include "vm/live/calls.h"

#include "vm/runtime/prototypes.h"

#include <algorithm>

namespace vm {

std::vector<CallInfo*> callsOf(lua_State& thread) {
    std::vector<CallInfo*> calls;
    for (CallInfo* call = thread.ci; call != &thread.base_ci; call = call->previous) {
        if (isLua(call) && routineIndexOf(*ci_func(call)->p) >= 0)
            calls.push_back(call);
    }
    std::ranges::reverse(calls);
    return calls;
}

const CallInfo* topLevelCall(const Interpreter& lua) {
    lua_State* const top = lua.roots().top;
    const CallInfo* const first = top->ci == &top->base_ci ? nullptr : top->base_ci.next;
    return first && isLua(first) && routineIndexOf(*ci_func(first)->p) == 0 ? first : nullptr;
}

std::vector<LiveLocal> localsOf(const Interpreter& lua, const CallInfo& call) {
    const Proto& prototype = *ci_func(&call)->p;
    const std::vector<lang::LocalVariable>& locals = lua.routineOf(prototype)->function->locals;
    const int instruction = pcRel(call.u.l.savedpc, &prototype);
    std::vector<LiveLocal> found;
    for (size_t at = 0; at < locals.size(); ++at) {
        if (prototype.locvars[at].startpc <= instruction && instruction < prototype.locvars[at].endpc)
            found.push_back({&locals[at], call.func.p + 1 + locals[at].reg});
    }
    return found;
}

std::optional<lang::Loop> loopAround(const Interpreter& lua, const CallInfo& call) {
    const Proto& prototype = *ci_func(&call)->p;
    const Program::Routine& routine = *lua.routineOf(prototype);
    const std::vector<int>& starts = routine.assembly.starts;
    int assembled = std::max(0, pcRel(call.u.l.savedpc, &prototype));
    // Past the end lie the detours of jumps that close upvalues.
    while (assembled >= starts.back())
        assembled += 1 + (GET_OPCODE(prototype.code[assembled]) == OP_JMP ? GETARG_sJ(prototype.code[assembled]) : 0);
    const auto instruction = static_cast<int>(std::ranges::upper_bound(starts, assembled) - starts.begin()) - 1;
    for (const lang::Loop& loop : lang::outermostLoops(*routine.function)) {
        if (loop.holds(instruction))
            return loop;
    }
    return std::nullopt;
}

} // namespace vm
