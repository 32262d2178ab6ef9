#include "debug/operands.h"

#include "cart/model/p8scii.h"
#include "debug/values.h"
#include "lang/syntax/token_rules.h"
#include "vm/runtime/call.h"

namespace debug {
namespace {

using lang::Op;

constexpr size_t longestName = 60;
/// How far back the instruction that has filled a register is looked for.
constexpr int farthestFill = 60;

std::string fieldName(const lang::Function& function, int at, const std::string& owner, int key) {
    const lang::Literal* const constant =
        lang::isConstant(key) ? &function.constants[key - lang::firstConstant] : nullptr;
    const auto* const text = std::get_if<std::string>(constant);
    const auto* const number = std::get_if<fixed::Raw>(constant);
    if (text && lang::isName(*text))
        return (owner == "_ENV" || owner.empty() ? "" : owner + '.') + cart::toUtf8(*text);
    const std::string index = number ? lang::numberText(*number) : operandName(function, at, key);
    const std::string whole = owner + '[' + (index.empty() ? "…" : index) + ']';
    return whole.size() > longestName ? "[…]" : whole;
}

} // namespace

TValue tableValue(Table* table) {
    TValue value;
    val_(&value).gc = obj2gco(table);
    settt_(&value, ctb(LUA_VTABLE));
    return value;
}

TString* findString(const global_State& heap, std::string_view text) {
    const unsigned hash = luaS_hash(text.data(), text.size(), heap.seed);
    TString* string = heap.strt.hash[lmod(hash, heap.strt.size)];
    while (string && std::string_view(getstr(string), string->shrlen) != text)
        string = string->u.hnext;
    return string;
}

UpVal* openUpvalue(const lua_State& thread, const TValue* slot) {
    UpVal* open = thread.openupval;
    while (open && open->v.p != slot)
        open = open->u.open.next;
    return open;
}

std::optional<TableAccess> accessOf(const CallInfo& call, const lang::Instruction& instruction) {
    const auto [op, a, b, c, offset] = instruction;
    switch (op) {
    case Op::GetUpvalueKey: return TableAccess{upvalueOf(call, b), operandOf(call, c)};
    case Op::SetUpvalueKey: return TableAccess{upvalueOf(call, a), operandOf(call, b)};
    case Op::GetKey:
    case Op::Self: return TableAccess{operandOf(call, b), operandOf(call, c)};
    case Op::SetKey: return TableAccess{operandOf(call, a), operandOf(call, b)};
    default: return std::nullopt;
    }
}

int argumentCount(const lua_State& thread, const CallInfo& call, const lang::Instruction& instruction) {
    return instruction.b > 0 ? instruction.b - 1 : static_cast<int>(thread.top.p - call.func.p) - instruction.a - 2;
}

bool isArithmetic(Op op) {
    return op >= Op::Add && op <= Op::RotateRight;
}

std::optional<std::string> overflowOf(const CallInfo& call, const lang::Instruction& instruction) {
    const Op op = instruction.op;
    if (op != Op::Add && op != Op::Subtract && op != Op::Multiply)
        return std::nullopt;
    // Anything that is no number counts as 0, which wraps nothing but in a subtraction.
    const TValue& left = operandOf(call, instruction.b);
    const int64_t a = vm::Call::toNumber(&left);
    const int64_t b = vm::Call::toNumber(&operandOf(call, instruction.c));
    const int64_t exact = op == Op::Add ? a + b : op == Op::Subtract ? a - b : a * b >> 16;
    if (exact == static_cast<fixed::Raw>(exact) || !(ttisinteger(&left) || ttisstring(&left)))
        return std::nullopt;
    const auto text = [](int64_t number) { return lang::numberText(static_cast<fixed::Raw>(number)); };
    return text(a) + (op == Op::Add ? " + " : op == Op::Subtract ? " - " : " * ") + text(b) + " → " + text(exact);
}

bool writesRegister(const lang::Function& function, int at, std::optional<int> next, int reg) {
    const auto [op, a, b, c, offset] = function.code[at];
    switch (op) {
    case Op::SetUpvalue:
    case Op::SetUpvalueKey:
    case Op::SetKey:
    case Op::SetList:
    case Op::Jump:
    case Op::Equal:
    case Op::Less:
    case Op::LessEqual:
    case Op::Test:
    case Op::TailCall:
    case Op::Return:
    case Op::IterateLoop: return false;
    case Op::LoadNil: return reg >= a && reg <= a + b;
    case Op::Self: return reg == a || reg == a + 1;
    case Op::TestSet: return reg == a && next != at + 2;
    case Op::Call: return reg >= a && (c == 0 || reg < a + c - 1);
    case Op::Vararg: return reg >= a && (b == 0 || reg < a + b - 1);
    case Op::ForPrepare: return reg == a + 3 && next.value_or(at + 1) == at + 1;
    case Op::ForLoop: return reg == a + 3 && next.value_or(b) == b;
    case Op::IterateCall: return reg >= a + 4 && reg < a + 4 + c && next != at + 2;
    default: return reg == a;
    }
}

bool mayPrecede(const lang::Function& function, int at, int next) {
    const lang::Instruction& instruction = function.code[at];
    if (instruction.op == Op::Return || instruction.op == Op::TailCall)
        return false;
    return next > 0 || (lang::isTest(instruction.op) ? function.code[at + 1].b == 0
                                                     : instruction.op == Op::Jump && instruction.b == 0);
}

const lang::LocalVariable* localIn(const lang::Function& function, int at, int reg) {
    for (const lang::LocalVariable& local : function.locals) {
        if (local.reg == reg && local.begin <= at && at < local.end)
            return local.name.starts_with('(') ? nullptr : &local;
    }
    return nullptr;
}

std::string operandName(const lang::Function& function, int at, int operand) {
    if (lang::isConstant(operand))
        return {};
    if (const lang::LocalVariable* const local = localIn(function, at, operand))
        return cart::toUtf8(local->name);
    int fill = at - 1;
    while (fill >= std::max(0, at - farthestFill) && !writesRegister(function, fill, std::nullopt, operand))
        --fill;
    if (fill < std::max(0, at - farthestFill))
        return {};
    // With `and` or `or`, that one may have been passed by.
    for (int jump = std::max(0, fill - farthestFill); jump < fill; ++jump) {
        if (function.code[jump].op == Op::Jump && function.code[jump].b > fill && function.code[jump].b <= at)
            return {};
    }
    const lang::Instruction& filler = function.code[fill];
    if (filler.op == Op::Move || (filler.op == Op::Self && operand != filler.a))
        return operandName(function, fill, filler.b);
    if (filler.op != Op::Call)
        return accessName(function, fill);
    const std::string callee = operandName(function, fill, filler.a);
    return callee.empty() ? callee : callee + "()";
}

std::string accessName(const lang::Function& function, int at) {
    const auto [op, a, b, c, offset] = function.code[at];
    const auto upvalue = [&](int index) { return cart::toUtf8(function.upvalues[index].name); };
    switch (op) {
    case Op::GetUpvalue:
    case Op::SetUpvalue: return upvalue(b);
    case Op::GetUpvalueKey: return fieldName(function, at, upvalue(b), c);
    case Op::SetUpvalueKey: return fieldName(function, at, upvalue(a), b);
    case Op::GetKey:
    case Op::Self: return fieldName(function, at, operandName(function, at, b), c);
    case Op::SetKey: return fieldName(function, at, operandName(function, at, a), b);
    default: return {};
    }
}

} // namespace debug
