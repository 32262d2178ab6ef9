#include "vm/live/code_swap.h"

#include "vm/runtime/heap_walk.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>
#include <unordered_map>

namespace vm {
namespace {

/// Whether a call that stands anywhere in one can go on in the other.
bool hasSameLayout(const Program::Routine& a, const Program::Routine& b) {
    const auto sameStep = [](const lang::Instruction& x, const lang::Instruction& y) {
        const bool hasCounts = x.op == lang::Op::Jump || x.op >= lang::Op::Call || x.op == lang::Op::SetList;
        return x.op == y.op && x.a == y.a && (!hasCounts || (x.b == y.b && x.c == y.c));
    };
    const auto sameLocal = [](const lang::LocalVariable& x, const lang::LocalVariable& y) {
        return x.name == y.name && x.begin == y.begin && x.end == y.end;
    };
    return a.function->parameterCount == b.function->parameterCount && a.function->isVararg == b.function->isVararg &&
           a.assembly.stackSize == b.assembly.stackSize && a.assembly.starts == b.assembly.starts &&
           a.assembly.code.size() == b.assembly.code.size() &&
           std::ranges::equal(a.function->code, b.function->code, sameStep) &&
           std::ranges::equal(a.function->locals, b.function->locals, sameLocal);
}

/// A closure cannot change its number of upvalues, so each is made anew, and every reference to it is rewritten.
class Swap {
public:
    Swap(Interpreter& lua, Proto& topLevel, TopLevelVariables& variables)
        : m_lua(lua), m_program(lua.program()), m_variables(variables), m_prototypes(m_program.routines().size()) {
        collect(topLevel);
    }

    SwapResult run(const std::vector<GCObject*>& objects) {
        for (GCObject* object : objects) {
            if (object->tt == LUA_VLCL && gco2lcl(object)->p)
                remake(*gco2lcl(object));
        }
        const std::function<void(GCObject*&)> rewrite = [&](GCObject*& reference) {
            if (const auto found = reference->tt == LUA_VLCL ? m_remade.find(gco2lcl(reference)) : m_remade.end();
                found != m_remade.end())
                reference = obj2gco(found->second);
        };
        for (GCObject* object : objects) {
            if (object->tt == LUA_VTHREAD)
                rewriteThread(*gco2th(object), rewrite);
            else if (object->tt == LUA_VPROTO)
                carryCache(*gco2p(object));
            else
                visitReferences(object, rewrite);
        }
        return std::move(m_result);
    }

private:
    void collect(Proto& prototype) {
        m_prototypes[routineIndexOf(prototype)] = &prototype;
        for (Proto* inner : std::span(prototype.p, prototype.sizep))
            collect(*inner);
    }

    /// The routine of the latest version that takes over from a prototype, or a negative number.
    int successorOf(const Proto& prototype) {
        const Program::Routine* const routine = m_lua.routineOf(prototype);
        if (!routine || routine->entry < 0)
            return routineIndexOf(prototype); // the console's own come first in every version
        const auto [match, isNew] = m_matches.try_emplace(versionOf(prototype));
        if (isNew)
            match->second = lang::matchFunctions(m_lua.programOf(prototype).functionIndex(), m_program.functionIndex());
        const int entry = match->second.successor[routine->entry];
        return entry == lang::FunctionMatch::none ? -1 : m_program.routineOfEntry(entry);
    }

    UpVal* variableFor(const lang::Upvalue& wanted, const LClosure& closure) {
        const std::vector<lang::Upvalue>& held = m_lua.routineOf(*closure.p)->function->upvalues;
        const auto same = std::ranges::find(held, wanted.name, &lang::Upvalue::name);
        const auto isOutermost = [](const std::string& key) {
            return !key.empty() && key.find('@') == std::string::npos;
        };
        if (same != held.end() && (same->key == wanted.key || (!isOutermost(same->key) && !isOutermost(wanted.key))))
            return closure.upvals[same - held.begin()];
        return wanted.key.empty() ? nullptr : m_variables.find(wanted.key);
    }

    void remake(LClosure& closure) {
        const int successor = successorOf(*closure.p);
        if (successor < 0)
            return;
        const std::vector<lang::Upvalue>& upvalues = m_program.routines()[successor].function->upvalues;
        std::vector<UpVal*> variables;
        for (const lang::Upvalue& upvalue : upvalues) {
            variables.push_back(variableFor(upvalue, closure));
            if (!variables.back()) {
                m_result.lackingVariable[successor] = upvalue.name;
                return;
            }
        }
        LClosure* const remade = luaF_newLclosure(m_lua.roots().state, static_cast<int>(variables.size()));
        remade->p = m_prototypes[successor];
        remade->serial = closure.serial;
        std::ranges::copy(variables, &remade->upvals[0]);
        m_remade[&closure] = remade;
    }

    /// Whether the next closure is a new one shows in the order of pairs().
    void carryCache(const Proto& prototype) {
        if (const auto found = m_remade.find(prototype.cache);
            found != m_remade.end() && found->second->p->sizeupvalues == prototype.sizeupvalues)
            found->second->p->cache = found->second;
    }

    void rewriteThread(lua_State& thread, const std::function<void(GCObject*&)>& rewrite) {
        std::vector<std::pair<CallInfo*, LClosure*>> calls;
        for (CallInfo* call = thread.ci; call != &thread.base_ci; call = call->previous) {
            if (isLua(call))
                calls.emplace_back(call, ci_func(call));
        }
        visitReferences(obj2gco(&thread), rewrite);
        for (const auto& [call, old] : calls) {
            const Proto& fresh = *ci_func(call)->p;
            if (&fresh == old->p)
                continue;
            if (hasSameLayout(*m_lua.routineOf(*old->p), *m_lua.routineOf(fresh))) {
                call->u.l.savedpc = fresh.code + (call->u.l.savedpc - old->p->code);
                continue;
            }
            call->func.p->val.value_.gc = obj2gco(old);
            adoptInnerFunctions(*old->p);
            if (lua_status(&thread) == LUA_YIELD)
                (&thread == m_lua.roots().top ? m_result.runningInCart : m_result.runningInCoroutine)
                    .insert(routineIndexOf(fresh));
        }
    }

    /// Lets old code that goes on running make closures of the new, where those take the same variables.
    void adoptInnerFunctions(Proto& running) {
        const auto sameVariable = [](const Upvaldesc& a, const Upvaldesc& b) {
            return a.name == b.name && a.instack == b.instack && a.idx == b.idx;
        };
        for (Proto*& inner : std::span(running.p, running.sizep)) {
            const int successor = successorOf(*inner);
            Proto* const fresh = successor < 0 ? inner : m_prototypes[successor];
            if (std::ranges::equal(std::span(inner->upvalues, inner->sizeupvalues),
                                   std::span(fresh->upvalues, fresh->sizeupvalues), sameVariable))
                inner = fresh;
        }
    }

    Interpreter& m_lua;
    const Program& m_program;
    TopLevelVariables& m_variables;
    /// By routine of the latest version.
    std::vector<Proto*> m_prototypes;
    /// By older version.
    std::map<int, lang::FunctionMatch> m_matches;
    std::unordered_map<LClosure*, LClosure*> m_remade;
    SwapResult m_result;
};

} // namespace

SwapResult swapCode(Interpreter& lua, Proto& topLevel, const std::vector<GCObject*>& objects,
                    TopLevelVariables& variables) {
    return Swap(lua, topLevel, variables).run(objects);
}

} // namespace vm
