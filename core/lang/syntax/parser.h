#pragma once

#include "lang/syntax/syntax_tree.h"

namespace lang {

/// Blocks and expressions may nest this deep, as in Lua.
constexpr int maxNesting = 200;

/// Parses P8SCII code in PICO-8's dialect. After an error it goes on at the next statement.
SyntaxTree parse(std::string code);

} // namespace lang
