#include "past/explanation.h"

#include "console/tile_map.h"
#include "debug/operands.h"
#include "debug/values.h"
#include "vm/api/api.h"
#include "vm/runtime/call.h"

namespace past {
namespace {

using debug::operandOf;
using debug::Write;
using lang::Op;
using Kind = Explanation::Kind;

constexpr Tick longestCall = Tick{10} * vm::ticksPerSecond;

Explanation copyOf(std::optional<Subject> subject) {
    return subject ? Explanation{Kind::Copy, {std::move(*subject)}} : Explanation();
}

Explanation copyOf(const CallPlace& place, int operand) {
    return lang::isConstant(operand) ? Explanation{Kind::Constant} : copyOf(registerOf(place, operand));
}

Explanation computedFrom(const CallPlace& place, int first, int last, int stride = 1) {
    Explanation computed{Kind::Computed};
    for (int operand = first; operand != last + stride; operand += stride) {
        if (!lang::isConstant(operand))
            computed.inputs.push_back(registerOf(place, operand));
    }
    return computed;
}

class Explainer : public debug::Tracer {
public:
    explicit Explainer(const Write& write) : m_write(write) {}

    bool isDone() const { return m_isDone; }
    const Explanation& explanation() const { return m_explanation; }

    void beginSlice(vm::Runtime& runtime) override {
        Tracer::beginSlice(runtime);
        if (!m_isDone && runtime.ticks >= m_write.moment.tick)
            trapFrom(runtime.ticks == m_write.moment.tick ? m_write.moment.step : 1);
    }

private:
    void arrive(const Routine& routine, int instruction) override {
        const int at = routine.indexAt(instruction);
        const CallInfo& call = *stack().back().call;
        if (at < 0) {
            if (!m_call)
                finish();
            return;
        }
        const CallPlace place{runtime().lua, call, routine.function(), routine.name(), at, moment()};
        if (!m_call)
            begin(place);
        else if (&call == m_call)
            end(place);
        else if (call.previous == m_call)
            takeReturn(place);
    }

    void finish() {
        m_isDone = true;
        trapFrom(Moment::last);
    }

    void begin(const CallPlace& place) {
        m_call = &place.call;
        m_step = &place.function.code[place.at];
        const bool isCall = m_step->op == Op::Call || m_step->op == Op::TailCall;
        switch (m_write.kind) {
        case Write::Kind::Store:
        case Write::Kind::Capture: m_explanation = copyOf(place, m_write.operand); break;
        case Write::Kind::Argument: m_explanation = isCall ? argument(place) : Explanation(); break;
        case Write::Kind::BuiltIn: m_explanation = isCall ? builtIn(place, true) : Explanation(); break;
        default:
            // A function or a metamethod may yet have its say.
            m_explanation = result(place);
            return;
        }
        finish();
    }

    Explanation argument(const CallPlace& place) const {
        const TValue& callee = operandOf(place.call, m_step->a);
        // A table that is called comes before its arguments.
        const int index = m_write.operand - (ttistable(&callee) ? 1 : 0);
        if (!ttisLclosure(&callee) && !ttistable(&callee))
            return {};
        const bool isPassed = index < debug::argumentCount(*thread(), place.call, *m_step);
        return isPassed ? copyOf(place, m_step->a + 1 + index) : Explanation{Kind::Missing};
    }

    /// For what it stores, or else for its result.
    Explanation builtIn(const CallPlace& place, bool isStore) const {
        const lang::Instruction& step = place.function.code[place.at];
        const TValue& callee = operandOf(place.call, step.a);
        if (!ttislcf(&callee))
            return {};
        const std::string name(vm::nameOfBuiltIn(fvalue(&callee)));
        const int count = std::min(debug::argumentCount(*thread(), place.call, step), mostInputs);
        const auto whole = [&](int index) {
            return index < count ? fixed::toInt(vm::Call::toNumber(&operandOf(place.call, step.a + 1 + index))) : 0;
        };
        if (count == 2 && (name == "add" || (isStore && name == "poke")))
            return copyOf(place, step.a + 2);
        if (count == 3 && isStore && (name == "rawset" || name == "mset"))
            return copyOf(place, step.a + 3);
        if (isStore && name == "memcpy")
            return copyOf(bytesOf(runtime(), {whole(1) + m_write.operand - whole(0), 1}, moment()));
        if (!isStore && count == 1 && name == "peek")
            return copyOf(bytesOf(runtime(), {whole(0), 1}, moment()));

        Explanation computed = computedFrom(place, step.a + 1, step.a + count);
        computed.detail = name;
        if (const console::MapLayout map(runtime().console.memory); name == "mget" && map.contains(whole(0), whole(1)))
            computed.inputs.push_back(bytesOf(runtime(), {map.address(whole(0), whole(1)), 1}, moment()));
        return computed;
    }

    Explanation result(const CallPlace& place) const {
        const auto [op, a, b, c, offset] = *m_step;
        switch (op) {
        case Op::Move:
        case Op::TestSet: return copyOf(place, b);
        case Op::GetUpvalue: return copyOf(upvalueOf(place, b));
        case Op::Self:
        case Op::GetKey:
        case Op::GetUpvalueKey: {
            if (m_write.operand != a)
                return copyOf(place, b);
            const debug::TableAccess access = *debug::accessOf(place.call, *m_step);
            return copyOf(
                fieldOf(place.lua, access.table, access.key, debug::accessName(place.function, place.at), moment()));
        }
        case Op::Concat: return computedFrom(place, b, c);
        case Op::Call: return builtIn(place, false);
        case Op::IterateCall:
        case Op::Vararg: return {};
        default: break;
        }
        if (op < Op::Add || op > Op::Length)
            return {Kind::Constant};
        if (op == Op::Peek)
            return copyOf(
                bytesOf(runtime(), {fixed::toInt(vm::Call::toNumber(&operandOf(place.call, b))), 1}, moment()));
        Explanation computed =
            debug::isArithmetic(op) && b != c ? computedFrom(place, b, c, c - b) : computedFrom(place, b, b);
        computed.overflow = debug::overflowOf(place.call, *m_step);
        return computed;
    }

    /// In the function that the instruction has called.
    void takeReturn(const CallPlace& place) {
        const lang::Instruction& step = place.function.code[place.at];
        if (step.op != Op::Return && step.op != Op::TailCall)
            return;
        const int first = m_step->a + (m_step->op == Op::IterateCall ? 4 : 0);
        const int index = m_step->op == Op::Call || m_step->op == Op::IterateCall ? m_write.operand - first : 0;
        if (step.op == Op::TailCall)
            m_explanation = builtIn(place, false);
        else if (index < debug::argumentCount(*thread(), place.call, step) + (step.b == 0 ? 1 : 0))
            m_explanation = copyOf(place, step.a + index);
        else
            m_explanation = {Kind::Missing};
        if (step.offset == lang::systemOffset)
            return;
        m_explanation.returned = Write{Write::Kind::Result, moment(), site(), m_write.value};
        m_explanation.callee = place.name + "()";
    }

    /// The instruction is done.
    void end(const CallPlace& place) {
        if (m_step->op == Op::IterateCall && !m_explanation.returned)
            m_explanation = item(place);
        finish();
    }

    /// Of a loop over all(), pairs() or ipairs().
    Explanation item(const CallPlace& place) const {
        const int a = m_step->a;
        const TValue& iterator = operandOf(place.call, a);
        const TValue* list = &operandOf(place.call, a + 1);
        TValue key = operandOf(place.call, a + 4);
        if (ttisCclosure(&iterator) && m_write.operand == a + 4) {
            const std::pair<const TValue*, int> walk = vm::placeOfWalk(*clCvalue(&iterator));
            list = walk.first;
            setivalue(&key, fixed::fromInt(walk.second));
        } else if (!ttislcf(&iterator) || m_write.operand != a + 5) {
            return {Kind::Constant};
        }
        return copyOf(
            fieldOf(place.lua, *list, key, '[' + debug::describe(place.lua, key, false) + ']', m_write.moment));
    }

    static constexpr int mostInputs = 10;

    const Write& m_write;
    const CallInfo* m_call = nullptr;
    const lang::Instruction* m_step = nullptr;
    Explanation m_explanation;
    bool m_isDone = false;
};

} // namespace

Explanation explain(replay::Timeline& timeline, const Write& write, Moment before) {
    Explainer explainer(write);
    const TickSpan span{write.moment.tick, std::min(endOf(before), write.moment.tick + longestCall)};
    observe(timeline, span, explainer, [&](Tick) { return !explainer.isDone(); });
    return explainer.explanation();
}

} // namespace past
