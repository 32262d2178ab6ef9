#pragma once

#include "lang/compiler/bytecode.h"
#include "lang/syntax/syntax_tree.h"

/// Holding code to Lua's limits, without running it.
namespace lang {

/// How many locals PICO-8 leaves to a cart's top level.
constexpr int mostTopLevelLocals = 141;

/// Lowers code without syntax errors, after the locals that PICO-8 puts before it. Throws CompileError.
Function compile(const SyntaxTree& tree);

} // namespace lang
