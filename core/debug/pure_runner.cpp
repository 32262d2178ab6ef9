#include "debug/pure_runner.h"

#include "debug/operands.h"
#include "lang/builtins/builtins.h"
#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <cstring>

namespace debug {
namespace {

using lang::Op;

constexpr int mostSteps = 20'000;
constexpr size_t stackSize = 4096;
constexpr size_t longestJoin = 1000;
constexpr int longestIndexChain = 20;

TValue numberValue(fixed::Raw number) {
    TValue value;
    setivalue(&value, number);
    return value;
}

TValue truthValue(bool truth) {
    return {{}, static_cast<lu_byte>(truth ? LUA_VTRUE : LUA_VFALSE)};
}

} // namespace

/// One call. Each function that returns a bool says whether it could be done.
class PureRunner::Activation {
public:
    /// With a closure, `upvalues` is not used.
    Activation(PureRunner& runner, const lang::Function& function, size_t base, const LClosure* closure,
               std::span<TValue* const> upvalues)
        : m_runner(runner), m_heap(*G(runner.m_lua->roots().state)), m_function(function), m_base(base),
          m_registers(&runner.m_stack[base]), m_closure(closure), m_upvalues(upvalues) {}

    /// Leaves the results from the slot before its registers on, and gives their number, or -1.
    int run() {
        while (--m_runner.m_stepsLeft > 0) {
            const lang::Instruction& step = m_function.code[m_next++];
            if (step.op == Op::Return) {
                const int count = step.b > 0 ? step.b - 1 : m_top - step.a;
                std::copy_n(m_registers + step.a, count, m_registers - 1);
                return count;
            }
            if (!execute(step))
                break;
        }
        return -1;
    }

private:
    const TValue& upvalue(int index) const { return m_closure ? *m_closure->upvals[index]->v.p : *m_upvalues[index]; }

    TValue operand(int index) const {
        if (!lang::isConstant(index))
            return m_registers[index];
        const lang::Literal& constant = m_function.constants[index - lang::firstConstant];
        if (const auto* const number = std::get_if<fixed::Raw>(&constant))
            return numberValue(*number);
        if (const auto* const text = std::get_if<std::string>(&constant))
            return m_runner.makeString(*text);
        const auto* const truth = std::get_if<bool>(&constant);
        return truth ? truthValue(*truth) : TValue();
    }

    bool set(int reg, const TValue& value) {
        m_registers[reg] = {value.value_, value.tt_};
        return true;
    }

    bool execute(const lang::Instruction& step) {
        const auto [op, a, b, c, offset] = step;
        switch (op) {
        case Op::Move: return set(a, m_registers[b]);
        case Op::LoadConstant: return set(a, operand(lang::firstConstant + b));
        case Op::LoadBool: m_next += c; return set(a, truthValue(b));
        case Op::LoadNil: std::fill_n(m_registers + a, b + 1, TValue()); return true;
        case Op::GetUpvalue: return set(a, upvalue(b));
        case Op::GetUpvalueKey: return lookUp(a, upvalue(b), operand(c));
        case Op::GetKey: return lookUp(a, m_registers[b], operand(c));
        case Op::Self: return lookUp(a, m_registers[b], operand(c), true);
        case Op::Not: return set(a, truthValue(l_isfalse(&m_registers[b])));
        case Op::Length: return measure(a, m_registers[b]);
        case Op::Concat: return join(a, b, c);
        case Op::Jump: m_next = b; return true;
        case Op::Equal:
        case Op::Less:
        case Op::LessEqual: return compare(op, operand(b), operand(c), a);
        case Op::Test: m_next += l_isfalse(&m_registers[a]) == (c != 0) ? 1 : 0; return true;
        case Op::TestSet:
            if (l_isfalse(&m_registers[b]) != (c != 0))
                return set(a, m_registers[b]);
            ++m_next;
            return true;
        case Op::Call:
        case Op::TailCall: return call(a, b, op == Op::Call ? c : 0);
        case Op::ForPrepare:
        case Op::ForLoop: return count(step);
        default: return op >= Op::Add && op <= Op::Peek4 && compute(step);
        }
    }

    bool lookUp(int reg, TValue owner, const TValue& key, bool isMethod = false) {
        if (isMethod)
            set(reg + 1, owner);
        for (int link = 0; ttistable(&owner) && link < longestIndexChain; ++link) {
            Table* const table = hvalue(&owner);
            // Looking up a long string would leave its hash in it.
            if (ttislngstring(&key) && tsslen(tsvalue(&key)) > LUAI_MAXSHORTLEN)
                return false;
            if (const TValue* const found = ttislngstring(&key) ? nullptr : luaH_get(table, &key);
                found && !isempty(found))
                return set(reg, *found);
            const TValue* const next =
                table->metatable ? luaH_getshortstr(table->metatable, m_heap.tmname[TM_INDEX]) : nullptr;
            if (!next || isempty(next))
                return set(reg, {});
            owner = *next;
        }
        return false;
    }

    bool hasMetamethod(const TValue& value, TMS event) const {
        Table* const metatable = ttistable(&value) ? hvalue(&value)->metatable : nullptr;
        return metatable && !isempty(luaH_getshortstr(metatable, m_heap.tmname[event]));
    }

    bool measure(int reg, const TValue& value) {
        if (ttisstring(&value))
            return set(reg, numberValue(fixed::fromInt(vm::viewOf(&value).size())));
        return ttistable(&value) && !hasMetamethod(value, TM_LEN) &&
               set(reg, numberValue(fixed::fromInt(luaH_getn(hvalue(&value)))));
    }

    bool join(int reg, int first, int last) {
        std::string text;
        for (const TValue& part : std::span(m_registers + first, m_registers + last + 1)) {
            if (ttisinteger(&part))
                text += lang::numberText(ivalue(&part));
            else if (ttisstring(&part) && vm::viewOf(&part).size() + text.size() < longestJoin)
                text += vm::viewOf(&part);
            else
                return false;
        }
        return set(reg, m_runner.makeString(text));
    }

    bool compare(Op op, const TValue& left, const TValue& right, bool wanted) {
        bool holds = false;
        if (ttisinteger(&left) && ttisinteger(&right)) {
            const auto order = ivalue(&left) <=> ivalue(&right);
            holds = op == Op::Equal ? order == 0 : op == Op::Less ? order < 0 : order <= 0;
        } else if (op != Op::Equal || (ttistable(&right) && hasMetamethod(left, TM_EQ))) {
            return false;
        } else {
            holds = ttisstring(&left) && ttisstring(&right) ? vm::viewOf(&left) == vm::viewOf(&right)
                                                            : luaV_rawequalobj(&left, &right);
        }
        m_next += holds == wanted ? 0 : 1;
        return true;
    }

    bool compute(const lang::Instruction& step) {
        const TValue left = operand(step.b);
        const TValue right = isArithmetic(step.op) ? operand(step.c) : left;
        if (!ttisinteger(&left) || !ttisinteger(&right))
            return false;
        const fixed::Raw a = ivalue(&left);
        if (isArithmetic(step.op))
            return set(step.a, numberValue(lang::calculate(step.op, a, ivalue(&right))));
        if (step.op == Op::Negate || step.op == Op::Invert)
            return set(step.a, numberValue(step.op == Op::Negate ? fixed::negate(a) : ~a));
        const int width = static_cast<int>(step.op) - static_cast<int>(Op::Peek);
        return set(step.a, numberValue(pico8::peek(m_heap.pico8, width, a)));
    }

    /// Only loops that count up, and end short of wrapping round.
    bool count(const lang::Instruction& step) {
        TValue* const loop = m_registers + step.a;
        if (!ttisinteger(loop) || !ttisinteger(loop + 1) || !ttisinteger(loop + 2) || ivalue(loop + 2) <= 0)
            return false;
        const bool isFirst = step.op == Op::ForPrepare;
        const int64_t next = int64_t{ivalue(loop)} + (isFirst ? 0 : ivalue(loop + 2));
        if (next > fixed::largest)
            return false;
        if (next > ivalue(loop + 1)) {
            m_next = isFirst ? step.b + 1 : m_next;
            return true;
        }
        m_next = isFirst ? m_next : step.b;
        loop[0] = loop[3] = numberValue(static_cast<fixed::Raw>(next));
        return true;
    }

    bool call(int reg, int arguments, int wanted) {
        const int results = m_runner.call(m_base + reg, arguments > 0 ? arguments - 1 : m_top - reg - 1);
        m_top = reg + results;
        if (results >= 0 && results < wanted - 1)
            std::fill_n(m_registers + m_top, wanted - 1 - results, TValue());
        return results >= 0;
    }

    PureRunner& m_runner;
    global_State& m_heap;
    const lang::Function& m_function;
    size_t m_base;
    TValue* m_registers;
    const LClosure* m_closure;
    std::span<TValue* const> m_upvalues;
    int m_next = 0;
    /// After the last result of a call.
    int m_top = 0;
};

bool PureRunner::run(const vm::Interpreter& lua, const lang::Function& function, std::span<TValue* const> upvalues,
                     std::vector<TValue>& results) {
    m_lua = &lua;
    m_stack.resize(stackSize);
    m_strings.clear();
    m_stepsLeft = mostSteps;
    const int count = Activation(*this, function, 1, nullptr, upvalues).run();
    results.assign(m_stack.begin(), m_stack.begin() + std::max(count, 0));
    return count >= 0;
}

TValue PureRunner::makeString(std::string_view text) {
    TString* string = text.size() <= LUAI_MAXSHORTLEN ? findString(*G(m_lua->roots().state), text) : nullptr;
    if (!string) {
        string = reinterpret_cast<TString*>(m_strings.emplace_back((sizeof(TString) + text.size()) / 8 + 1).data());
        string->tt = LUA_VLNGSTR;
        string->shrlen = 0xff;
        string->u.lnglen = text.size();
        std::memcpy(getlngstr(string), text.data(), text.size());
    }
    return {{obj2gco(string)}, static_cast<lu_byte>(ctb(string->tt))};
}

int PureRunner::call(size_t slot, int arguments) {
    constexpr size_t room = 2 * lang::firstConstant;
    const TValue callee = m_stack[slot];
    if (slot + arguments + room > stackSize)
        return -1;
    if (ttislcf(&callee))
        return callBuiltIn(slot, arguments);
    const vm::Program::Routine* const routine =
        ttisLclosure(&callee) ? m_lua->routineOf(*clLvalue(&callee)->p) : nullptr;
    if (!routine)
        return -1;
    for (int missing = arguments; missing < routine->function->parameterCount; ++missing)
        m_stack[slot + 1 + missing] = {};
    return Activation(*this, *routine->function, slot + 1, clLvalue(&callee), {}).run();
}

bool PureRunner::isHarmless(lua_CFunction function, int arguments) {
    const auto [known, isNew] = m_harmless.try_emplace(function, -1);
    if (const lang::Builtin* const builtin = isNew ? lang::findBuiltin(vm::nameOfBuiltIn(function)) : nullptr;
        builtin && builtin->has(lang::Builtin::OnlyComputes))
        known->second = builtin->roleOf(0, 1) == lang::Role::Address ? 1 : builtin->arguments;
    return arguments <= known->second;
}

int PureRunner::callBuiltIn(size_t slot, int arguments) {
    const lua_CFunction function = fvalue(&m_stack[slot]);
    if (!isHarmless(function, arguments))
        return -1;
    // Such a built-in needs no more of a thread than this.
    std::array<StackValue, 8> stack{};
    for (int at = 0; at <= arguments; ++at)
        stack[at].val = m_stack[slot + at];
    CallInfo frame{};
    frame.func.p = stack.data();
    lua_State thread{};
    thread.l_G = G(m_lua->roots().state);
    thread.ci = &frame;
    thread.top.p = &stack[arguments + 1];

    const pico8::Globals before = thread.l_G->pico8;
    const int count = function(&thread);
    thread.l_G->pico8 = before;
    for (int at = 0; at < count; ++at)
        m_stack[slot + at] = thread.top.p[at - count].val;
    return count;
}

} // namespace debug
