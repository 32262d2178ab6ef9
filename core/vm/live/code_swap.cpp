#include "vm/live/code_swap.h"

#include "vm/live/old_code.h"
#include "vm/runtime/heap_walk.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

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
    Swap(Interpreter& lua, std::span<Proto* const> prototypes, Successors& successors, TopLevelVariables& variables,
         const std::set<uint32_t>& willBeBound)
        : m_lua(lua), m_program(lua.program()), m_prototypes(prototypes), m_successors(successors),
          m_variables(variables), m_willBeBound(willBeBound) {}

    std::vector<PassedChange> run(const std::vector<GCObject*>& objects) {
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
                carryOver(*gco2p(object));
            else
                visitReferences(object, rewrite);
        }
        return std::move(m_passed);
    }

private:
    int successorOf(const Proto& prototype) {
        return m_successors.of(m_lua.programOf(prototype), routineIndexOf(prototype));
    }

    UpVal* variableFor(const lang::Upvalue& wanted, const LClosure& closure) {
        const std::vector<lang::Upvalue>& held = m_lua.routineOf(*closure.p)->function->upvalues;
        const auto same = std::ranges::find(held, wanted.name, &lang::Upvalue::name);
        const auto isOutermost = [](const std::string& key) {
            return !key.empty() && key.find('@') == std::string::npos;
        };
        if (same != held.end() && (same->key == wanted.key || (!isOutermost(same->key) && !isOutermost(wanted.key))))
            return closure.upvals[same - held.begin()];
        UpVal* const known = wanted.key.empty() ? nullptr : m_variables.find(wanted.key);
        return known || !m_willBeBound.contains(closure.serial) ? known : newVariable(m_lua.roots().state);
    }

    void remake(LClosure& closure) {
        const int successor = successorOf(*closure.p);
        if (successor < 0)
            return;
        const std::vector<lang::Upvalue>& upvalues = m_program.routines()[successor].function->upvalues;
        std::vector<UpVal*> variables;
        for (const lang::Upvalue& upvalue : upvalues) {
            variables.push_back(variableFor(upvalue, closure));
            if (!variables.back())
                return;
        }
        LClosure* const remade = luaF_newLclosure(m_lua.roots().state, static_cast<int>(variables.size()));
        remade->p = m_prototypes[successor];
        remade->serial = closure.serial;
        std::ranges::copy(variables, &remade->upvals[0]);
        m_remade[&closure] = remade;
    }

    void carryOver(Proto& prototype) {
        if (const int successor = successorOf(prototype); successor >= 0)
            m_prototypes[successor]->calledAt = std::max(m_prototypes[successor]->calledAt, prototype.calledAt);
        // Whether the next closure is a new one shows in the order of pairs().
        if (const auto found = m_remade.find(std::exchange(prototype.cache, nullptr));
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
            LClosure* const remade = ci_func(call);
            if (remade == old)
                continue;
            call->func.p->val.value_.gc = obj2gco(old);
            if (!hasSameLayout(*m_lua.routineOf(*old->p), *m_lua.routineOf(*remade->p))) {
                adoptInnerFunctions(*old->p);
                continue;
            }
            if (&thread != m_lua.roots().top && lua_status(&thread) == LUA_YIELD &&
                changesOf(m_lua, *call, m_successors).behind)
                m_passed.push_back({thread.serial, routineIndexOf(*remade->p)});
            call->func.p->val.value_.gc = obj2gco(remade);
            call->u.l.savedpc = remade->p->code + (call->u.l.savedpc - old->p->code);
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
    std::span<Proto* const> m_prototypes;
    Successors& m_successors;
    TopLevelVariables& m_variables;
    const std::set<uint32_t>& m_willBeBound;
    std::unordered_map<LClosure*, LClosure*> m_remade;
    std::vector<PassedChange> m_passed;
};

} // namespace

std::vector<Proto*> prototypesIn(Proto& topLevel, const Program& program) {
    std::vector<Proto*> prototypes(program.routines().size());
    for (std::vector<Proto*> waiting{&topLevel}; !waiting.empty();) {
        Proto* const prototype = prototypes[routineIndexOf(*waiting.back())] = waiting.back();
        waiting.pop_back();
        waiting.insert(waiting.end(), prototype->p, prototype->p + prototype->sizep);
    }
    return prototypes;
}

std::vector<PassedChange> swapCode(Interpreter& lua, std::span<Proto* const> prototypes,
                                   const std::vector<GCObject*>& objects, Successors& successors,
                                   TopLevelVariables& variables, const std::set<uint32_t>& willBeBound) {
    return Swap(lua, prototypes, successors, variables, willBeBound).run(objects);
}

} // namespace vm
