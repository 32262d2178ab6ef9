#pragma once

#include "vm/runtime/program.h"

#include <map>

namespace debug {

/// The first instruction of each line of a routine, by line of the expanded code. A jump counts only where its line has
/// nothing else, as for `break`.
std::map<int, int> lineStarts(const vm::Assembly& assembly, const lang::Source& source);

} // namespace debug
