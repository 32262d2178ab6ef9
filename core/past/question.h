#pragma once

#include "debug/location.h"
#include "debug/moment.h"
#include "debug/tracer.h"

namespace past {

/// A value, and what held it at some moment.
struct Subject {
    /// Both UTF-8. The name is empty for part of an expression.
    std::string name, value;
    debug::Location location;
    debug::Moment moment;
};

/// Code that names a variable or a field, as UTF-8, seen from a level of debug::Inspector::stack().
struct Expression {
    std::string code;
    size_t level = 0;
};

/// The value that the cart has just failed on.
struct Culprit {};

/// What the user points at.
using Question = std::variant<Expression, debug::AddressRange, Culprit, Subject>;

/// Empty if it is no variable, field or byte now.
std::optional<Subject> subjectOf(vm::Runtime& runtime, const Question& question, debug::Moment present);
/// The same, for watching over time: what a global's or top-level local's name means then, or a local in any call.
std::optional<Subject> lastingSubjectOf(vm::Runtime& runtime, const Question& question, debug::Moment present);

// These are for a call that stands at instruction `at` of `function`, which has that name in routineNames().

struct CallPlace {
    const vm::Interpreter& lua;
    const CallInfo& call;
    const lang::Function& function;
    const std::string& name;
    int at;
    debug::Moment moment;
};

Subject registerOf(const CallPlace& place, int reg);
Subject upvalueOf(const CallPlace& place, int upvalue);
/// In the table that has it, going by `__index`; or else in the owner. Empty unless that is a table.
std::optional<Subject> fieldOf(const vm::Interpreter& lua, const TValue& owner, const TValue& key, std::string name,
                               debug::Moment moment);
Subject bytesOf(const vm::Runtime& runtime, debug::AddressRange range, debug::Moment moment);

} // namespace past
