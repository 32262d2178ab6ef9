#include "past/write_filter.h"

#include "debug/operands.h"
#include "vm/runtime/prototypes.h"
#include "vm/runtime/runtime.h"

#include <algorithm>

namespace past {
namespace {

using lang::Op;

/// Whether any code can get hold of the table of globals, other than to look up a name in it.
bool exposesGlobals(const vm::Program& program) {
    return program.game().source.text().find(lang::environmentKey) != std::string::npos;
}

/// The counter of a loop, which nothing else writes.
bool isCounter(const lang::Function& function, int at, int reg) {
    const lang::LocalVariable* const local = debug::localIn(function, at, reg);
    if (!local || local->begin == 0 || function.code[local->begin - 1].op != Op::ForPrepare ||
        function.code[local->begin - 1].a + 3 != reg || !function.inner.empty())
        return false;
    for (int other = local->begin; other < local->end; ++other) {
        if (debug::writesRegister(function, other, std::nullopt, reg))
            return false;
    }
    return true;
}

/// With `onlyByName`, no table but the function's `_ENV` counts.
bool mayStore(const lang::Function& function, const std::string& key, bool onlyByName) {
    for (int at = 0; at < std::ssize(function.code); ++at) {
        const lang::Instruction& step = function.code[at];
        if (step.op != Op::SetUpvalueKey && step.op != Op::SetKey)
            continue;
        if (lang::isConstant(step.b)) {
            if (function.constants[step.b - lang::firstConstant] == lang::Literal(key))
                return true;
        } else if (onlyByName ? std::ranges::count(function.constants, lang::Literal(key)) > 0
                              : !isCounter(function, at, step.b)) {
            // A function with very many constants loads a name first.
            return true;
        }
    }
    return false;
}

bool mayAssign(const lang::Function& function, const std::string& name) {
    return std::ranges::count(function.locals, name, &lang::LocalVariable::name) > 0 ||
           std::ranges::any_of(function.code, [&](const lang::Instruction& step) {
               return step.op == Op::SetUpvalue && function.upvalues[step.b].name == name;
           });
}

} // namespace

const std::vector<bool>& WriteFilter::writersIn(const std::shared_ptr<const vm::Program>& program, bool isGlobal) {
    const auto [entry, isNew] = m_writers.try_emplace(program);
    if (!isNew)
        return entry->second;
    const auto* const field = std::get_if<debug::Field>(&m_location);
    const bool onlyByName = isGlobal && !exposesGlobals(*program);
    const bool hasRawset = !onlyByName && program->game().source.text().find("rawset") != std::string::npos;
    for (const vm::Program::Routine& routine : program->routines())
        entry->second.push_back(field ? hasRawset ||
                                            mayStore(*routine.function, std::get<std::string>(field->key), onlyByName)
                                      : mayAssign(*routine.function, std::get<debug::Local>(m_location).name));
    return entry->second;
}

WriteFilter::Activity WriteFilter::activityAt(replay::Timeline& timeline, Tick tick) {
    Activity activity{tick};
    timeline.review({tick, tick}, [&](Tick) {
        const vm::Runtime& runtime = timeline.machine().runtime();
        const vm::Interpreter& lua = runtime.lua;
        const auto* const field = std::get_if<debug::Field>(&m_location);
        // In the main loop, the top level runs only the console's own code.
        activity.isPending =
            !runtime.pacer.inLoop() || (field && G(lua.roots().state)->pico8.lastSerial < field->table.number);
        const bool isGlobal =
            !activity.isPending && field && hvalue(globalsOf(lua.roots().state))->serial == field->table.number;
        const auto isWriter = [&](const Proto& prototype) {
            const int index = vm::routineIndexOf(prototype);
            const auto program = lua.roots().versions.find(vm::versionOf(prototype));
            return index > 0 && program != lua.roots().versions.end() && writersIn(program->second, isGlobal)[index];
        };
        for (GCObject* object = activity.isPending ? nullptr : G(lua.roots().state)->allgc; object;
             object = object->next) {
            if (object->tt == LUA_VPROTO && isWriter(*gco2p(object)))
                activity.lastCall = std::max<Tick>(activity.lastCall, gco2p(object)->calledAt);
            const lua_State* const thread = object->tt == LUA_VTHREAD ? gco2th(object) : nullptr;
            for (const CallInfo* call = thread && thread->status == LUA_YIELD ? thread->ci : nullptr; call;
                 call = call->previous)
                activity.isPending |= isLua(call) && isWriter(*ci_func(call)->p);
        }
        return false;
    });
    return activity;
}

bool WriteFilter::rulesOut(replay::Timeline& timeline, TickSpan span) {
    const auto* const field = std::get_if<debug::Field>(&m_location);
    const auto* const local = std::get_if<debug::Local>(&m_location);
    const bool isKnown = field ? std::holds_alternative<std::string>(field->key) : local && !local->name.empty();
    const auto isOutside = [](const replay::TimelineMark& mark) {
        return mark.kind > replay::TimelineMark::Kind::Music;
    };
    if (!isKnown || timeline.keyframeBefore(span.to) != span.to || timeline.keyframeBefore(span.from) != span.from ||
        std::ranges::any_of(timeline.marks(span.from, span.to), isOutside))
        return false;
    const Activity end = m_last.tick == span.to ? m_last : activityAt(timeline, span.to);
    if (end.lastCall >= span.from || end.isPending)
        return false;
    m_last = activityAt(timeline, span.from);
    return !m_last.isPending;
}

} // namespace past
