#include "playtest/coverage.h"

#include "debug/line_starts.h"
#include "vm/runtime/prototypes.h"
#include "vm/runtime/runtime.h"

namespace playtest {
namespace {

struct CodeLine {
    uint32_t offset = 0;
    size_t routine = 0;
    bool isReached = false;
};

/// By line of the expanded code.
std::map<int, CodeLine> codeLines(const vm::Program& program, const std::vector<std::vector<bool>>& reached) {
    const lang::Source& source = program.game().source;
    std::map<int, CodeLine> lines;
    for (size_t index = 0; index < reached.size(); ++index) {
        const vm::Assembly& assembly = program.routines()[index].assembly;
        for (const auto& [line, at] : debug::lineStarts(assembly, source)) {
            // The `end` of a function that returns before it can never be reached.
            if (at + 1 < std::ssize(assembly.code))
                lines.try_emplace(line, CodeLine{assembly.notes[at].offset, index});
        }
    }
    for (size_t index = 0; index < reached.size(); ++index) {
        const std::vector<vm::Assembly::Note>& notes = program.routines()[index].assembly.notes;
        for (size_t at = 0; at < notes.size(); ++at) {
            if (!reached[index][at] || notes[at].offset == lang::systemOffset)
                continue;
            if (const auto line = lines.find(source.expandedLine(notes[at].offset)); line != lines.end())
                line->second.isReached = true;
        }
    }
    return lines;
}

} // namespace

void CoverageObserver::beginSlice(vm::Runtime& runtime) {
    if (m_program == runtime.program)
        return;
    m_program = runtime.program;
    m_counters = &m_carts[m_program->game().name];
    m_counters->resize(m_program->routines().size());
    for (size_t index = 0; index < m_counters->size(); ++index)
        (*m_counters)[index].resize(m_program->routines()[index].assembly.code.size(), isCounting ? 0 : INT64_MIN);
}

pico8::Observer::Counters CoverageObserver::countersOf(CallInfo* call) {
    const Proto& prototype = *ci_func(call)->p;
    return reinterpret_cast<uintptr_t>((*m_counters)[vm::routineIndexOf(prototype)].data()) -
           reinterpret_cast<uintptr_t>(prototype.code);
}

pico8::Observer::Counters CoverageObserver::leave(CallInfo* call) {
    return isLua(call->previous) ? countersOf(call->previous) : 0;
}

void CoverageObserver::reach(const uint64_t* instruction) {
    const Proto& prototype = *ci_func(m_call)->p;
    const Reached reached{m_program, vm::routineIndexOf(prototype), static_cast<int>(instruction - prototype.code)};
    (*m_counters)[reached.routine][reached.instruction] = 0;
    m_reached.push_back(reached);
}

bool Coverage::add(const Reached& reached) {
    Cart& cart = m_carts.try_emplace(reached.program->game().name, Cart{reached.program, {}}).first->second;
    for (size_t index = cart.instructions.size(); index < cart.program->routines().size(); ++index)
        cart.instructions.emplace_back(cart.program->routines()[index].assembly.code.size());
    // Two players may have read a cart before and after it was saved.
    if (reached.routine >= std::ssize(cart.instructions) ||
        reached.instruction >= std::ssize(cart.instructions[reached.routine]))
        return false;
    auto&& bit = cart.instructions[reached.routine][reached.instruction];
    const bool isNew = !bit;
    bit = true;
    return isNew;
}

LineCoverage Coverage::lines() const {
    LineCoverage found;
    for (const auto& [name, cart] : m_carts) {
        const lang::Source& source = cart.program->game().source;
        found.sources.emplace_back(name, std::shared_ptr<const lang::Source>(cart.program, &source));
        const std::vector<std::string> names = debug::routineNames(*cart.program);
        bool isInGap = false;
        for (const auto& [number, line] : codeLines(*cart.program, cart.instructions)) {
            ++found.all;
            found.reached += line.isReached ? 1 : 0;
            const bool wasInGap = std::exchange(isInGap, !line.isReached);
            if (line.isReached)
                continue;
            const lang::Position position = source.position(line.offset);
            const lang::Position* const first = wasInGap ? &found.gaps.back().place.position : nullptr;
            if (!first || first->file != position.file || first->tab != position.tab)
                found.gaps.push_back({{name, position}, 0, names[line.routine], debug::lineText(source, line.offset)});
            ++found.gaps.back().lines;
        }
    }
    return found;
}

} // namespace playtest
