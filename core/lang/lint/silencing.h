#pragma once

#include "lang/lint/lint.h"

/// A comment with `nolint:WORD` silences the warnings and hints of its line that start with that word, and one with
/// just `nolint` all of them.
namespace lang {

void dropSilenced(const Analysis& analysis, std::vector<Finding>& findings);
/// Adds such a comment, for a finding that is no error.
Fix silencing(const Analysis& analysis, const Finding& finding);

} // namespace lang
