#pragma once

#include "minify/draft.h"
#include "minify/hints.h"

/// Edits that leave out what is known before the cart runs. The code has no short forms.
namespace minify {

/// Whether it is a global or a local of the top level.
bool isTopLevel(const lang::Symbol& symbol);

/// Puts the given literals in place of the globals and top-level locals of those names.
std::vector<lang::TextEdit> setConstants(const lang::Analysis& analysis,
                                         const std::map<std::string, std::string>& values);

enum class Constants { Flags, Numbers };

/// Puts their values in place of the variables that only ever hold one: true, false and nil, or numbers.
std::vector<lang::TextEdit> inlineConstants(const Draft& draft, const Hints& hints, Constants which);

/// One round of working out logic on literals, and of dropping the branches that cannot run.
std::vector<lang::TextEdit> dropDeadBranches(const lang::Analysis& analysis);

} // namespace minify
