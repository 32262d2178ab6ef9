#include "vm/live/start_up.h"

#include <algorithm>

namespace vm {
namespace {

bool isSame(const std::shared_ptr<const cart::Data>& a, const std::shared_ptr<const cart::Data>& b) {
    return a == b || (a && b && *a == *b);
}

std::shared_ptr<const cart::Data> editOf(const StartConditions& conditions, const std::string& cart) {
    const auto edited = conditions.editedCarts.find(cart);
    return edited == conditions.editedCarts.end() ? nullptr : edited->second;
}

/// Those that are not the top level's, which every function can be given.
std::set<std::string_view> variablesHeld(const Program::Routine& routine) {
    std::set<std::string_view> names;
    for (const lang::Upvalue& upvalue : routine.function->upvalues) {
        if (upvalue.key.empty() || upvalue.key.find('@') != std::string::npos)
            names.insert(upvalue.name);
    }
    return names;
}

/// Whether a routine does the same in the later version, and makes closures of the same functions and variables.
bool runsTheSame(const Program& program, int index, Successors& successors) {
    const int successor = successors.of(program, index);
    if (successor < 0)
        return false;
    const Program& later = successors.latest();
    const Program::Routine& a = program.routines()[index];
    const Program::Routine& b = later.routines()[successor];
    return program.functionIndex().entries()[a.entry].body == later.functionIndex().entries()[b.entry].body &&
           std::ranges::equal(a.inner, b.inner, [&](int old, int fresh) {
               return successors.of(program, old) == fresh &&
                      variablesHeld(program.routines()[old]) == variablesHeld(later.routines()[fresh]);
           });
}

} // namespace

bool StartUp::standsFor(const StartConditions& other, const MainLoop& mainLoop) const {
    const Program& program = *conditions.program;
    if (mainLoop.placeIn(program) != loop || !isSame(conditions.data, other.data) ||
        !std::ranges::all_of(cartsRead,
                             [&](auto& cart) { return isSame(editOf(conditions, cart), editOf(other, cart)); }))
        return false;
    if (other.program == conditions.program)
        return true;
    if (outcome == Outcome::Failed) // its fault has a place in that very code
        return false;
    Successors successors(*other.program);
    for (int index = 0; index < static_cast<int>(hasRun.size()); ++index) {
        if (hasRun[index] && program.routines()[index].entry >= 0 && !runsTheSame(program, index, successors))
            return false;
    }
    return true;
}

} // namespace vm
