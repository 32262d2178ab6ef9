#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>

// Coroutines, and the errors that only they can catch.
namespace vm {
namespace {

constexpr int maxTraceLines = 22;

lua_State* needCoroutine(Call& call, std::string_view function) {
    if (!ttisthread(call[0]))
        call.failArgument(function, "coroutine expected");
    return thvalue(call[0]);
}

int cocreate(Call& call) {
    if (!ttisfunction(call[0]))
        call.failType("cocreate", 0, "function");
    lua_State* const coroutine = lua_newthread(call.state());
    call.push(call[0]);
    lua_xmove(call.state(), coroutine, 1);
    return 1;
}

/// A coroutine that paused along with the whole cart is still running as far as the cart can tell. Its extra space
/// says so.
bool& isPausedWithCart(lua_State* coroutine) {
    return *static_cast<bool*>(lua_getextraspace(coroutine));
}

std::string_view statusOf(lua_State* coroutine, const lua_State* asker) {
    if (coroutine == asker)
        return "running";
    if (lua_status(coroutine) == LUA_YIELD)
        return isPausedWithCart(coroutine) ? "normal" : "suspended";
    if (lua_status(coroutine) != LUA_OK)
        return "dead";
    if (coroutine->ci != &coroutine->base_ci)
        return "normal";
    return lua_gettop(coroutine) > 0 ? "suspended" : "dead";
}

int costatus(Call& call) {
    return call.pushString(statusOf(needCoroutine(call, "costatus"), call.state()));
}

/// PICO-8 passes the results through a table, so they end at the border that `#` finds there.
int cutAtBorder(Call& call, int results) {
    lua_State* const L = call.state();
    const StackValue* const first = L->top.p - results;
    int present = 0;
    int absent = results;
    if (!ttisnil(&first[results - 1].val))
        present = results;
    while (absent - present > 1) {
        const int middle = (present + absent) / 2;
        (ttisnil(&first[middle - 1].val) ? absent : present) = middle;
    }
    L->top.p -= results - present;
    call.charge(4 * present);
    return present;
}

int continueResume(Call& call);

int resume(Call& call, int arguments) {
    lua_State* const L = call.state();
    lua_State* const coroutine = thvalue(call[0]);
    Interpreter& lua = call.runtime().lua;
    int results = 0;
    int status = resumeThread(coroutine, L, arguments, results);
    while (status == LUA_YIELD && lua.isPausing()) {
        if (call.canPause()) {
            isPausedWithCart(coroutine) = true;
            return call.pauseThen<continueResume>();
        }
        lua.cancelPause();
        lua.checkOverrun(L);
        status = resumeThread(coroutine, L, 0, results);
    }

    if (status == LUA_ERRMEM)
        lua.markFatal(coroutine);
    if (lua.hasFatalError())
        call.fail("stopped");
    const bool succeeded = status == LUA_OK || status == LUA_YIELD;
    if (!succeeded)
        results = 1;
    call.needStack(results + 1);
    call.pushBool(succeeded);
    lua_xmove(coroutine, L, results);
    return cutAtBorder(call, results + 1);
}

int continueResume(Call& call) {
    isPausedWithCart(thvalue(call[0])) = false;
    call.chargeLua(35);
    return resume(call, 0);
}

int coresume(Call& call) {
    lua_State* const coroutine = needCoroutine(call, "_coresume");
    call.chargeLua(34);
    if (const std::string_view status = statusOf(coroutine, call.state()); status != "suspended") {
        call.pushBool(false);
        call.pushString(status == "dead" ? "corolib: cannot resume dead coroutine"
                                         : "cannot resume non-suspended coroutine");
        return cutAtBorder(call, 2);
    }
    const int arguments = call.count() - 1;
    if (!lua_checkstack(coroutine, arguments))
        call.fail("too many arguments to resume");
    lua_xmove(call.state(), coroutine, arguments);
    return resume(call, arguments);
}

int yield(Call& call) {
    if (call.runtime().lua.isCoroutine(call.state()))
        return lua_yield(call.state(), call.count());
    // Elsewhere it uses up the slice, and so counts as overload.
    call.chargeLua(std::max<int64_t>(G(call.state())->pico8.cyclesLeft, 0) + 1);
    return call.pauseThen<nothing>();
}

int assertion(Call& call) {
    if (call.isTrue(0))
        return call.count();
    if (!call.isNil(1) && !call.text(1))
        call.failType("assert", 1, "string");
    call.fail(call.text(1).value_or("assertion failed!"));
}

int trace(Call& call) {
    const Interpreter& lua = call.runtime().lua;
    const bool ofCoroutine = ttisthread(call[0]);
    const lua_State* const thread = ofCoroutine ? thvalue(call[0]) : call.state();
    const int first = ofCoroutine ? 1 : 0;
    int skip = call.isNil(first + 1) ? (thread == call.state() ? 1 : 0) : call.whole(first + 1);
    call.chargeLua(9);

    std::string text;
    if (const auto message = call.text(first))
        text.append(*message).append("\n");
    text += "stack traceback:";
    int lines = 0;
    for (const CallInfo* frame = thread->ci; frame != &thread->base_ci && lines < maxTraceLines;
         frame = frame->previous) {
        if (skip-- > 0)
            continue;
        ++lines;
        const Program::Routine* const routine = isLua(frame) ? lua.routineOf(*ci_func(frame)->p) : nullptr;
        if (!routine) {
            text += "\n\t[C]: in ?";
            continue;
        }
        const std::string& name = routine->function->name;
        text += "\n\t" + chunkPlace(lua, lua.offsetOf(*frame));
        text += name.empty() ? ": in main chunk" : ": in function '" + name + "'";
    }
    return call.pushString(text);
}

} // namespace

Bindings coroutineBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"cocreate", native<cocreate>},
        {"coresume", native<coresume>},
        {"costatus", native<costatus>},
        {"yield", native<yield>},
        {"assert", native<assertion>},
        {"trace", native<trace>},
        {"__trace", native<trace>},
    });
    return bindings;
}

} // namespace vm
