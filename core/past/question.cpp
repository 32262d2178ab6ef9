#include "past/question.h"

#include "cart/model/p8scii.h"
#include "debug/evaluator.h"
#include "debug/operands.h"
#include "debug/values.h"
#include "debug/write_watch.h"
#include "lang/syntax/parser.h"
#include "vm/runtime/prototypes.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace past {
namespace {

using debug::Moment;
using debug::StackLevel;
using lang::Op;

/// A call on the stack, with what a CallPlace refers to.
class StackedCall {
public:
    StackedCall(const vm::Interpreter& lua, const CallInfo& call, Moment moment) {
        const Proto& prototype = *ci_func(&call)->p;
        const vm::Program::Routine& routine = *lua.routineOf(prototype);
        m_name = debug::routineNames(lua.programOf(prototype))[vm::routineIndexOf(prototype)];
        const std::vector<int>& starts = routine.assembly.starts;
        const auto next = std::ranges::upper_bound(starts, pcRel(call.u.l.savedpc, &prototype));
        const int at = std::max(0, static_cast<int>(next - starts.begin()) - 1);
        m_place.emplace(CallPlace{lua, call, *routine.function, m_name, at, moment});
    }
    StackedCall(const StackedCall&) = delete;
    StackedCall& operator=(const StackedCall&) = delete;

    const CallPlace& place() const { return *m_place; }

private:
    std::string m_name;
    std::optional<CallPlace> m_place;
};

std::optional<Subject> localNamed(const CallPlace& place, const std::string& name) {
    for (const lang::LocalVariable& local : std::views::reverse(place.function.locals)) {
        if (local.name == name && local.begin <= place.at && place.at < local.end)
            return registerOf(place, local.reg);
    }
    return std::nullopt;
}

std::optional<Subject> variableNamed(const vm::Interpreter& lua, const StackLevel* level, const std::string& name,
                                     Moment present) {
    const std::vector<debug::Slot> scope = debug::scopeOf(lua, level);
    const auto slot = std::ranges::find(scope, name, &debug::Slot::name);
    if (slot == scope.end())
        return std::nullopt;
    if (std::ranges::count(debug::topLevelLocals(lua), slot->value, &debug::Slot::value) > 0)
        return localNamed(StackedCall(lua, *lua.roots().top->base_ci.next, present).place(), name);
    const StackedCall call(lua, *level->call, present);
    if (std::optional<Subject> local = localNamed(call.place(), name))
        return local;
    const std::vector<lang::Upvalue>& upvalues = call.place().function.upvalues;
    return upvalueOf(call.place(), std::ranges::find(upvalues, name, &lang::Upvalue::name) - upvalues.begin());
}

std::optional<Subject> subjectOf(vm::Runtime& runtime, const Expression& expression, Moment present) {
    const lang::SyntaxTree tree =
        lang::parse("return " + cart::toP8scii(expression.code.substr(0, debug::Evaluator::longestCode)));
    if (!tree.problems.empty() || tree.child(tree.root, 0).childCount != 1)
        return std::nullopt;
    const lang::Node& node = tree.child(tree.child(tree.root, 0), 0);
    const std::vector<StackLevel> levels = debug::levelsOf(runtime.lua);
    const StackLevel* const level = expression.level < levels.size() ? &levels[expression.level] : nullptr;
    const std::string name(tree.spelling(node));
    const auto part = [&](size_t index) {
        return '(' + std::string(tree.text(tree.range(tree.child(node, index)))) + ')';
    };
    std::string ownerAndKey;
    if (node.kind == lang::NodeKind::Name) {
        if (std::optional<Subject> variable = variableNamed(runtime.lua, level, name, present))
            return variable;
        ownerAndKey = "_ENV,\"" + name + '"';
    } else if (node.kind == lang::NodeKind::Field || node.kind == lang::NodeKind::Index) {
        ownerAndKey = part(0) + ',' + (node.kind == lang::NodeKind::Field ? '"' + name + '"' : part(1));
    }
    debug::Evaluator evaluator(runtime, debug::Evaluator::Effects::Undone);
    const std::vector<TValue> values = evaluator.run(cart::toUtf8(ownerAndKey), level).values;
    return values.size() == 2 ? fieldOf(runtime.lua, values[0], values[1], expression.code, present) : std::nullopt;
}

/// The first of those operands that fails the test.
template <typename IsGood>
std::optional<Subject> firstBad(const CallPlace& place, const std::vector<int>& operands, const IsGood& isGood) {
    for (const int operand : operands) {
        if (!lang::isConstant(operand) && !isGood(&debug::operandOf(place.call, operand)))
            return registerOf(place, operand);
    }
    return std::nullopt;
}

std::vector<int> registersFrom(int first, int count) {
    std::vector<int> registers(std::max(0, count));
    std::iota(registers.begin(), registers.end(), first);
    return registers;
}

std::optional<Subject> culpritOf(const vm::Interpreter& lua, Moment present) {
    const std::vector<StackLevel> levels = debug::levelsOf(lua, 1);
    if (levels.empty() || !lua.hasFatalError())
        return std::nullopt;
    const StackedCall call(lua, *levels[0].call, present);
    const CallPlace& place = call.place();
    const auto [op, a, b, c, offset] = place.function.code[place.at];
    const auto isTable = [](const TValue* value) { return ttistable(value); };
    const auto isNumber = [](const TValue* value) { return ttisinteger(value); };
    const auto isTrue = [](const TValue* value) { return !l_isfalse(value); };
    switch (op) {
    case Op::GetUpvalueKey: return upvalueOf(place, b);
    case Op::SetUpvalueKey:
        return ttistable(&debug::upvalueOf(place.call, a)) ? firstBad(place, {b}, isTrue) : upvalueOf(place, a);
    case Op::GetKey:
    case Op::Self: return firstBad(place, {b}, isTable);
    case Op::SetKey:
        return isTable(&debug::operandOf(place.call, a)) ? firstBad(place, {b}, isTrue) : registerOf(place, a);
    case Op::Length: return registerOf(place, b);
    case Op::Concat:
        return firstBad(place, registersFrom(b, c - b + 1),
                        [](const TValue* value) { return ttisinteger(value) || ttisstring(value); });
    case Op::Less:
    case Op::LessEqual: return firstBad(place, {b, c}, isNumber);
    case Op::ForPrepare: return firstBad(place, registersFrom(a, 3), isNumber);
    case Op::Call:
    case Op::TailCall:
    case Op::IterateCall:
        if (!ttisfunction(&debug::operandOf(place.call, a)))
            return registerOf(place, a);
        return op == Op::IterateCall ? std::nullopt
                                     : firstBad(place, registersFrom(a + 1, std::max(b - 1, b == 0 ? 1 : 0)), isTrue);
    default:
        if (op < Op::Add || op > Op::Peek4)
            return std::nullopt;
        return firstBad(place, debug::isArithmetic(op) ? std::vector{b, c} : std::vector{b}, isNumber);
    }
}

} // namespace

Subject registerOf(const CallPlace& place, int reg) {
    // The variables of the console's own Lua, such as foreach(), mean nothing to the user.
    const bool isConsoles =
        place.function.code[place.at].offset == lang::systemOffset && place.name != debug::topLevelName;
    const lang::LocalVariable* const local = isConsoles ? nullptr : debug::localIn(place.function, place.at, reg);
    return {debug::operandName(place.function, place.at, reg),
            debug::describe(place.lua, debug::operandOf(place.call, reg), false),
            debug::Local{place.name, local ? local->name : "", &place.call, reg}, place.moment};
}

Subject upvalueOf(const CallPlace& place, int upvalue) {
    const std::string& name = place.function.upvalues[upvalue].name;
    return {cart::toUtf8(name), debug::describe(place.lua, debug::upvalueOf(place.call, upvalue), false),
            debug::Local{.function = "", .name = name, .cell = ci_func(&place.call)->upvals[upvalue]}, place.moment};
}

std::optional<Subject> fieldOf(const vm::Interpreter& lua, const TValue& owner, const TValue& key, std::string name,
                               Moment moment) {
    constexpr int longestChain = 20;
    const std::optional<debug::Key> known = debug::keyOf(key);
    if (!ttistable(&owner) || !known)
        return std::nullopt;
    const TValue* holder = &owner;
    for (int link = 0; ttistable(holder) && ttisnil(&debug::rawField(lua, *holder, *known)) && link < longestChain;
         ++link) {
        Table* const metatable = hvalue(holder)->metatable;
        holder = metatable ? luaH_getshortstr(metatable, G(lua.roots().state)->tmname[TM_INDEX])
                           : &G(lua.roots().state)->nilvalue;
    }
    holder = ttistable(holder) ? holder : &owner;
    return Subject{std::move(name), debug::describe(lua, debug::rawField(lua, *holder, *known), false),
                   debug::Field{{hvalue(holder)->serial}, *known}, moment};
}

Subject bytesOf(const vm::Runtime& runtime, debug::AddressRange range, Moment moment) {
    range.first &= 0xffff;
    const std::string last = range.size > 1 ? "–" + debug::hexText(range.first + range.size - 1, 4) : "";
    return {debug::hexText(range.first, 4) + last,
            debug::hexText(runtime.console.memory.bytes[range.first], 2) + (range.size > 1 ? " …" : ""), range, moment};
}

std::optional<Subject> subjectOf(vm::Runtime& runtime, const Question& question, Moment present) {
    if (runtime.program->fault() || !runtime.lua.roots().top)
        return std::nullopt;
    if (const auto* const expression = std::get_if<Expression>(&question))
        return subjectOf(runtime, *expression, present);
    if (const auto* const range = std::get_if<debug::AddressRange>(&question))
        return bytesOf(runtime, *range, present);
    const auto* const known = std::get_if<Subject>(&question);
    return known ? *known : culpritOf(runtime.lua, present);
}

std::optional<Subject> lastingSubjectOf(vm::Runtime& runtime, const Question& question, Moment present) {
    std::optional<Subject> subject = subjectOf(runtime, question, present);
    const auto* const expression = std::get_if<Expression>(&question);
    const std::optional<debug::Named> named = expression ? debug::parseNamed(expression->code) : std::nullopt;
    // An item of a list is meant itself, and not whichever takes its place.
    if (named && std::ranges::all_of(named->keys,
                                     [](const debug::Key& key) { return std::holds_alternative<std::string>(key); })) {
        const Question first = Expression{cart::toUtf8(named->name), expression->level};
        const auto root = subjectOf(runtime, first, present);
        const auto* const field = root ? std::get_if<debug::Field>(&root->location) : nullptr;
        const auto* const local = root ? std::get_if<debug::Local>(&root->location) : nullptr;
        const bool isGlobal = field && field->table.number == hvalue(globalsOf(runtime.lua.roots().state))->serial;
        const bool isTopLevel = local && local->call == runtime.lua.roots().top->base_ci.next;
        if (isGlobal || isTopLevel)
            return Subject{expression->code, subject ? subject->value : "nil", *named, present};
    }
    if (auto* const local = subject ? std::get_if<debug::Local>(&subject->location) : nullptr;
        local && !local->name.empty())
        local->call = nullptr;
    return subject;
}

} // namespace past
