#include "vm/live/successors.h"

namespace vm {

const lang::FunctionMatch& Successors::match(const Program& older) {
    const auto [match, isNew] = m_matches.try_emplace(&older);
    if (isNew)
        match->second = lang::matchFunctions(older.functionIndex(), m_latest.functionIndex());
    return match->second;
}

int Successors::of(const Program& older, int routine) {
    if (&older == &m_latest || routine < 0 || older.routines()[routine].entry < 0)
        return routine; // the console's own come first in every version
    const int entry = match(older).successor[older.routines()[routine].entry];
    return entry == lang::FunctionMatch::none ? -1 : m_latest.routineOfEntry(entry);
}

} // namespace vm
