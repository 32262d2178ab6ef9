#pragma once

#include "lang/lint/lint.h"

namespace lang {

/// Mends for the slips that are plain to see, such as a missing `then` or `end`, `=` for `==`, and `++`.
std::vector<Fix> syntaxFixes(const Analysis& analysis, const Problem& problem);

} // namespace lang
