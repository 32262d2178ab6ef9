#pragma once

#include "minify/draft.h"
#include "minify/hints.h"

/// Edits that leave out what is known before the cart runs. The code has no short forms.
namespace minify {

/// Whether it is a global or a local of the top level.
bool isTopLevel(const lang::Symbol& symbol);

/// Each round of a search takes one level of what the one before laid bare.
constexpr int mostRounds = 20;

/// The source without comments, short forms, debug-only code, and the branches that its constants rule out. `constants`
/// are as in Options.
Draft pruned(const lang::Analysis& source, const Hints& hints, const std::map<std::string, std::string>& constants,
             const std::stop_token& stop);

/// Each takes in those before it. Flags are true, false and nil.
enum class Constants { Flags, Numbers, All };

/// Puts their values in place of the variables that only ever hold one.
std::vector<lang::TextEdit> inlineConstants(const Draft& draft, const Hints& hints, Constants which);

/// One round of working out logic on literals, and of dropping the branches that cannot run.
std::vector<lang::TextEdit> dropDeadBranches(const lang::Analysis& analysis);

} // namespace minify
