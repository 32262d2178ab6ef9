#include "vm/runtime/assembler.h"

#include "lang/syntax/diagnostic.h"
#include "vm/lua/internals.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace vm {
namespace {

using lang::Op;

struct ArithmeticForms {
    OpCode registers;
    TMS event;
    /// Takes its right side as W.
    std::optional<OpCode> immediate = {};
    bool commutes = false;
};

ArithmeticForms formsOf(Op op) {
    switch (op) {
    case Op::Add: return {OP_ADD, TM_ADD, OP_ADDK, true};
    case Op::Subtract: return {OP_SUB, TM_SUB, OP_SUBK};
    case Op::Multiply: return {OP_MUL, TM_MUL, OP_MULK, true};
    case Op::Modulo: return {OP_MOD, TM_MOD, OP_MODK};
    case Op::Power: return {OP_POW, TM_POW, OP_POWK};
    case Op::Divide: return {OP_DIV, TM_DIV, OP_DIVK};
    case Op::FloorDivide: return {OP_IDIV, TM_IDIV, OP_IDIVK};
    case Op::And: return {OP_BAND, TM_BAND, OP_BANDK, true};
    case Op::Or: return {OP_BOR, TM_BOR, OP_BORK, true};
    case Op::Xor: return {OP_BXOR, TM_BXOR, OP_BXORK, true};
    case Op::ShiftLeft: return {OP_SHL, TM_SHL, OP_SHLI};
    case Op::ShiftRight: return {OP_SHR, TM_SHR, OP_SHRI};
    case Op::ShiftRightLogical: return {OP_LSHR, TM_LSHR};
    case Op::RotateLeft: return {OP_ROTL, TM_ROTL};
    default: return {OP_ROTR, TM_ROTR};
    }
}

bool paysDebt(OpCode op) {
    return op == OP_CALL || op == OP_TAILCALL || op == OP_TFORCALL || op == OP_RETURN || op == OP_RETURN0 ||
           op == OP_RETURN1;
}

Instruction withW(Instruction instruction, int32_t w) {
    return instruction | Instruction{static_cast<uint32_t>(w)} << 32;
}

class Assembler {
public:
    explicit Assembler(const lang::Function& function) : m_function(function) {
        m_closes = std::ranges::any_of(function.inner, [](const lang::Function& inner) {
            return std::ranges::any_of(inner.upvalues, &lang::Upvalue::isLocal);
        });
    }

    Assembly run() {
        if (m_function.isVararg)
            emit(OP_VARARGPREP, m_function.parameterCount);
        for (size_t index = 0; index < m_function.code.size(); ++index) {
            m_out.starts.push_back(size());
            m_note = {m_function.code[index].offset, lang::cycles(m_function, index)};
            m_scratch = m_function.registerCount;
            translate(m_function.code[index], index);
        }
        m_out.starts.push_back(size());
        for (Link& link : m_links)
            link.target = m_out.starts[link.target];
        addDetours();
        placeJumpsAndCharges();
        m_out.stackSize = m_function.registerCount + 3;
        return std::move(m_out);
    }

private:
    struct Link {
        int from;
        int target;
        /// For a conditional jump that closes upvalues: their first register, plus 1.
        int closes = 0;
    };

    int size() const { return static_cast<int>(m_out.code.size()); }

    /// The first instruction of a translation carries its cost.
    void add(Instruction instruction) {
        m_out.code.push_back(instruction);
        m_out.notes.push_back(m_note);
        m_note.cycles = 0;
    }
    void emit(OpCode op, int a, int b = 0, int c = 0, bool k = false, int32_t w = 0) {
        add(withW(CREATE_ABCk(op, a, b, c, k), w));
    }
    void emitJump(OpCode op, int a, int target, int closes = 0) {
        m_links.push_back({size(), target, closes});
        emit(op, a);
    }
    /// For an operand C that may need more than its 8 bits.
    void emitWide(OpCode op, int a, int b, int c) {
        emit(op, a, b, c % (MAXARG_C + 1), c > MAXARG_C);
        if (c > MAXARG_C || op == OP_NEWTABLE)
            add(CREATE_Ax(OP_EXTRAARG, c / (MAXARG_C + 1)));
    }
    static int checked(int operand, uint32_t offset) {
        if (operand > MAXARG_Bx)
            throw lang::CompileError({offset, cart::Message::tr("function or control structure too long")});
        return operand;
    }

    template <class Value>
    const Value* constantAs(int operand) const {
        return lang::isConstant(operand) ? std::get_if<Value>(&m_function.constants[operand - lang::firstConstant])
                                         : nullptr;
    }
    bool isFieldName(int operand) const {
        const auto* text = constantAs<std::string>(operand);
        return text && text->size() <= LUAI_MAXSHORTLEN;
    }
    static int indexOf(int operand) { return operand % lang::firstConstant; }

    void loadConstant(int destination, int index) {
        if (const auto* number = constantAs<fixed::Raw>(lang::firstConstant + index))
            emit(OP_LOADI, destination, 0, 0, false, *number);
        else
            add(CREATE_ABx(OP_LOADK, destination, checked(index, m_note.offset)));
    }

    /// Lua 5.4 takes constants in fewer places than 5.2.
    int inRegister(int operand) {
        if (!lang::isConstant(operand))
            return operand;
        loadConstant(m_scratch, indexOf(operand));
        return m_scratch++;
    }

    int upvalueInRegister(int upvalue) {
        emit(OP_GETUPVAL, m_scratch, upvalue);
        return m_scratch++;
    }

    void translate(const lang::Instruction& in, size_t index) {
        const int varargFrame = m_function.isVararg ? m_function.parameterCount + 1 : 0;
        switch (in.op) {
        case Op::Move: return emit(OP_MOVE, in.a, in.b);
        case Op::LoadConstant: return loadConstant(in.a, in.b);
        case Op::LoadBool:
            if (in.c)
                m_note.cycles = 0; // the debt includes the instruction that is skipped, which costs the same
            return emit(in.c ? OP_LFALSESKIP : in.b ? OP_LOADTRUE : OP_LOADFALSE, in.a);
        case Op::LoadNil: return emit(OP_LOADNIL, in.a, in.b);
        case Op::GetUpvalue: return emit(OP_GETUPVAL, in.a, in.b);
        case Op::SetUpvalue: return emit(OP_SETUPVAL, in.a, in.b);
        case Op::GetUpvalueKey:
            if (isFieldName(in.c))
                return emit(OP_GETTABUP, in.a, in.b, indexOf(in.c));
            return get(in.a, upvalueInRegister(in.b), in.c);
        case Op::SetUpvalueKey:
            if (isFieldName(in.b))
                return emit(OP_SETTABUP, in.a, indexOf(in.b), indexOf(in.c), lang::isConstant(in.c));
            return set(upvalueInRegister(in.a), in.b, in.c);
        case Op::GetKey: return get(in.a, in.b, in.c);
        case Op::SetKey: return set(in.a, in.b, in.c);
        case Op::NewTable: return emitWide(OP_NEWTABLE, in.a, in.c > 0 ? luaO_ceillog2(in.c) + 1 : 0, in.b);
        case Op::SetList: return emitWide(OP_SETLIST, in.a, in.b, in.c);
        case Op::Self: return emit(OP_SELF, in.a, in.b, indexOf(in.c), lang::isConstant(in.c));
        case Op::Negate: return emit(OP_UNM, in.a, in.b);
        case Op::Invert: return emit(OP_BNOT, in.a, in.b);
        case Op::Peek: return emit(OP_PEEK, in.a, in.b, 0);
        case Op::Peek2: return emit(OP_PEEK, in.a, in.b, 1);
        case Op::Peek4: return emit(OP_PEEK, in.a, in.b, 2);
        case Op::Not: return emit(OP_NOT, in.a, in.b);
        case Op::Length: return emit(OP_LEN, in.a, in.b);
        case Op::Concat: return concat(in);
        case Op::Jump: return jump(in, index);
        case Op::Equal: return equal(in);
        case Op::Less: return order(in, OP_LT, OP_LTI, OP_GTI);
        case Op::LessEqual: return order(in, OP_LE, OP_LEI, OP_GEI);
        case Op::Test: return emit(OP_TEST, in.a, 0, 0, in.c);
        case Op::TestSet: return emit(OP_TESTSET, in.a, in.b, 0, in.c);
        case Op::Call: return emit(OP_CALL, in.a, in.b, in.c);
        case Op::TailCall: return emit(OP_TAILCALL, in.a, in.b, varargFrame, m_closes);
        case Op::Return:
            if (!m_closes && !m_function.isVararg && (in.b == 1 || in.b == 2))
                return emit(in.b == 1 ? OP_RETURN0 : OP_RETURN1, in.a, in.b);
            return emit(OP_RETURN, in.a, in.b, varargFrame, m_closes);
        case Op::Closure: return add(CREATE_ABx(OP_CLOSURE, in.a, checked(in.b, in.offset)));
        case Op::Vararg: return emit(OP_VARARG, in.a, 0, in.b);
        case Op::ForPrepare:
            m_note.cycles += lang::cycles(m_function, in.b); // Lua 5.2 starts with a jump to the ForLoop
            return emitJump(OP_FORPREP, in.a, in.b + 1);
        case Op::ForLoop: return emitJump(OP_FORLOOP, in.a, in.b);
        case Op::IterateCall: return emit(OP_TFORCALL, in.a, 0, in.c);
        case Op::IterateLoop: return emitJump(OP_TFORLOOP, in.a, in.b);
        default: return arithmetic(in);
        }
    }

    void get(int destination, int table, int key) {
        if (isFieldName(key))
            emit(OP_GETFIELD, destination, table, indexOf(key));
        else if (const auto* number = constantAs<fixed::Raw>(key))
            emit(OP_GETI, destination, table, 0, false, *number);
        else
            emit(OP_GETTABLE, destination, table, inRegister(key));
    }

    void set(int table, int key, int value) {
        if (isFieldName(key))
            emit(OP_SETFIELD, table, indexOf(key), indexOf(value), lang::isConstant(value));
        else if (const auto* number = constantAs<fixed::Raw>(key))
            emit(OP_SETI, table, 0, indexOf(value), lang::isConstant(value), *number);
        else
            emit(OP_SETTABLE, table, inRegister(key), indexOf(value), lang::isConstant(value));
    }

    void arithmetic(const lang::Instruction& in) {
        const ArithmeticForms forms = formsOf(in.op);
        const bool flipped = forms.commutes && constantAs<fixed::Raw>(in.b);
        const int left = inRegister(flipped ? in.c : in.b);
        const int right = flipped ? in.b : in.c;
        if (const auto* number = constantAs<fixed::Raw>(right); number && forms.immediate) {
            emit(*forms.immediate, in.a, left, indexOf(right), false, *number);
            emit(OP_MMBINK, left, indexOf(right), forms.event, flipped);
        } else {
            const int second = inRegister(right);
            emit(forms.registers, in.a, left, second);
            emit(OP_MMBIN, left, second, forms.event);
        }
    }

    void concat(const lang::Instruction& in) {
        emit(OP_CONCAT, in.b, in.c - in.b + 1);
        if (in.a != in.b)
            emit(OP_MOVE, in.a, in.b);
    }

    void equal(const lang::Instruction& in) {
        const bool flipped = lang::isConstant(in.b);
        const int left = inRegister(flipped ? in.c : in.b);
        const int right = flipped ? in.b : in.c;
        if (const auto* number = constantAs<fixed::Raw>(right))
            emit(OP_EQI, left, 0, 0, in.a, *number);
        else
            emit(lang::isConstant(right) ? OP_EQK : OP_EQ, left, indexOf(right), 0, in.a);
    }

    void order(const lang::Instruction& in, OpCode registers, OpCode numberOnRight, OpCode numberOnLeft) {
        if (const auto* right = constantAs<fixed::Raw>(in.c)) {
            emit(numberOnRight, inRegister(in.b), 0, 0, in.a, *right);
        } else if (const auto* left = constantAs<fixed::Raw>(in.b)) {
            emit(numberOnLeft, inRegister(in.c), 0, 0, in.a, *left);
        } else {
            const int first = inRegister(in.b);
            emit(registers, first, inRegister(in.c), 0, in.a);
        }
    }

    void jump(const lang::Instruction& in, size_t index) {
        if (index > 0 && lang::isTest(m_function.code[index - 1].op)) {
            emitJump(OP_JMP, 0, in.b, in.a);
            return;
        }
        if (in.a)
            emit(OP_CLOSE, in.a - 1);
        if (!in.a || in.b != static_cast<int>(index) + 1)
            emitJump(OP_JMP, 0, in.b);
    }

    /// Lua 5.4's jumps cannot close upvalues, so a conditional one that must goes by way of code at the end.
    void addDetours() {
        std::vector<Link> links = std::exchange(m_links, {});
        for (Link& link : links) {
            if (!link.closes)
                continue;
            const int target = std::exchange(link.target, size());
            m_note = {m_out.notes[link.from].offset, 0};
            emit(OP_CLOSE, link.closes - 1);
            emitJump(OP_JMP, 0, target);
        }
        m_links.insert(m_links.end(), links.begin(), links.end());
    }

    void placeJumpsAndCharges() {
        std::vector<int> debtBefore;
        int debt = 0;
        for (int at = 0; at < size(); ++at) {
            debtBefore.push_back(debt);
            debt += m_out.notes[at].cycles;
            const OpCode op = GET_OPCODE(m_out.code[at]);
            if (paysDebt(op))
                m_out.code[at] = withW(m_out.code[at], std::exchange(debt, 0));
            else if (op == OP_JMP && (at == 0 || !testTMode(GET_OPCODE(m_out.code[at - 1]))))
                debt = 0; // nothing falls through, so the code after it may start afresh
        }
        for (const Link& link : m_links) {
            Instruction& instruction = m_out.code[link.from];
            const Assembly::Note& note = m_out.notes[link.from];
            const int distance = link.target - (link.from + 1);
            const OpCode op = GET_OPCODE(instruction);
            if (op == OP_JMP)
                SETARG_sJ(instruction, distance);
            else
                SETARG_Bx(instruction, checked(op == OP_FORPREP ? distance - 1 : -distance, note.offset));
            instruction = withW(instruction, debtBefore[link.from] + note.cycles - debtBefore[link.target]);
        }
    }

    const lang::Function& m_function;
    Assembly m_out;
    std::vector<Link> m_links;
    Assembly::Note m_note;
    int m_scratch = 0;
    /// Whether closures capture any of the function's variables.
    bool m_closes = false;
};

} // namespace

Assembly assemble(const lang::Function& function) {
    return Assembler(function).run();
}

} // namespace vm
