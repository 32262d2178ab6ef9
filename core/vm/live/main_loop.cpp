#include "vm/live/main_loop.h"

#include "vm/live/calls.h"
#include "vm/live/successors.h"
#include "vm/runtime/prototypes.h"

namespace vm {

std::optional<MainLoop> MainLoop::of(const Runtime& runtime) {
    MainLoop found;
    if (runtime.pacer.inLoop())
        return found;
    for (const CallInfo* call : callsOf(*runtime.lua.roots().top)) {
        const std::optional<lang::Loop> loop = loopAround(runtime.lua, *call);
        if (!loop || loop->range.end == 0)
            continue;
        found.m_program = runtime.lua.roots().versions.at(versionOf(*ci_func(call)->p));
        found.m_routine = routineIndexOf(*ci_func(call)->p);
        found.m_loop = *loop;
        return found;
    }
    return std::nullopt;
}

std::optional<MainLoop::Place> MainLoop::placeIn(const Program& program) const {
    const int routine = isConsoles() ? 0 : Successors(program).of(*m_program, m_routine);
    if (routine < 0)
        return std::nullopt;
    const auto placeOf = [&](const lang::Loop& loop) {
        return Place{routine, program.routines()[routine].assembly.starts[loop.first]};
    };
    if (&program == m_program.get())
        return placeOf(m_loop);
    const std::vector<lang::Loop> loops = lang::outermostLoops(*program.routines()[routine].function);
    if (isConsoles())
        return placeOf(loops.back());

    // A loop that makes things at the start must not be taken for it.
    const lang::FunctionIndex::Shape shape = m_program->functionIndex().shape(m_loop.range);
    std::optional<Place> best;
    double mostAlike = 0.4;
    for (const lang::Loop& loop : loops) {
        const double likeness = lang::likeness(shape, program.functionIndex().shape(loop.range));
        if (likeness >= mostAlike) {
            mostAlike = likeness;
            best = placeOf(loop);
        }
    }
    return best;
}

} // namespace vm
