#pragma once

#include "fit/tokens/round.h"
#include "lang/savings/savings.h"

/// Each offers to a round the edits of one kind that it can prove to leave the game as it is.
namespace fit {

// These first ones may add tokens, which later passes take away again. They leave the others fewer cases.

/// Leaves no `?`, no `function a.b`, no call without brackets, and a `;` before each statement that starts with one.
void spellOut(Round& round);
void makeNamesUnique(Round& round);
void splitAssignments(Round& round);
/// Makes globals of the locals of the top level, so that any function can be moved or packed.
void makeTopLevelGlobal(Round& round);
/// Makes `function a.b` of `a.b=function`; and then has `:` stand for the first parameter.
void nameFunctions(Round& round);
void implySelf(Round& round);

/// Those of these kinds that the token meter knows, and the unused fields that shapes prove to be so.
void takeMeterSavings(Round& round, std::span<const lang::Saving::Kind> kinds);
void inlineConstants(Round& round);
void dropDeadBranches(Round& round);

/// Makes a variable of each field of a table that is only ever used for its fields.
void dissolveTables(Round& round);
/// Drops the parameters that are unused or always the same, and the arguments that nothing takes.
void dropParameters(Round& round);
/// Puts their values in place of the variables that are read once, or are only another name for something.
void inlineVariables(Round& round);
/// Those that are called once, or are shorter than their calls.
void inlineFunctions(Round& round);
void shortenExpressions(Round& round);
void shortenStatements(Round& round);
/// Makes one statement of two branches that differ in a value, and moves out the last statement if they share it.
void joinBranches(Round& round);
/// Moves assignments together, where they can be merged.
void gatherAssignments(Round& round);
/// Makes strings of the tables of constants, if that pays for the function that reads them.
void packTables(Round& round);
/// Names a much used table `_ENV`, so that its fields need no name before them. That leaves `spareLocals` to the top
/// level.
void useEnvironment(Round& round, int spareLocals);
/// Makes functions of repeated code.
void shareCode(Round& round);

} // namespace fit
