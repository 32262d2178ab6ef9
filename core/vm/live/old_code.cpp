#include "vm/live/old_code.h"

#include "cart/model/p8scii.h"
#include "lang/builtins/builtins.h"
#include "vm/live/calls.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>
#include <iterator>

namespace vm {
namespace {

using cart::Message;
using Shape = lang::FunctionIndex::Shape;

/// A frame that has taken this many periods is not merely slow, but a loop of the cart's own.
constexpr fixed::Raw endlessFrame = fixed::fromInt(8);

const Shape& bodyOf(const Program& program, int routine) {
    return program.functionIndex().entries()[program.routines()[routine].entry].body;
}

/// The code that a call may still come to.
Shape codeAhead(const Interpreter& lua, const CallInfo& call) {
    const Proto& prototype = *ci_func(&call)->p;
    const std::optional<lang::Loop> loop = loopAround(lua, call);
    const uint32_t from = loop && loop->range.end > 0 ? loop->range.begin : lua.offsetOf(call);
    const uint32_t end = lua.routineOf(prototype)->function->range.end;
    return lua.programOf(prototype).functionIndex().shape({std::min(from, end), end});
}

std::set<std::string_view> topLevelLocals(const Program& program) {
    std::set<std::string_view> names;
    for (const lang::LocalVariable& local : program.routines()[0].function->locals) {
        if (local.key.find('@') == std::string::npos)
            names.insert(local.name);
    }
    return names;
}

class OldCodeFinder {
public:
    OldCodeFinder(const Runtime& runtime, Successors& successors)
        : m_runtime(runtime), m_lua(runtime.lua), m_latest(successors.latest()), m_successors(successors) {}

    std::vector<lang::Diagnostic> run(const std::vector<GCObject*>& objects) {
        for (GCObject* object : objects) {
            if (object->tt == LUA_VTHREAD && lua_status(gco2th(object)) == LUA_YIELD)
                checkCalls(*gco2th(object));
        }
        for (GCObject* object : objects) {
            if (object->tt == LUA_VLCL && gco2lcl(object)->p && !m_running.contains(gco2lcl(object)))
                checkClosure(*gco2lcl(object)->p);
        }
        return std::move(m_found);
    }

private:
    /// Negative unless the prototype is an older version of a function that the cart still has.
    int successorOf(const Proto& prototype) {
        const Program::Routine* const routine = m_lua.routineOf(prototype);
        return routine && routine->entry >= 0 && &m_lua.programOf(prototype) != &m_latest
                   ? m_successors.of(m_lua.programOf(prototype), routineIndexOf(prototype))
                   : -1;
    }

    void say(int routine, const Message& message) {
        const uint32_t offset = m_latest.routines()[routine].function->range.begin;
        if (m_said.insert(routine).second)
            m_found.push_back({routine == 0 ? lang::Position() : m_latest.game().source.position(offset), message});
    }

    std::string nameOf(int routine) const { return cart::toUtf8(m_latest.routines()[routine].function->name); }

    bool frameEndsSoon() const {
        const Pacer& pacer = m_runtime.pacer;
        return pacer.inLoop() && pacer.updatesSoFar() > 0 && !pacer.atFrameEdge() &&
               pacer.cpu(m_runtime.cycles()) < endlessFrame;
    }

    void checkCalls(lua_State& thread) {
        const bool isCarts = &thread == m_lua.roots().top;
        // What the calls up to the cart's own loop have behind them is its start-up.
        bool isInStartUp = isCarts && !m_runtime.pacer.inLoop();
        for (const CallInfo* call : callsOf(thread)) {
            m_running.insert(ci_func(call));
            const bool coversBehind = isInStartUp || call == topLevelCall(m_lua);
            isInStartUp = isInStartUp && !loopAround(m_lua, *call);
            const int routine = successorOf(*ci_func(call)->p);
            if (routine < 0 || (routine > 0 && isCarts && frameEndsSoon()))
                continue;
            const CallChanges changes = changesOf(m_lua, *call, m_successors);
            if (routine == 0 && changes.ahead)
                say(0, Message::tr("The loop at the top level is running now, and goes on with the old code."));
            else if (changes.ahead || (changes.behind && !coversBehind))
                say(routine,
                    Message::tr("%1 is running now, and that call goes on with the old code.").arg(nameOf(routine)));
            else if (coversBehind)
                checkNames(*call, routine);
        }
    }

    /// The same code means something else once a name in it has become a local, or has ceased to be one.
    void checkNames(const CallInfo& call, int routine) {
        std::vector<std::string_view> rebound;
        std::ranges::set_symmetric_difference(topLevelLocals(m_lua.programOf(*ci_func(&call)->p)),
                                              topLevelLocals(m_latest), std::back_inserter(rebound));
        const lang::SyntaxTree& tree = m_lua.programOf(*ci_func(&call)->p).functionIndex().tree();
        const std::optional<lang::Loop> loop = loopAround(m_lua, call);
        for (const std::string_view name : rebound) {
            const auto isUse = [&](const lang::Token& token) {
                return token.range.begin >= loop->range.begin && token.range.begin < loop->range.end &&
                       tree.text(token.range) == name;
            };
            if (m_runtime.pacer.inLoop() ? std::ranges::count(lang::frameCallbacks, name) > 0
                                         : loop && std::ranges::any_of(tree.tokens, isUse))
                say(routine,
                    Message::tr("%1 has become a local, or is no longer one, and the running loop cannot follow.")
                        .arg(cart::toUtf8(name)));
        }
    }

    void checkClosure(const Proto& prototype) {
        const int routine = successorOf(prototype);
        if (routine < 0)
            return;
        const std::vector<lang::Upvalue>& held = m_lua.routineOf(prototype)->function->upvalues;
        for (const lang::Upvalue& wanted : m_latest.routines()[routine].function->upvalues) {
            if ((wanted.key.empty() || wanted.key.find('@') != std::string::npos) &&
                std::ranges::count(held, wanted.name, &lang::Upvalue::name) == 0)
                say(routine,
                    Message::tr("Copies of %1 made earlier do not have the variable %2, so they keep the old code.")
                        .arg(nameOf(routine))
                        .arg(cart::toUtf8(wanted.name)));
        }
    }

    const Runtime& m_runtime;
    const Interpreter& m_lua;
    const Program& m_latest;
    Successors& m_successors;
    std::set<const LClosure*> m_running;
    std::set<int> m_said;
    std::vector<lang::Diagnostic> m_found;
};

} // namespace

CallChanges changesOf(const Interpreter& lua, const CallInfo& call, Successors& successors) {
    const Proto& prototype = *ci_func(&call)->p;
    const Program& program = lua.programOf(prototype);
    const int successor = successors.of(program, routineIndexOf(prototype));
    if (successor < 0 || lua.routineOf(prototype)->entry < 0)
        return {};
    const Shape& old = bodyOf(program, routineIndexOf(prototype));
    const Shape& fresh = bodyOf(successors.latest(), successor);
    if (old == fresh)
        return {};
    const size_t ahead = std::min(codeAhead(lua, call).size(), old.size());
    const size_t sameAtStart = std::ranges::mismatch(old, fresh).in1 - old.begin();
    const size_t sameAtEnd =
        std::ranges::mismatch(old.rbegin(), old.rend(), fresh.rbegin(), fresh.rend()).in1 - old.rbegin();
    return {sameAtStart < old.size() - ahead || sameAtEnd >= ahead, sameAtEnd < ahead};
}

std::vector<lang::Diagnostic> findOldCode(const Runtime& runtime, const std::vector<GCObject*>& objects,
                                          Successors& successors) {
    return OldCodeFinder(runtime, successors).run(objects);
}

} // namespace vm
