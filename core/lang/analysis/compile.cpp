#include "lang/analysis/compile.h"

#include "lang/builtins/builtins.h"
#include "lang/compiler/lower.h"
#include "lang/syntax/parser.h"

namespace lang {

Function compile(const SyntaxTree& tree) {
    return lower(parse("local " + localBuiltins()), tree, parse(""));
}

} // namespace lang
