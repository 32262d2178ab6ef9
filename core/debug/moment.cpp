#include "debug/moment.h"

#include "vm/runtime/program.h"

namespace debug {

Place Site::place() const {
    return {program->game().name, source().position(offset)};
}

const lang::Source& Site::source() const {
    return program->game().source;
}

bool Site::isOnLineOf(const Site& other) const {
    return program == other.program && source().expandedLine(offset) == source().expandedLine(other.offset);
}

} // namespace debug
