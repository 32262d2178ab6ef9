#pragma once

#include "lang/compiler/bytecode.h"
#include "lang/syntax/syntax_tree.h"

namespace lang {

/// Makes one top-level function of three pieces of code without syntax errors. Throws CompileError.
///
/// The pieces before and after the cart's belong to the console: they have no place in the code, and their
/// variables named `sys_...` are hidden from the cart.
Function lower(const SyntaxTree& before, const SyntaxTree& cart, const SyntaxTree& after);

} // namespace lang
