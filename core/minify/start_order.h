#pragma once

#include "lang/analysis/analysis.h"

namespace minify {

/// The globals that the top level or `_init` always sets before anything can read them.
std::unordered_set<const lang::Symbol*> globalsSetFirst(const lang::Analysis& analysis);

} // namespace minify
