#pragma once

#include "lang/compiler/bytecode.h"
#include "lang/compiler/edit_plan.h"
#include "lang/syntax/syntax_tree.h"

namespace lang {

/// Makes one top-level function of three pieces of code without syntax errors. Throws CompileError.
///
/// The pieces before and after the cart's belong to the console: they have no place in the code, and their
/// variables named `sys_...` are hidden from the cart.
Function lower(const SyntaxTree& before, const SyntaxTree& cart, const SyntaxTree& after);

struct LoweredStep {
    /// Its upvalues are variables of the top level. It has no code if the step cannot run on its own.
    Function function;
    /// The keys of the top-level variables that take what it returns.
    std::vector<std::string> results;
};

/// A function for each step of an edit to code that lower() accepts.
std::vector<LoweredStep> lowerSteps(const SyntaxTree& before, const SyntaxTree& cart, std::span<const EditStep> steps);

} // namespace lang
