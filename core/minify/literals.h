#pragma once

#include "lang/syntax/edits.h"
#include "lang/syntax/syntax_tree.h"

namespace minify {

/// A literal with that value, quotes included.
std::string shortestString(std::string_view value);

/// Edits that give each numeral and string its shortest spelling.
std::vector<lang::TextEdit> shortenLiterals(const lang::SyntaxTree& tree);

} // namespace minify
